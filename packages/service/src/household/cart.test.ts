import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { amounts } from "./testing/recipes.ts";

const PRICES = `name,size,unit,price
Plain yoghurt,500,g,1.20
Red lentils,500,g,2.00
Red lentils,2,kg,5.00
Tahini,300,g,3.50`;

async function ownShop() {
  const kitchen = testKitchen();
  await kitchen.call("product_import", { text: PRICES });
  return kitchen;
}

const packsOf = ({ cart }) => cart.lines.map(({ packs, packQuantity, food }) => `${packs} × ${packQuantity} ${food}`);

test("products are found despite slips of the finger, and by their other names", async () => {
  const { call } = testKitchen();
  const first = async (query) => (await call("product_search", { query, limit: 1 })).products[0]?.food;
  for (const [query, food] of [
    ["tomatos", "tomato"],
    ["mlik", "whole milk"],
    ["Aubergine", "eggplant"],
    ["brocoli", "broccoli"],
  ]) {
    assert.is(await first(query), food);
  }
  assert.is(await first("zzzz"), undefined);
});

test("a product says which allergy it breaks, and that its price is a sample", async () => {
  const { call } = testKitchen();
  await call("prefs_set", { allergies: ["Sesame"] });
  assert.match(
    (await call("product_search", { query: "tahini" })).speech,
    /breaks the allergy to sesame.*sample prices/,
  );
});

test("1,300 g of yoghurt is three tubs, and a line with no amount is one pack", async () => {
  const { call } = await ownShop();
  const drafted = await call("cart_draft", {
    lines: [{ name: "yogurt", quantity: 1300, unit: "g" }, { name: "tahini" }],
  });
  assert.equal(packsOf(drafted), ["3 × 500 yogurt", "1 × 300 tahini"]);
  assert.is(drafted.cart.totalCents, 710);
  assert.match(drafted.speech, "places no order and moves no money");
});

test("the cheapest size that covers the need is bought, and what the shop lacks is listed", async () => {
  const { call } = await ownShop();
  const lentils = (quantity) =>
    call("cart_draft", { lines: [{ name: "red lentils", quantity, unit: "g" }, { name: "saffron" }] });
  assert.equal(packsOf(await lentils(1000)), ["2 × 500 red lentils"]);
  const more = await lentils(1400);
  assert.equal([packsOf(more), amounts(more.cart.unmatched)], [["1 × 2 red lentils"], ["saffron"]]);
  assert.is((await call("product_import", { sample: true })).samplePrices, true);
});

test("an amount that cannot be compared with the pack gets a note", async () => {
  const { cart } = await (await ownShop()).call("cart_draft", {
    lines: [{ name: "tahini", quantity: 2, unit: "ladle" }],
  });
  assert.match(cart.lines[0].note, "the units cannot be compared");
});

test("no draft, too dear a cart and an allergen each get their error, and change nothing", async () => {
  const { call, refusal } = await ownShop();
  await call("prefs_set", { budgetCents: 300, allergies: ["Dairy"] });
  assert.is((await refusal("cart_confirm")).code, "NO_DRAFT");
  assert.is((await refusal("cart_cancel")).code, "NO_DRAFT");
  assert.is((await refusal("cart_draft", { lines: [{ name: "yoghurt" }] })).code, "ALLERGEN_CONFLICT");
  const dear = await refusal("cart_draft", { lines: [{ name: "tahini" }] });
  assert.equal([dear.code, /\$0\.50 over/.test(dear.message)], ["OVER_BUDGET", true]);
});

test("confirming checks the budget and the allergies as they are by then", async () => {
  const { call, refusal } = await ownShop();
  await call("cart_draft", { lines: [{ name: "tahini" }] });
  await call("prefs_set", { budgetCents: 100 });
  assert.is((await refusal("cart_confirm")).code, "OVER_BUDGET");
  await call("prefs_set", { budgetCents: 350, allergies: ["sesame"] });
  assert.is((await refusal("cart_confirm")).code, "ALLERGEN_CONFLICT");
});

test("a draft that was replaced cannot be confirmed, and a confirmed cart can still be cancelled", async () => {
  const { call, refusal } = await ownShop();
  const { cartId } = (await call("cart_draft", { lines: [{ name: "tahini" }] })).cart;
  await call("cart_draft", { lines: [{ name: "yoghurt" }] });
  assert.is((await refusal("cart_confirm", { cartId })).code, "NOT_FOUND");
  assert.is((await call("cart_confirm")).cart.status, "confirmed");
  const { cart } = await call("cart_cancel");
  assert.is(cart.status, "cancelled");
  assert.is((await refusal("cart_confirm", { cartId: cart.cartId })).code, "NO_DRAFT");
});

test("a cart that was bought goes into the pantry in whole packs, once", async () => {
  const { call, refusal } = await ownShop();
  await call("shop_list_change", { add: [{ name: "red lentils", quantity: 600, unit: "g" }, { name: "soap" }] });
  await call("cart_draft");
  await call("cart_confirm");
  assert.equal(amounts((await call("shop_put_away", { from: "cart" })).items), ["soap"]);
  assert.equal(amounts((await call("pantry_query")).items), ["1000 gram red lentils"]);
  assert.is((await refusal("shop_put_away", { from: "cart" })).code, "NOT_FOUND");
  assert.match((await refusal("cart_cancel")).message, "already in the pantry");
});

test.run();
