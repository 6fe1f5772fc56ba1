import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, inOven, leftAlone, minutesFrom, stepIn, stew, warned } from "./testing/dinner.ts";
import { assertValidPlan } from "./testing/valid.ts";

const pie = dish("pie", [inOven("bake", 60)]);
const rolls = dish("rolls", [inOven("bake", 60)]);
const startsIn = (session, id) => minutesFrom(session.now, stepIn(session, id).start);
const dials = (session) => session.ovenSettings.map(({ text }) => text);

/** The pie has been in the oven for 50 of its 60 minutes. */
async function baking(dishes = [pie]) {
  const kitchen = await dinner({ dishes });
  await kitchen.start("pie/bake");
  kitchen.wait(50);
  return kitchen;
}

test("the oven that burnt the pie is hot for the next one", async () => {
  const kitchen = await baking();
  assert.is(startsIn(await kitchen.call("cook_redo", { step: "pie/bake" }), "pie/bake"), 0);
});

test("the oven of a dropped dish is to be switched off", async () => {
  const kitchen = await baking([pie, stew]);
  assert.equal(dials(await kitchen.change({ dropDish: "pie" })), ["Switch the oven off"]);
});

test("an oven that was off has to heat again before another tray goes in", async () => {
  const kitchen = await baking([pie, rolls]);
  await kitchen.call("cook_pause");
  kitchen.wait(16);
  const back = await kitchen.call("cook_resume", { heat: "off" });
  assert.match(back.speech, "Bring the oven back up to heat for “Do the bake”.");
  assert.is(startsIn(back, "rolls/bake"), 8);
  assertValidPlan(kitchen, back.sessionId);
});

test("an oven that was switched off when its food was done is cold when the cook returns", async () => {
  const kitchen = await baking([pie, rolls]);
  await kitchen.call("cook_pause");
  kitchen.wait(40);
  await kitchen.call("cook_resume", { heat: "off", minutesAgo: 30 });
  const out = await kitchen.confirm("pie/bake");
  assert.is(dials(out)[0], "Set the oven to 200 °C");
  assert.is(startsIn(out, "rolls/bake"), 10);
});

test("food in an oven that is lost is not taken to cook on", async () => {
  const kitchen = await baking([pie, stew]);
  assert.match((await kitchen.change({ ovens: 0 })).speech, "“Do the bake” still needs heat, and there is no oven.");
});

test("an oven that comes back is cold", async () => {
  const kitchen = await dinner({ dishes: [pie], kitchen: { ovens: [{ celsius: 200 }] } });
  await kitchen.change({ ovens: 0 });
  kitchen.wait(30);
  assert.is(startsIn(await kitchen.change({ ovens: 1 }), "pie/bake"), 10);
});

test("a cook who comes late has not been heating the oven meanwhile", async () => {
  const kitchen = await dinner({ dishes: [dish("toast", [byHand("butter", 2), inOven("bake", 8, ["butter"])])] });
  kitchen.wait(45);
  assert.is(startsIn(await kitchen.start("toast/butter"), "toast/bake"), 10);
});

test("the cook hears when to set the oven, if that comes before their next step", async () => {
  const kitchen = await dinner({ dishes: [dish("bread", [leftAlone("prove", 40), inOven("bake", 30, ["prove"])])] });
  assert.match((await kitchen.start("bread/prove")).speech, "Set the oven to 200 °C at 17:30. Next, at 17:40");
});

test("no grill is planned to be on in an empty house", async () => {
  const kitchen = await dinner({
    dishes: [dish("ribs", [leftAlone("grill", 60, [], { uses: ["grill"] })])],
    kitchen: { equipment: { grill: 1 } },
  });
  const out = await kitchen.change({ away: [{ from: kitchen.inMinutes(10), until: kitchen.inMinutes(30) }] });
  assert.is(startsIn(out, "ribs/grill"), 30);
});

test("dishes that lack the same thing are named together, and a dinner with none left has no time", async () => {
  const kitchen = await dinner({ dishes: [pie, rolls, stew] });
  const lost = await kitchen.change({ ovens: 0 });
  assert.equal(warned(lost, "lacks"), ["pie and rolls cannot be finished: there is no oven. The rest is planned."]);
  assert.not.match((await kitchen.change({ dropDish: "stew" })).speech, /Dinner is at|The rest/);
});

test.run();
