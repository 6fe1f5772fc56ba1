import { test } from "uvu";
import * as assert from "uvu/assert";
import { amounts } from "../household/testing/recipes.ts";
import { testKitchen } from "../testing/kitchen.ts";

const FLAPJACK = {
  title: "Flapjack",
  servings: 4,
  ingredients: ["200 g butter, plus 25 g for the tin", "4 tbsp oil"],
  instructions: ["Stir 2 tbsp of the oil into the butter.", "Bake in a 20 cm tin at 180 °C for 25 minutes."],
};
const texts = (steps) => steps.map(({ text }) => text).join(" ");

async function withFlapjack() {
  const kitchen = testKitchen();
  return { ...kitchen, recipeId: (await kitchen.call("recipe_save", { recipe: FLAPJACK })).recipeId };
}

test("a doubled dish doubles the words on its cards, and more guests change only what has not begun", async () => {
  const { call, recipeId } = await withFlapjack();
  const { steps } = await call("cook_plan", { dishes: [recipeId], servings: 8 });
  assert.match(texts(steps), "Stir 4 tbsp of the oil");
  assert.match(texts(steps), "20 cm tin at 180 °C for 25 minutes");
  assert.match(texts((await call("cook_change", { servings: 12 })).steps), "Stir 6 tbsp of the oil");
  await call("cook_start_step", { step: steps.find(({ text }) => text.startsWith("Stir")).id });
  assert.match(texts((await call("cook_change", { servings: 16 })).steps), "Stir 6 tbsp of the oil");
});

test("the cook is told that the tin does not scale", async () => {
  const { call, recipeId } = await withFlapjack();
  const told = async (servings) => texts((await call("cook_plan", { dishes: [recipeId], servings })).warnings);
  assert.match(await told(2), "made for 2, but its tin and baking time are for 4. Use a smaller tin");
  assert.is(await told(5), "");
});

test("a doubled recipe has doubled words beside the stored ones", async () => {
  const { call, recipeId } = await withFlapjack();
  const got = await call("recipe_get", { recipeId, servings: 8 });
  assert.is(got.ingredientLines[0], "400 g butter, plus 50 g for the tin");
  assert.match(texts(got.stepAmounts), "Stir 4 tbsp");
  assert.match(texts(got.recipe.steps), "Stir 2 tbsp");
});

test("the list buys the butter for the tin too", async () => {
  const { call, recipeId } = await withFlapjack();
  await call("prefs_set", { servings: 8 });
  await call("meal_change", { date: "2027-03-05", action: "swap", recipeId });
  assert.ok(amounts((await call("shop_list_build")).items).includes("450 gram butter"));
});

test("an amount that Cooklang fixes stays on the recipe, the card and the list", async () => {
  const { call } = testKitchen();
  const text = "---\ntitle: Rice\nservings: 2\n---\n\nBoil @rice{100%g} with @salt{=1%tsp} for ~{10%minutes}.";
  const { recipeId } = await call("recipe_import", { text });
  const { ingredientLines } = await call("recipe_get", { recipeId, servings: 4 });
  assert.equal(ingredientLines, ["200 g rice", "1 tsp salt"]);
  await call("prefs_set", { servings: 4 });
  await call("meal_change", { date: "2027-03-05", action: "swap", recipeId });
  assert.equal(amounts((await call("shop_list_build")).items).sort(), ["1 teaspoon salt", "200 gram rice"]);
  const { steps } = await call("cook_plan", { dishes: [recipeId], servings: 4 });
  assert.equal(
    steps.flatMap((step) => step.amounts),
    ingredientLines,
  );
});

test.run();
