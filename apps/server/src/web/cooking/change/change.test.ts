import { test } from "uvu";
import * as assert from "uvu/assert";
import { formsOf, kitchenVisit } from "../../testing/cook.ts";

async function changing(plan) {
  const visit = kitchenVisit();
  const stove = await visit.cook({ dishes: ["pantry-bowl", "garlic-bread"], serveAt: visit.inMinutes(120), ...plan });
  const change = async (topic, button, typed) =>
    (await stove.follow("Something changed")).tap(button, typed, `#${topic}`);
  return { ...visit, stove, change };
}

test("another time and more guests lead back to the stove, which says what moved", async () => {
  const { change, status } = await changing();
  assert.match((await change("time", "19:30")).text("#news"), /19:30.*What moved.*min later/);
  assert.match((await change("time", "Replan", { time: "18:45" })).text("h1"), "18:45");
  await change("guests", "Replan", { servings: "6" });
  assert.is((await status()).servings, 6);
  assert.match((await change("guests", "Replan")).notice, "how it was already");
  const refused = await change("guests", "Replan", { servings: "-1" });
  assert.match(refused.text("details[open]"), "More or fewer people");
  assert.match((await change("guests", "Replan", { what: "weather" })).notice, "did not say what changed");
});

test("a burner is lost, the oven is busy and then free, and then there is none", async () => {
  const { change, status } = await changing();
  await change("equipment", "We lost a burner");
  await change("equipment", "Plan around it", { equipment: "oven", minutes: "30" });
  const { kitchen, busy } = await status();
  assert.equal([kitchen.equipment.burner, busy[0].equipment], [3, "oven"]);
  await change("equipment", "It is free");
  assert.equal((await status()).busy, []);
  const stove = await change("equipment", "This is what works", { ovens: "0" });
  assert.match(stove.text(".notice.bad"), "Garlic bread cannot be finished");
});

test("a helper comes, is late, and goes, and an errand is added and taken off", async () => {
  const { change, status } = await changing();
  await change("helpers", "Add the helper", { cookName: ["You", "Sam"] });
  await change("helpers", "Replan", { time: "18:30" });
  assert.match((await change("absences", "Plan around it")).notice, "Say from when");
  await change("absences", "Plan around it", { from: "17:15", until: "17:45" });
  const hours = async () => (await status()).away.map(({ cooks = "all", until }) => `${cooks} ${until.slice(11, 16)}`);
  assert.equal(await hours(), ["Sam 18:30", "all 17:45"]);
  await change("absences", "Remove: Everyone");
  assert.equal(await hours(), ["Sam 18:30"]);
  await change("helpers", "Sam is not helping");
  assert.equal((await status()).kitchen.cookNames, ["You"]);
});

test("taking an errand off a plan for tomorrow leaves the night free", async () => {
  const { change, status } = await changing({ serveAt: "2027-03-06T14:00:00Z" });
  await change("absences", "Plan around it", { from: "18:00", until: "19:00" });
  await change("absences", "Remove: Everyone");
  assert.equal(
    (await status()).away.map(({ from }) => from.slice(11, 16)),
    ["22:30"],
  );
});

test("dishes are added, linked, moved to another course and dropped", async () => {
  const { change, status } = await changing();
  await change("dishes", "Add it", { recipe: "green-salad" });
  const bread = (await status()).steps.find(({ dish }) => dish === "garlic-bread").id;
  assert.match((await change("link", "Link them")).notice, "Choose the two steps");
  await change("link", "Link them", { later: "pantry-bowl/assemble", earlier: bread });
  await change("dishes", "Change the dish", { course: "900", dishServings: "3" });
  await change("dishes", "Drop Green salad");
  const { dishes, steps } = await status();
  assert.equal([dishes[0].serveOffsetSeconds, dishes[0].servings, dishes[2].dropped], [900, 3, true]);
  assert.ok(steps.find(({ id }) => id === "pantry-bowl/assemble").after.includes(bread));
});

test("only food as it now is can be called ruined, and an absence can be told afterwards", async () => {
  const { stove, change, statusOf, wait, open } = await changing();
  assert.match((await stove.follow("Something changed")).text("#ruined"), "Nothing has been begun");
  await stove.tap("Done", {}, formsOf("pantry-bowl/chop"));
  await stove.tap("Start", {}, formsOf("pantry-bowl/fry"));
  wait(6);
  assert.match(
    (await change("was-away", "I’m back", { awayMinutes: "5", heat0: "lowered" })).text("#news"),
    "Back after 5 minutes",
  );
  assert.not.match((await stove.follow("Something changed")).text("#ruined"), "Slice the onion");
  await change("ruined", "Ruined: Fry");
  assert.is(await statusOf("pantry-bowl/chop"), "ready");
  await stove.tap("Give up");
  assert.match((await open(`${stove.path}/change`)).text(".forecast"), "Given up");
  assert.is((await stove.tap("Pause")).notice, "This dinner was abandoned.");
});

test.run();
