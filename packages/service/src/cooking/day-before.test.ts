import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, onHob, statuses, stepIn, stew, warned } from "./testing/dinner.ts";

const TOMORROW = 26 * 60;
const ahead = (kitchen, id, dayBefore = true) => kitchen.change({ dish: { id, dayBefore } });
const idsOn = (session, isToday) =>
  session.steps
    .filter(({ start }) => (start.slice(0, 10) === session.now.slice(0, 10)) === isToday)
    .map(({ id }) => id.split("/")[1])
    .sort();

for (const [id, today, tomorrow] of [
  ["black-bean-chili", "chill-simmer chop fry simmer", "reheat-simmer serve topping"],
  ["spaghetti-bolognese", "brown chill-simmer chop simmer soften", "boil-water cook-pasta reheat-simmer toss"],
  ["lamb-kofta", "bake chill-bake shape", "reheat-bake serve warm yogurt"],
  ["mashed-potatoes", "boil chill-mash mash peel", "reheat-mash"],
  ["green-salad", "chill-dressing chill-wash dressing wash", "toss"],
  ["chocolate-brownies", "bake batter cool cut melt", ""],
  ["sage-onion-stuffing", "chill chop mix soften", "bake serve"],
]) {
  test(`${id} the day before leaves for the day: ${tomorrow || "nothing"}`, async () => {
    const session = await ahead(await dinner({ dishes: [id], inMinutes: TOMORROW }), id);
    assert.equal([idsOn(session, true).join(" "), idsOn(session, false).join(" ")], [today, tomorrow]);
    assert.equal([session.lateSeconds, session.warnings, session.dishes[0].dayBefore], [0, [], true]);
  });
}

test("the answer says when each half is cooked", async () => {
  const { speech } = await ahead(await dinner({ dishes: [stew], inMinutes: TOMORROW }), "stew");
  assert.match(speech, /^Making stew ahead\..* Make it from 17:00, and finish it from 18:\d\d tomorrow\./);
});

test("a joint is carved before it is chilled, and reheated to 74 °C", async () => {
  const { planned } = await dinner({
    dishes: [{ recipeId: "roast-turkey", weightGrams: 3000, dayBefore: true }],
    inMinutes: 50 * 60,
  });
  assert.equal(stepIn(planned, "roast-turkey/chill-carve").after, ["roast-turkey/carve"]);
  assert.is(stepIn(planned, "roast-turkey/reheat-carve").targetCelsius, 74);
});

test("a salad of cooked food is chilled, and not reheated", async () => {
  const salad = dish("salad", [onHob("boil", 20), byHand("dress", 3, ["boil"])], {
    title: "Potato salad",
    dayBefore: true,
  });
  const { planned } = await dinner({ dishes: [salad], inMinutes: TOMORROW });
  assert.equal([idsOn(planned, true), idsOn(planned, false)], [["boil", "chill-boil"], ["dress"]]);
});

test("the choice can be taken back, and lapses if dinner is brought forward", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: TOMORROW });
  await ahead(kitchen, "stew");
  assert.equal(idsOn(await ahead(kitchen, "stew", false), true), []);
  await ahead(kitchen, "stew");
  const tonight = await kitchen.change({ serveAt: kitchen.inMinutes(60) });
  assert.equal([Object.keys(statuses(tonight)), tonight.lateSeconds], [["stew/chop", "stew/simmer", "stew/season"], 0]);
});

test("the day before moves with the dinner", async () => {
  const kitchen = await dinner({ dishes: [{ ...stew, dayBefore: true }], inMinutes: TOMORROW });
  const moved = await kitchen.change({ serveAt: kitchen.inMinutes(TOMORROW + 72 * 60) });
  assert.is(stepIn(moved, "stew/simmer").start.slice(0, 10), kitchen.inMinutes(72 * 60).slice(0, 10));
});

test("a stew that is on the heat when the guests put off their visit is chilled for tomorrow", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 40 });
  await kitchen.start("stew/simmer", { earlier: "done" });
  const put = await kitchen.change({ serveAt: kitchen.inMinutes(TOMORROW), dish: { id: "stew", dayBefore: true } });
  assert.equal([idsOn(put, false), warned(put, "waiting")], [["reheat-simmer", "season"], []]);
  await kitchen.confirm("stew/chill-simmer", { earlier: "done" });
  assert.match(
    (await kitchen.refusal("cook_change", { dish: { id: "stew", dayBefore: false } })).message,
    "too far on",
  );
});

test("what burns on the day is made again without the fridge", async () => {
  const kitchen = await dinner({ dishes: [{ ...stew, dayBefore: true }], inMinutes: TOMORROW });
  kitchen.wait(TOMORROW - 20);
  await kitchen.start("stew/reheat-simmer", { earlier: "done" });
  const again = await kitchen.call("cook_redo", { step: "stew/reheat-simmer" });
  assert.equal(Object.keys(statuses(again)), ["stew/chop", "stew/simmer", "stew/season"]);
});

test("it is refused without time to chill, or where the dish waits for one that is cooked on the day", async () => {
  const wish = { dish: { id: "stew", dayBefore: true } };
  const soon = await dinner({ dishes: [stew], inMinutes: 90 });
  assert.match((await soon.refusal("cook_change", wish)).message, "no time to make stew ahead");
  const links = [{ step: "stew/simmer", after: "ham/boil" }];
  const linked = await dinner({ dishes: [stew, dish("ham", [onHob("boil", 60)])], links, inMinutes: TOMORROW });
  assert.match((await linked.refusal("cook_change", wish)).message, "Make ham the day before first");
});

test.run();
