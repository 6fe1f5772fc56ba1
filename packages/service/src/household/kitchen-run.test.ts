import { conflicts, convertAmount, foodKey, standsFor } from "@potwatch/food";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { samplePantry } from "../../../../fixtures/sample-pantry.ts";
import { testKitchen } from "../testing/kitchen.ts";

test("one call goes from the pantry to a draft cart, and its retry changes nothing", async () => {
  const kitchen = testKitchen();
  await kitchen.call("pantry_import", { sample: true });
  const first = await kitchen.call("kitchen_run", { days: 3, requestId: "run" });
  assert.equal(
    first.steps.map(({ step }) => step),
    ["pantry", "plan", "list", "cart"],
  );
  assert.equal([first.meals.length, first.cart.status, first.cart.unmatched], [3, "draft", []]);
  assert.is(first.cart.lines.flatMap(({ needs }) => needs).length, first.items.length);

  await kitchen.call("cart_confirm");
  kitchen.wait(48 * 60);
  const position = kitchen.service.log.events.lastPosition();
  assert.equal(await kitchen.call("kitchen_run", { days: 3, requestId: "run" }), { ...first, replayed: true });
  assert.is(kitchen.service.log.events.lastPosition(), position);
});

test("a run whose last step is refused leaves no plan and no list", async () => {
  const { call, refusal } = testKitchen();
  assert.is((await refusal("kitchen_run", { days: 3, budgetCents: 50 })).code, "OVER_BUDGET");
  assert.equal([(await call("meal_plan_get")).meals, (await call("shop_list_get")).items], [[], []]);
});

/** Written apart from the food table, so that a fault in it cannot hide itself. */
const GIVEAWAYS = {
  dairy:
    /(?<!coconut |oat |soy |almond )milk|(?<!peanut )butter\b(?! bean)|cheddar|parmesan|feta|halloumi|paneer|mozzarella|ricotta|yogurt|cream/i,
  eggs: /\beggs?\b|mayonnaise/i,
  gluten: /spaghetti|penne|couscous|bread|all-purpose flour|soy sauce|pastry|macaroni|orzo/i,
  nuts: /peanut|almond|cashew|walnut|pine nut|pesto/i,
  sesame: /sesame|tahini|hummus/i,
  soy: /\bsoy|tofu|miso/i,
  seafood: /fish|salmon|tuna|\bcod\b|shrimp|anchov/i,
  celery: /celery/i,
  tomato: /tomato|passata/i,
};

const households = fc.record({
  allergies: fc.subarray(Object.keys(GIVEAWAYS), { maxLength: 3 }),
  diet: fc.subarray(["vegetarian", "vegan", "pescatarian"], { maxLength: 1 }),
  servings: fc.integer({ min: 1, max: 9 }),
  days: fc.integer({ min: 1, max: 14 }),
  goal: fc.constantFrom("weekly", "use_expiring"),
  swaps: fc.nat(2),
  pantry: fc.uniqueArray(
    fc.record({
      food: fc.constantFrom(
        ...samplePantry,
        ...["peanut oil", "sesame oil"].map((name) => ({ name, quantity: 500, unit: "milliliter" })),
      ),
      share: fc.constantFrom(0.05, 0.3, 1, 4),
      daysLeft: fc.integer({ min: -2, max: 20 }),
    }),
    { selector: ({ food }) => food.name, minLength: 1, maxLength: 40, size: "max" },
  ),
});

const dateIn = (days) => new Date(Date.UTC(2027, 2, 5 + days)).toISOString().slice(0, 10);

/** For every food and every day: what is needed from that day on is no more than is bought or still good by then. */
function assertCovered(meals, supplies, allergies) {
  const needs = meals.flatMap(({ date, ingredients }) => ingredients.map((need) => ({ ...need, date })));
  const isSafe = ({ name }) => conflicts(name, { allergies, diet: [], avoid: [] }).length === 0;
  for (const { name, quantity, unit, date } of needs.filter((need) => foodKey(need.name) !== "water")) {
    const had = supplies.filter(
      (each) => standsFor(each.name, name) && isSafe(each) && (each.expiresAt ?? date) >= date,
    );
    assert.ok(had.length > 0, `there is ${name} on ${date}`);
    const total = (some) =>
      some.reduce((sum, each) => sum + (each.quantity ? (convertAmount(each, unit, each.name) ?? 0) : 0), 0);
    const wanted = total(needs.filter((each) => foodKey(each.name) === foodKey(name) && each.date >= date));
    assert.ok(
      !quantity || total(had) >= wanted * 0.9999,
      `${total(had)} ${unit} of ${name} covers ${wanted} from ${date}`,
    );
  }
}

test("no plan or cart breaks an allergy, and the stock with the list, or with the cart, covers the plan", async () => {
  const { call: callAnyone } = testKitchen();
  let count = 0;
  const story = async ({ pantry, days, goal, swaps, ...prefs }) => {
    const householdId = `household ${count++}`;
    const call = (name, input) => callAnyone(name, { ...input, householdId });
    const stock = pantry.map(({ food: { name, quantity, unit }, share, daysLeft }) => {
      return { name, quantity: quantity * share, unit, expiresAt: dateIn(daysLeft) };
    });
    await call("pantry_upsert", { items: stock });
    await call("prefs_set", prefs);
    await call("kitchen_run", { days, goal });
    for (let swap = 0; swap < swaps; swap++) await call("meal_change", { date: dateIn(swap), action: "swap" });
    const { cart } = await call("cart_draft");
    const [{ meals }, { items }] = [await call("meal_plan_get"), await call("shop_list_get")];

    assert.equal([meals.length, cart.unmatched], [Math.max(days, swaps), []]);
    for (const { name } of [
      ...meals.flatMap(({ ingredients }) => ingredients),
      ...cart.lines.map(({ food }) => ({ name: food })),
    ]) {
      assert.equal(conflicts(name, { ...prefs, avoid: [] }), [], `${name} suits the household`);
      for (const allergy of prefs.allergies) assert.not.match(name, GIVEAWAYS[allergy]);
    }
    const packs = cart.lines.map((line) => ({
      name: line.food,
      quantity: line.packs * line.packQuantity,
      unit: line.packUnit,
    }));
    assertCovered(meals, [...stock, ...items], prefs.allergies);
    assertCovered(meals, [...stock, ...packs], prefs.allergies);
  };
  await fc.assert(fc.asyncProperty(households, story), { seed: 20270305, numRuns: 60 });
});

test.run();
