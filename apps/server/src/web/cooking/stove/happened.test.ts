import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../../testing/cook.ts";

const timerMinutes = ({ now, timers }) => (Date.parse(timers[0].deadline) - Date.parse(now)) / 60_000;

test("what has just come out goes back with one tap, and the same tap on another phone adds nothing", async () => {
  const { cook, call, open, status } = kitchenVisit();
  await cook({ dishes: ["garlic-bread"] });
  const { sessionId } = await call("cook_confirm_step", { step: "garlic-bread/bake", earlier: "done" });
  const [mine, theirs] = [await open(`/cook/${sessionId}`), await open(`/cook/${sessionId}`)];
  assert.match((await mine.tap("10 min", {}, "#just-out")).text("#news"), "was not done");
  await theirs.tap("10 min", {}, "#just-out");
  assert.is(timerMinutes(await status()), 10);
});

test("a cook says where they are, and that the tray went in earlier", async () => {
  const { cook, status, statusOf } = kitchenVisit();
  const stove = await cook({ dishes: ["garlic-bread"] });
  const caught = await (await stove.follow("Something changed")).tap("Here: Bake", {}, "#carried-on");
  assert.equal([await statusOf("garlic-bread/butter"), timerMinutes(await status())], ["done", 12]);
  const changing = await caught.follow("Something changed");
  await changing.tap("Started 5 min ago", {}, "#started-earlier");
  assert.is(timerMinutes(await status()), 7);
  await (await changing.follow("Bake")).tap("Started then", { minutesAgo: "8" });
  assert.is(timerMinutes(await status()), 4);
});

test("the warning of a missing ingredient has its answers, and the list has the way back", async () => {
  const { cook, call, open, status } = kitchenVisit();
  await cook({ dishes: ["garlic-bread"] });
  const { sessionId } = await call("cook_change", { missingIngredient: "parsley" });
  const plain = await (await open(`/cook/${sessionId}`)).tap("Go without");
  assert.match(plain.text("#work"), "Leave out the parsley");
  await (await plain.follow("Ingredients")).tap("Found the parsley after all");
  assert.equal((await status()).dishes[0].leftOut, []);
});

test("a dish is made the day before, and then on the day after all", async () => {
  const { cook, inMinutes, status } = kitchenVisit();
  const stove = await cook({ dishes: ["beef-stew"], serveAt: inMinutes(26 * 60) });
  const ahead = await (await stove.follow("Something changed")).tap("Day before", {}, "#day-before");
  assert.match(ahead.text("#coming-up"), /Chill .*Tomorrow.*Reheat /);
  await (await ahead.follow("Something changed")).tap("On the day", {}, "#day-before");
  assert.is((await status()).dishes[0].dayBefore, undefined);
});

test("the day before can be chosen with the plan", async () => {
  const { open, status } = kitchenVisit();
  const form = await open("/plan?dish=beef-stew");
  await form.tap("Rehearse it first", { date: "2027-03-06", time: "19:00", dayBefore0: "on" });
  assert.is((await status()).dishes[0].dayBefore, true);
});

test.run();
