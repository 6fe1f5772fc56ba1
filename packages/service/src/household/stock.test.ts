import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";

async function bowlTonight(plan = {}) {
  const kitchen = testKitchen();
  await kitchen.call("pantry_import", { sample: true });
  await kitchen.call("meal_change", { date: "2027-03-05", action: "swap", recipeId: "pantry-bowl" });
  await kitchen.call("cook_plan", { dishes: ["pantry-bowl"], ...plan });
  const grams = async (food) => (await kitchen.call("pantry_query")).items.find(({ name }) => name === food).quantity;
  const isCooked = async () => (await kitchen.call("meal_plan_get")).meals[0].cooked;
  return { ...kitchen, grams, isCooked };
}

test("serving takes the ingredients and settles the day, and undoing it gives back just what it took", async () => {
  const { call, grams, isCooked } = await bowlTonight();
  await call("cook_end", { outcome: "served" });
  assert.ok((await grams("white rice")) < 1000);
  assert.is(await isCooked(), true);
  assert.match((await call("meal_plan", { days: 1 })).speech, "already cooked");
  await call("pantry_change", { add: [{ name: "white rice", quantity: 500, unit: "g" }] });
  await call("cook_undo");
  assert.equal([await grams("white rice"), await isCooked()], [1500, false]);
});

test("a substitute is taken in place of what it replaced", async () => {
  const { call, grams } = await bowlTonight();
  await call("cook_substitute", { ingredient: "white rice", with: "couscous" });
  await call("cook_end", { outcome: "served" });
  assert.is(await grams("white rice"), 1000);
  assert.ok((await grams("couscous")) < 500);
});

test("a rehearsal takes nothing", async () => {
  const { call, grams, isCooked } = await bowlTonight({ rehearsal: true });
  await call("cook_end", { outcome: "served" });
  assert.equal([await grams("white rice"), await isCooked()], [1000, false]);
});

test("a late dinner takes up couscous once it is in the pantry, and gives it up for a new allergy", async () => {
  const { call, inMinutes } = testKitchen();
  await call("cook_plan", { dishes: ["pantry-bowl"], serveAt: inMinutes(15) });
  const hasCouscous = async () => (await call("cook_ingredients")).ingredients.some(({ name }) => name === "couscous");
  assert.is(await hasCouscous(), false);
  await call("pantry_upsert", { items: [{ name: "couscous", quantity: 500, unit: "g" }] });
  assert.is(await hasCouscous(), true);
  await call("prefs_set", { allergies: ["wheat"] });
  assert.is(await hasCouscous(), false);
});

test.run();
