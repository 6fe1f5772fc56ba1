import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, onHob, statuses, stew, warned } from "./testing/dinner.ts";

const inPairs = { batchServings: 2 };
const pancakes = dish("pancakes", [byHand("mix", 5), onHob("fry", 8, ["mix"], inPairs)], { servings: 4 });
const couscous = { name: "couscous", quantity: 150, unit: "g" };
const swaps = (session) => session.dishes[0].substitutes.map((swap) => swap.with);

test("a good batch raises no question when the batter is made again for a burnt one", async () => {
  const kitchen = await dinner({ dishes: [pancakes] });
  await kitchen.confirm("pancakes/fry", { earlier: "done" });
  await kitchen.start("pancakes/fry-2");
  const again = await kitchen.call("cook_redo", { step: "pancakes/fry-2" });
  assert.equal(statuses(again), { "pancakes/fry": "done", "pancakes/mix": "ready", "pancakes/fry-2": "waiting" });
  assert.equal(again.questions, []);
});

test("what is made again is made for the guests who are coming now", async () => {
  const kitchen = await dinner({ dishes: [stew], servings: 4 });
  await kitchen.start("stew/simmer", { earlier: "done" });
  await kitchen.change({ servings: 8 });
  await kitchen.call("cook_redo", { step: "stew/simmer" });
  assert.equal(warned(await kitchen.start("stew/chop"), "short"), []);
});

test("a ruined batch is made again under its id, also when guests have left", async () => {
  const kitchen = await dinner({ dishes: [pancakes] });
  await kitchen.start("pancakes/fry", { earlier: "done" });
  await kitchen.start("pancakes/fry-2");
  await kitchen.change({ servings: 2 });
  assert.is(statuses(await kitchen.call("cook_redo", { step: "pancakes/fry" }))["pancakes/fry"], "waiting");
});

test("a batch that has not begun outlives a change, also once the first has moved on", async () => {
  const steps = [onHob("boil", 5, [], inPairs), onHob("fry", 5, ["boil"], inPairs)];
  const kitchen = await dinner({ dishes: [dish("gnocchi", steps, { servings: 4 })] });
  await kitchen.start("gnocchi/fry", { earlier: "done" });
  const more = await kitchen.change({ servings: 6 });
  assert.is(more.steps.filter(({ id }) => id.startsWith("gnocchi/boil")).length, 3);
  assert.equal(warned(more, "short"), []);
});

test("more guests add no batch for which no batter was mixed, and hear what falls short first", async () => {
  const kitchen = await dinner({ dishes: [pancakes] });
  await kitchen.start("pancakes/fry", { earlier: "done" });
  const more = await kitchen.change({ servings: 8 });
  assert.is(more.steps.length, 3);
  assert.match(more.speech, /falls short of 8 servings.*Now/);
  const two = await dinner({ dishes: [pancakes, stew] });
  await two.confirm("pancakes/mix");
  await two.confirm("stew/chop");
  assert.match((await two.change({ servings: 8 })).speech, "pancakes and stew were begun for fewer, and fall short.");
});

test("when the gravy burns, the cook is offered to use what is left of the stock", async () => {
  const gravy = dish("gravy", [onHob("stock", 90, [], { makeAhead: true }), onHob("thicken", 10, ["stock"])]);
  const kitchen = await dinner({ dishes: [gravy] });
  kitchen.wait(90);
  await kitchen.start("gravy/thicken", { earlier: "done" });
  kitchen.wait(10);
  const burnt = await kitchen.call("cook_redo", { step: "gravy/thicken" });
  assert.match(burnt.speech, "If any is left from “Do the stock”, using it saves 90 minutes.");
  const kept = await kitchen.choose(burnt.offers[0]);
  assert.equal([kept.lateSeconds, kept.offers], [600, []]);
});

test("rice that turns up after all is not swapped away again", async () => {
  const kitchen = await dinner({ dishes: ["pantry-bowl"], pantry: [couscous] });
  assert.equal(swaps(await kitchen.change({ missingIngredient: "rice" })), ["couscous"]);
  const found = await kitchen.call("cook_substitute", { ingredient: "couscous", with: "rice" });
  assert.equal([swaps(found), warned(found, "missing")], [[], []]);
});

test("an ingredient that the cook went without is no longer warned of", async () => {
  const kitchen = await dinner({ dishes: ["pantry-bowl"] });
  assert.is(warned(await kitchen.change({ missingIngredient: "onion" }), "missing").length, 1);
  assert.equal(warned(await kitchen.confirm("pantry-bowl/chop"), "missing"), []);
});

test("serving one dinner takes the substitute from another that counted on the same stock", async () => {
  const kitchen = await dinner({ dishes: ["pantry-bowl"], pantry: [couscous] });
  const { sessionId } = await kitchen.change({ missingIngredient: "rice" });
  const other = await kitchen.call("cook_plan", { dishes: ["pantry-bowl"] });
  await kitchen.call("cook_substitute", { sessionId: other.sessionId, ingredient: "rice", with: "couscous" });
  await kitchen.call("cook_end", { sessionId: other.sessionId, outcome: "served" });
  assert.equal(swaps(await kitchen.status({ sessionId })), []);
  await kitchen.call("cook_undo", { sessionId: other.sessionId });
  assert.equal(swaps(await kitchen.status({ sessionId })), ["couscous"]);
});

test("an errand is told as such, and the nights still follow the dinner to another day", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 21 * 60 });
  const errand = await kitchen.change({ addAway: [{ from: kitchen.inMinutes(60), until: kitchen.inMinutes(120) }] });
  assert.match(errand.speech, /^Everyone is away from 18:00 until 19:00\./);
  assert.not.match(errand.speech, "night");
  const moved = await kitchen.change({ serveAt: kitchen.inMinutes(45 * 60) });
  assert.equal(
    moved.away.map(({ night }) => night === true),
    [false, true, true],
  );
  assert.equal((await kitchen.change({ away: [] })).away, []);
});

test.run();
