import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { saveDinner } from "./testing/recipes.ts";

// Foods that are sold one by one, so that a ledger needs no rule of the product's.
const FOODS = ["leek", "onion"];
const DINNERS = [
  { leek: 2, onion: 1 },
  { leek: 0, onion: 3 },
];
const each = (amountOf) => Object.fromEntries(FOODS.map((food) => [food, amountOf(food)]));
const tally = (lines) =>
  each((food) => lines.reduce((sum, { name, quantity }) => sum + (name.startsWith(food) ? quantity : 0), 0));
const plus = (a, b, times = 1) => each((food) => a[food] + times * b[food]);
const least = (a, b) => each((food) => Math.min(a[food], b[food]));
const NONE = each(() => 0);

/** Does each thing to a household, and keeps by hand what its pantry must then hold. */
function household(call, recipeIds) {
  const listed = async () => (await call("shop_list_get")).items;
  // Each open cart holds what it has still to bring home.
  let ledger = { stock: NONE, carts: [] };
  let [lastPutAway, served] = [undefined, []];

  function bringHome(haul) {
    if (FOODS.every((food) => haul[food] === 0)) return;
    const before = ledger.carts.map((cart) => [cart, cart.owed]);
    for (const cart of ledger.carts) cart.owed = plus(cart.owed, least(cart.owed, haul), -1);
    lastPutAway = { haul, before };
    ledger.stock = plus(ledger.stock, haul);
  }
  const cartThatIs = (status) => ledger.carts.findLast((cart) => cart.status === status);

  const steps = {
    async plan(n) {
      await call("meal_change", { date: `2027-03-0${6 + (n % 3)}`, action: "swap", recipeId: recipeIds[n % 2] });
      await call("shop_list_build");
    },
    build: () => call("shop_list_build"),
    add: (n) => call("shop_list_change", { add: [{ name: FOODS[n % 2], quantity: n + 1 }] }),
    change: (n) => call("shop_list_change", { [["tick", "untick", "remove", "restore"][n >> 1]]: [FOODS[n % 2]] }),
    async order(n) {
      const { cart } = await call("cart_draft");
      const owed = tally(cart.lines.map(({ food, packs }) => ({ name: food, quantity: packs })));
      const known = ledger.carts.some(({ id }) => id === cart.cartId);
      if (!known)
        ledger.carts = [
          ...ledger.carts.filter(({ status }) => status !== "draft"),
          { id: cart.cartId, status: "draft", owed },
        ];
      if (n > 1) await steps.confirm();
    },
    async confirm() {
      const draft = cartThatIs("draft");
      if (!draft) return;
      await call("cart_confirm");
      ledger.carts = ledger.carts.filter(({ status }) => status !== "confirmed");
      draft.status = "confirmed";
    },
    async putListAway(n) {
      await call("shop_list_change", { tick: n > 3 ? FOODS : [FOODS[n % 2]] });
      const haul = tally((await listed()).filter(({ ticked }) => ticked));
      assert.equal(
        (await call("shop_put_away")).items.filter(({ ticked }) => ticked),
        [],
      );
      bringHome(haul);
    },
    async putCartAway() {
      const [cart, before] = [cartThatIs("confirmed"), tally(await listed())];
      const { items, code } = await call("shop_put_away", { from: "cart" }).catch((error) => error);
      if (!cart) return assert.is(code, "NOT_FOUND");
      assert.equal(tally(items), plus(before, least(before, cart.owed), -1), "only what was bought leaves the list");
      bringHome(cart.owed);
      cart.status = "bought";
    },
    async undoPutAway() {
      const canUndo = lastPutAway && FOODS.every((food) => ledger.stock[food] >= lastPutAway.haul[food]);
      const { code } = await call("shop_put_away", { undo: true }).catch((error) => error);
      assert.is(code === undefined, Boolean(canUndo));
      if (!canUndo) return;
      const newest = ledger.carts.findLast(({ status }) => status === "confirmed" || status === "bought");
      for (const [cart, owed] of lastPutAway.before) {
        const broughtSome = FOODS.some((food) => owed[food] !== cart.owed[food]);
        if (cart.status === "bought" && broughtSome) cart.status = cart === newest ? "confirmed" : "cancelled";
        cart.owed = owed;
      }
      ledger.stock = plus(ledger.stock, lastPutAway.haul, -1);
      lastPutAway = undefined;
    },
    async cook(n) {
      const { sessionId } = await call("cook_plan", { dishes: [recipeIds[n % 2]] });
      await call("cook_end", { sessionId, outcome: "served" });
      const taken = least(ledger.stock, DINNERS[n % 2]);
      served = [...served, { sessionId, taken }];
      ledger.stock = plus(ledger.stock, taken, -1);
    },
    async undoCook() {
      const dinner = served.pop();
      if (!dinner) return;
      await call("cook_undo", { sessionId: dinner.sessionId });
      ledger = { ...ledger, stock: plus(ledger.stock, dinner.taken) };
    },
  };
  return { steps, stock: () => ledger.stock };
}

test("planning, listing, carts, putting away, cooking and undoing, in any order, neither make nor lose stock", async () => {
  const { service } = testKitchen();
  const { steps: kinds } = household();
  const step = fc.tuple(fc.constantFrom(...Object.keys(kinds), "add", "order"), fc.nat(7));
  let runs = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), async (story) => {
    const householdId = `home-${runs++}`;
    const call = (name, input) => service.call(name, { ...input, householdId });
    await call("product_import", { text: "name,size,unit,price\nLeek,1,each,1\nOnion,1,each,1" });
    const recipeIds = [];
    for (const [at, dinner] of DINNERS.entries()) {
      const lines = FOODS.filter((food) => dinner[food] > 0).map((food) => `${dinner[food]} ${food}`);
      recipeIds.push(await saveDinner({ call }, `Dinner ${at}`, lines));
    }
    const { steps, stock } = household(call, recipeIds);
    for (const [kind, n] of story) {
      await steps[kind](n);
      assert.equal(tally((await call("pantry_query")).items), stock(), `the stock after ${kind}`);
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 25, endOnFailure: true });
  await service.close();
});

test.run();
