import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { amounts, saveDinner } from "./testing/recipes.ts";

/** A kitchen with one planned dinner a day for each list of ingredients, and its shopping list built. */
async function shopping(dinners, pantry = []) {
  const kitchen = testKitchen();
  if (pantry.length > 0) await kitchen.call("pantry_upsert", { items: pantry });
  for (const [day, lines] of dinners.entries()) {
    const recipeId = await saveDinner(kitchen, `Dinner ${day + 1}`, lines);
    await kitchen.call("meal_change", { date: `2027-03-0${5 + day}`, action: "swap", recipeId });
  }
  return { ...kitchen, list: await kitchen.call("shop_list_build") };
}

const toBuy = async (dinners, pantry) => amounts((await shopping(dinners, pantry)).list.items);

test("two limes and three limes are one line of five", async () => {
  assert.equal(await toBuy([["2 limes"], ["3 Limes"]]), ["5 limes"]);
});

test("one food by volume and by weight is one line", async () => {
  assert.equal(await toBuy([["1 cup sugar"], ["100 g sugar"]]), ["300 gram sugar"]);
});

test("needing 1.2 kg of lentils and having 900 g, one buys 300 g", async () => {
  assert.equal(await toBuy([["1.2 kg lentils"]], [{ name: "lentils", quantity: 900, unit: "g" }]), [
    "300 gram lentils",
  ]);
});

test("the stock is counted once, however many meals want it", async () => {
  assert.equal(await toBuy([["3 eggs"], ["4 eggs"]], [{ name: "egg", quantity: 2, unit: "count" }]), ["5 eggs"]);
});

test("food counts only for the meals that come before its date", async () => {
  const pantry = [{ name: "milk", quantity: 2, unit: "l", expiresAt: "2027-03-05" }];
  assert.equal(await toBuy([["200 ml milk"], ["300 ml milk"]], pantry), ["300 milliliter milk"]);
});

test("water and staples are not bought, and half a lemon is a whole one", async () => {
  const pantry = [{ name: "salt", quantity: 0, staple: true }];
  assert.equal(await toBuy([["1 l water", "2 tsp salt", "½ lemon"]], pantry), ["1 lemon"]);
});

test("stock that cannot be converted is shown beside the line, not guessed at", async () => {
  const { list } = await shopping([["300 g rice"]], [{ name: "rice", quantity: 1, unit: "sack" }]);
  assert.equal(amounts(list.items), ["300 gram rice"]);
  assert.match(list.items[0].note, "You have 1 sack");
});

test("300 g of orzo for four is 450 g for six, and a named meal that breaks an allergy is warned of", async () => {
  const kitchen = testKitchen();
  await kitchen.call("prefs_set", { allergies: ["wheat"] });
  const meals = [{ recipeId: await saveDinner(kitchen, "Orzo", ["300 g orzo"]), servings: 6 }];
  const { items, speech } = await kitchen.call("shop_list_build", { meals });
  assert.equal(amounts(items), ["450 gram orzo"]);
  assert.match(speech, /^Orzo breaks the allergy to wheat/);
  assert.match(items[0].warning, "breaks the allergy");
});

test("the list is shared by aisle, without what is ticked off", async () => {
  const { call } = await shopping([["200 g butter", "2 leeks", "1 onion"]]);
  const { text } = await call("shop_list_change", { add: [{ name: "soap" }], tick: ["Onions"] });
  assert.is(text, "Produce\n- 2 leeks\n\nDairy and eggs\n- 200 g butter\n\nToiletries\n- soap");
});

test("building again keeps ticks and lines added by hand, but unticks a line that has grown", async () => {
  const kitchen = await shopping([["2 leeks", "1 onion"]]);
  await kitchen.call("shop_list_change", { add: [{ name: "soap" }], tick: ["leek", "onion"] });
  await kitchen.call("meal_change", {
    date: "2027-03-06",
    action: "swap",
    recipeId: await saveDinner(kitchen, "More", ["1 leek"]),
  });
  assert.is((await kitchen.call("shop_list_get")).stale, false);
  const { items } = await kitchen.call("shop_list_build");
  assert.equal(
    items.map(({ text, ticked }) => [text, ticked]),
    [
      ["3 leeks", false],
      ["1 onion", true],
      ["soap", false],
    ],
  );
  assert.is((await kitchen.call("shop_list_get")).stale, false);
});

test("a tick may arrive twice, or after its line has gone", async () => {
  const { call, refusal } = await shopping([["2 leeks"]]);
  const { revision } = await call("shop_list_change", { tick: ["leeks"] });
  const again = await call("shop_list_change", { tick: ["leeks", "kale"] });
  assert.equal([again.revision, again.speech], [revision, "Not on the list: kale. Everything is ticked off."]);
  assert.is((await call("shop_list_change", { untick: ["leeks"] })).items[0].ticked, false);
  assert.match((await refusal("shop_list_change", {})).message, "Say what to change");
});

test("a line taken off by hand stays out of the cart", async () => {
  const { call } = await shopping([["2 leeks", "1 onion"]]);
  await call("shop_list_change", { remove: ["leeks"] });
  assert.is((await call("shop_list_get")).stale, false);
  assert.equal(
    (await call("cart_draft")).cart.lines.map(({ food }) => food),
    ["onion"],
  );
});

test("what was ticked off goes into the pantry, once", async () => {
  const { call } = await shopping([["2 leeks", "1 onion"]]);
  await call("shop_list_change", { tick: ["leeks"] });
  assert.equal(amounts((await call("shop_put_away")).items), ["1 onion"]);
  assert.is((await call("shop_put_away")).stocked, 0);
  assert.equal(amounts((await call("pantry_query")).items), ["2 leeks"]);
  assert.is((await call("shop_list_get")).stale, false);
});

test.run();
