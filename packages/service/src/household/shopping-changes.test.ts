import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { amounts, saveDinner } from "./testing/recipes.ts";

async function planned(...ingredients) {
  const kitchen = testKitchen();
  const recipeId = await saveDinner(kitchen, "Stew", ingredients);
  const plan = (date) => kitchen.call("meal_change", { date, action: "swap", recipeId });
  await plan("2027-03-05");
  await kitchen.call("shop_list_build");
  return { ...kitchen, plan, change: (input) => kitchen.call("shop_list_change", input) };
}

const names = ({ items }) => items.map(({ name }) => name);
const ticks = ({ items }) => items.map(({ unit, ticked }) => [unit, ticked]);
const RICE = [
  { name: "rice", quantity: 500, unit: "g" },
  { name: "rice", quantity: 1, unit: "bag" },
];

test("what was removed stays off when the pantry changes and the list is built again, until it is brought back", async () => {
  const { call, change } = await planned("2 leeks", "1 onion", "3 carrots");
  await change({ remove: ["leek"] });
  await call("pantry_upsert", { items: [{ name: "onion", quantity: 4, unit: "each" }] });
  const built = await call("shop_list_build");
  assert.equal(names(built), ["carrots"]);
  assert.match(built.speech, "Left off, as you asked: leeks.");
  assert.equal(
    (await call("shop_list_get")).removed.map(({ text }) => text),
    ["2 leeks"],
  );
  assert.equal(amounts((await change({ restore: ["leeks"] })).items), ["3 carrots", "2 leeks"]);
  const { removed, stale } = await call("shop_list_get");
  assert.equal([removed, stale], [[], false]);
});

test("next week's meals ask for it again", async () => {
  const { call, change, plan, wait } = await planned("2 leeks");
  await change({ remove: ["leeks"] });
  wait(6 * 24 * 60);
  await plan("2027-03-12");
  assert.equal(names(await call("shop_list_build")), []);
  wait(24 * 60);
  assert.equal(names(await call("shop_list_build")), ["leeks"]);
});

test("a typed line that was removed can be brought back, and does not keep the meals' own off", async () => {
  const { call, change } = await planned("1 onion");
  const leeks = { name: "leeks", quantity: 2 };
  for (const input of [{ add: [leeks] }, { remove: ["leeks"] }, { add: [leeks] }, { remove: ["leeks"] }])
    await change(input);
  const meals = [{ recipeId: await saveDinner({ call }, "Soup", ["1 leek"]) }];
  assert.equal(amounts((await call("shop_list_build", { meals })).items), ["1 leek"]);
  assert.is((await change({ restore: ["leeks"] })).items[0].quantity, 3);
});

test("500 g of rice and a bag of it are ticked and removed apart, by id or by their words, and together by name", async () => {
  const { change } = await planned("1 l water");
  const [weighed, bag] = (await change({ add: RICE })).items;
  assert.equal(ticks(await change({ tick: [bag.lineId] })), [
    ["gram", false],
    ["bag", true],
  ]);
  assert.equal(ticks(await change({ tick: [weighed.text], untick: [bag.text] })), [
    ["gram", true],
    ["bag", false],
  ]);
  assert.equal(ticks(await change({ add: [RICE[1]] })), [
    ["gram", true],
    ["bag", false],
  ]);
  assert.equal(ticks(await change({ tick: ["rice"] })), [
    ["gram", true],
    ["bag", true],
  ]);
  assert.equal(ticks(await change({ remove: [bag.lineId] })), [["gram", true]]);
  const late = await change({ untick: [bag.lineId] });
  assert.equal(ticks(late), [["gram", true]]);
});

test("an allergy that is saved after the list was made goes with the shared text", async () => {
  const { call } = await planned("200 g peanut butter", "2 leeks");
  await call("prefs_set", { allergies: ["nuts"] });
  const { text } = await call("shop_list_get");
  assert.match(text, /peanut butter.*\(Warning: .*breaks the allergy/);
});

test("a meal that a new allergy drops takes its other lines off the list", async () => {
  const { call } = await planned("2 tbsp tahini", "2 leeks");
  await call("prefs_set", { allergies: ["sesame"] });
  assert.equal(names(await call("shop_list_get")), ["tahini"]);
  assert.equal(names(await call("shop_list_build")), []);
});

test("a list that was just built is not behind, whatever its lines carry", async () => {
  const { call } = await planned(
    "2 tbsp olive oil, or use butter",
    "parsley (optional)",
    "juice of 1 lemon",
    "1 lemon",
  );
  const { stale, revision } = await call("shop_list_get");
  assert.equal([stale, (await call("shop_list_build")).revision], [false, revision]);
});

test("a meal that was cooked leaves the list, and what was typed stays", async () => {
  const { call, change } = await planned("2 leeks");
  await change({ add: [{ name: "soap" }] });
  const { sessionId } = await call("meal_cook");
  await call("cook_end", { outcome: "served" });
  const list = await call("shop_list_get");
  assert.equal([names(list), list.stale], [["soap"], false]);
  await call("cook_undo", { sessionId });
  assert.equal(names(await call("shop_list_get")), ["leeks", "soap"]);
});

test("a list for given meals has all that they need, also what was removed", async () => {
  const { call, change } = await planned("2 leeks", "1 onion");
  await change({ add: [{ name: "soap" }] });
  await change({ remove: ["leeks", "soap"] });
  const { items } = await call("shop_list_build", { meals: [{ recipeId: "stew", servings: 4 }] });
  assert.equal(amounts(items), ["2 leeks", "1 onion"]);
  assert.equal(
    (await call("shop_list_get")).removed.map(({ text }) => text),
    ["soap"],
  );
});

test("the cook's words, given as a name, are read as if typed, unless they may be one name", async () => {
  const { call } = testKitchen();
  const add = [
    "4 lemons",
    "2 kg carrots, jam and soap",
    "half and half",
    "7 Up",
    "00 flour",
    "5 spice powder",
    "Zorp and Blim",
  ].map((name) => ({ name }));
  const { items } = await call("shop_list_change", { add });
  assert.equal(
    amounts(items).sort(),
    [
      "4 lemons",
      "2000 gram carrots",
      "jam",
      "soap",
      "half and half",
      "7 Up",
      "00 flour",
      "5 spice powder",
      "Zorp and Blim",
    ].sort(),
  );
  assert.equal(
    items.filter(({ quantity }) => quantity).map(({ name }) => name),
    ["carrots", "lemons"],
  );
  const ticked = (await call("shop_list_change", { tick: ["jam and soap"] })).items.filter((item) => item.ticked);
  assert.equal(amounts(ticked), ["jam", "soap"]);
  const pantry = await call("pantry_change", { add: [{ name: "4 pears and 500 g sugar" }] });
  assert.equal(amounts(pantry.items).sort(), ["4 pears", "500 gram sugar"]);
});

test("a batch of another recipe is bought only if shops sell it, and otherwise the meal says so", async () => {
  const { call } = await planned("1 recipe Italian meringue", "½ batch Nan's topping", "1 quantity shortcrust pastry");
  assert.equal(names(await call("shop_list_get")), ["shortcrust pastry"]);
  const [{ warnings }] = (await call("meal_plan_get")).meals;
  assert.is(warnings.length, 2);
  assert.match(warnings[0], "“1 recipe Italian meringue” is a recipe of its own");
});

test("a meal's unknown foods share one warning", async () => {
  const { call } = await planned("100 g zorp", "100 g blim");
  await call("prefs_set", { allergies: ["peanuts"] });
  assert.equal((await call("meal_plan_get")).meals[0].warnings, ["Check the labels for peanuts: zorp and blim."]);
});

test("a food's aisle and the order of the aisles are remembered, and can be taken back", async () => {
  const { call } = await planned("2 leeks", "200 g butter", "1 onion");
  const walk = async () => (await call("shop_list_build")).items.map(({ name, aisle }) => `${name}: ${aisle}`);
  const usual = await walk();
  await call("shop_arrange", { move: [{ name: "Leek", aisle: "frozen" }], aisles: ["frozen", "dairy and eggs"] });
  assert.equal(await walk(), ["leeks: frozen", "butter: dairy and eggs", "onion: produce"]);
  const { revision } = await call("shop_arrange", { aisles: [], move: [{ name: "leeks", aisle: null }] });
  assert.equal([await walk(), (await call("shop_arrange")).revision], [usual, revision]);
});

test("two names that are one food make one line, and share their stock, until they are set apart", async () => {
  const { call } = await planned("200 g quark", "100 g topfen");
  await call("shop_arrange", {
    same: [
      { name: "topfen", as: "quark" },
      { name: "tvarog", as: "topfen" },
    ],
  });
  assert.equal(amounts((await call("shop_list_get")).items), ["300 gram quark"]);
  assert.is((await call("shop_list_change", { tick: ["topfen"] })).items[0].ticked, true);
  await call("shop_list_change", { untick: ["quark"] });
  await call("pantry_upsert", { items: [{ name: "tvarog", quantity: 250, unit: "g" }] });
  assert.equal(amounts((await call("shop_list_build")).items), ["50 gram quark"]);

  await call("cook_plan", { dishes: [(await call("meal_plan_get")).meals[0].recipeId] });
  await call("cook_end", { outcome: "served" });
  assert.is((await call("pantry_query")).items[0].quantity, 0);
  await call("cook_undo");
  assert.equal((await call("shop_arrange", { apart: ["quark"] })).same, []);
  assert.equal(amounts((await call("shop_list_build")).items).sort(), ["100 gram topfen", "200 gram quark"]);
});

test("the pantry finds a food, and uses it, under its other name", async () => {
  const { call } = testKitchen();
  await call("pantry_upsert", { items: [{ name: "quark", quantity: 250, unit: "g" }] });
  await call("shop_arrange", { same: [{ name: "topfen", as: "quark" }] });
  await call("pantry_change", { use: [{ name: "topfen", quantity: 50, unit: "g" }] });
  assert.equal(amounts((await call("pantry_query", { q: "topfen" })).items), ["200 gram quark"]);
});

test("another name hides no allergen, and lets none stand in for a safe food", async () => {
  const { call, change } = await planned("200 g sunflower seeds");
  await call("prefs_set", { allergies: ["peanuts"] });
  await call("pantry_upsert", { items: [{ name: "peanuts", quantity: 500, unit: "g" }] });
  await call("shop_arrange", { same: [{ name: "peanuts", as: "sunflower seeds" }] });
  assert.equal(names(await call("shop_list_build")), ["sunflower seeds"]);
  assert.match((await change({ add: [{ name: "peanuts" }] })).items[0].warning, "breaks the allergy");
});

test.run();
