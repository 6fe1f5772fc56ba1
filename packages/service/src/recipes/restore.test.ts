import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { SOUP } from "./testing/samples.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function plannedSoup() {
  const { call } = testKitchen();
  const { recipeId, recipe } = await call("recipe_import", { text: SOUP });
  const [{ date }] = (await call("meal_plan", { days: 1 })).meals;
  await call("meal_change", { action: "swap", date, recipeId, servings: 5 });
  return { call, recipeId, recipe, date };
}

test("a removed recipe comes back with its photo, marks, corrections and meals", async () => {
  const { call, recipeId, recipe } = await plannedSoup();
  await call("recipe_save", { recipe: { ...recipe, title: "Red soup" } });
  await call("recipe_correct", { recipeId, step: recipe.steps[0].id, set: { seconds: 999 } });
  await call("recipe_mark", { recipeId, favourite: true, rating: 4, note: "More lemon" });
  await call("recipe_photo", { recipeId, base64: PIXEL });
  const { revision: _, ...before } = await call("recipe_get", { recipeId });
  await call("recipe_remove", { recipeId });
  assert.equal((await call("meal_plan_get", {})).meals, []);
  assert.match((await call("recipe_restore", { recipeId })).speech, "in the meal plan too");
  const { revision, ...after } = await call("recipe_get", { recipeId });
  assert.equal(after, before);
  const [meal] = (await call("meal_plan_get", {})).meals;
  assert.equal([meal.recipeId, meal.servings], [recipeId, 5]);
  assert.is((await call("recipe_restore", { recipeId })).revision, revision);
  assert.is((await call("recipe_import", { text: SOUP })).recipeId, recipeId);
});

test("it does not take back a day that has another dinner by now", async () => {
  const { call, recipeId, date } = await plannedSoup();
  await call("recipe_remove", { recipeId });
  await call("meal_change", { action: "add", date, recipeId: "pantry-bowl" });
  assert.match((await call("recipe_restore", { recipeId })).speech, "has changed since");
  assert.is((await call("meal_plan_get", {})).meals[0].dishes.length, 1);
});

test.run();
