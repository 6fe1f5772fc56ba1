import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { amounts, saveDinner } from "./testing/recipes.ts";

const eggs = (quantity) => ({ name: "eggs", quantity });

async function shop(...lines) {
  const kitchen = testKitchen();
  const { call } = kitchen;
  await call("product_import", { text: "name,size,unit,price\nEggs,6,each,2\nTahini,300,g,3\nSoap,1,each,1" });
  const add = (...add) => call("shop_list_change", { add });
  await add(...lines);
  return {
    ...kitchen,
    add,
    tick: (...tick) => call("shop_list_change", { tick }),
    order: async () => (await call("cart_draft")) && call("cart_confirm"),
    putAway: (input) => call("shop_put_away", input),
    pantry: async () =>
      amounts((await call("pantry_query")).items)
        .map((line) => line.replace(/egg$/, "eggs"))
        .sort(),
    list: async () => amounts((await call("shop_list_get")).items),
  };
}

test("eggs that were put away from the list do not come home with the cart too", async () => {
  const { call, order, tick, putAway, pantry } = await shop(eggs(6), { name: "tahini" });
  await order();
  await tick("eggs");
  await putAway();
  assert.equal(
    (await call("session_recall")).cart.lines.map((line) => line.putAway ?? false),
    [true, false],
  );
  assert.is((await putAway({ from: "cart" })).stocked, 1);
  assert.equal(await pantry(), ["300 gram tahini", "6 eggs"]);
});

test("nor if the cart was only a draft then, though the same draft made anew is new shopping", async () => {
  const { call, add, order, tick, putAway, pantry } = await shop(eggs(6));
  await call("cart_draft");
  await tick("eggs");
  await putAway();
  await call("cart_confirm");
  assert.match((await putAway({ from: "cart" })).speech, "Nothing in the cart was left to put away.");
  await add(eggs(6));
  await call("cart_draft");
  await tick("eggs");
  await putAway();
  await add(eggs(6));
  await order();
  await putAway({ from: "cart" });
  assert.equal(await pantry(), ["18 eggs"]);
});

test("a cart that was replaced cannot be put away", async () => {
  const { add, order, putAway, pantry, refusal } = await shop(eggs(6));
  const { cartId } = (await order()).cart;
  await add({ name: "tahini" });
  await order();
  assert.match((await refusal("shop_put_away", { from: "cart", cartId })).message, "not the cart to put away");
  await putAway({ from: "cart" });
  assert.is((await refusal("shop_put_away", { from: "cart" })).code, "NOT_FOUND");
  assert.equal(await pantry(), ["300 gram tahini", "6 eggs"]);
});

test("what was added after the cart was confirmed is still to buy, and undo brings the rest back", async () => {
  const { add, order, putAway, pantry, list } = await shop(eggs(6));
  await order();
  await add(eggs(12));
  await putAway({ from: "cart" });
  assert.equal([await list(), await pantry()], [["12 eggs"], ["6 eggs"]]);
  await putAway({ undo: true });
  assert.equal([await list(), await pantry()], [["18 eggs"], []]);
  await putAway({ from: "cart" });
  assert.equal([await list(), await pantry()], [["12 eggs"], ["6 eggs"]]);
});

test("the cook corrects an amount, gives a date, and leaves what the shop did not have", async () => {
  const { call, tick, putAway, refusal } = await shop(eggs(6), { name: "milk" }, { name: "leeks", quantity: 2 });
  await tick("eggs", "milk", "leeks");
  assert.match((await refusal("shop_put_away", { bought: [{ name: "kale" }] })).message, "no kale among");
  const bought = [
    { ...eggs(10), expiresAt: "2027-03-20" },
    { name: "milk", quantity: 2, unit: "l" },
    { name: "leek", quantity: 0 },
  ];
  const { items, stocked } = await putAway({ bought });
  assert.equal([stocked, items.map(({ text, ticked }) => [text, ticked])], [2, [["2 leeks", false]]]);
  const pantry = (await call("pantry_query")).items;
  assert.equal(
    [amounts(pantry), pantry.map(({ expiresAt }) => expiresAt)],
    [
      ["10 eggs", "2 liter milk"],
      ["2027-03-20", null],
    ],
  );
});

test("soap leaves the list, from the basket or the cart, and never enters the pantry", async () => {
  const { add, order, tick, putAway, pantry, list } = await shop({ name: "soap" }, eggs(6));
  await tick("soap", "eggs");
  assert.match((await putAway()).speech, "Put 1 thing in the pantry. Not food, so only taken off the list: soap.");
  await add({ name: "soap" });
  await order();
  await putAway({ from: "cart" });
  assert.equal([await list(), await pantry()], [[], ["6 eggs"]]);
});

test("3 tbsp of oil come home as a bottle, which a dinner then draws on", async () => {
  const { call, tick, putAway } = await shop({ name: "soap" });
  const recipeId = await saveDinner({ call }, "Fry-up", ["3 tbsp vegetable oil"]);
  await call("shop_list_build", { meals: [{ recipeId }] });
  await tick("vegetable oil");
  const twice = await call("shop_list_build", { meals: [{ recipeId, servings: 8 }] });
  assert.is(twice.items[0].ticked, true);
  await putAway();
  const [bottle] = (await call("pantry_query")).items;
  await call("cook_plan", { dishes: [recipeId] });
  await call("cook_end", { outcome: "served" });
  const [rest] = (await call("pantry_query")).items;
  assert.equal(
    [bottle.unit, bottle.quantity >= 250, Math.round(bottle.quantity - rest.quantity)],
    ["milliliter", true, 44],
  );
});

test("undo leaves what was there before, ticks the lines again, and works once", async () => {
  const { call, tick, putAway, pantry, refusal } = await shop(eggs(6), { name: "soap" });
  await call("pantry_upsert", { items: [{ ...eggs(2), unit: "each" }] });
  const { items } = await tick("eggs", "soap");
  await putAway();
  assert.equal([(await putAway({ undo: true })).items, await pantry()], [items, ["2 eggs"]]);
  assert.is((await refusal("shop_put_away", { undo: true })).code, "NOT_FOUND");
});

test("what has been eaten cannot be taken back", async () => {
  const { call, tick, putAway, refusal } = await shop(eggs(6));
  await tick("eggs");
  await putAway();
  await call("pantry_change", { use: [eggs(2)] });
  assert.match((await refusal("shop_put_away", { undo: true })).message, "has been used or changed since");
});

test.run();
