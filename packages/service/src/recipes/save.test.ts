import { timelineOf } from "@potwatch/recipes";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { listRecipes } from "../index.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { SOUP } from "./testing/samples.ts";

const tea = { title: "Tea", ingredients: ["250 ml water"], instructions: ["Boil the water for 3 minutes."] };

test("every built-in recipe saves back as it was read, and that writes nothing", async () => {
  const { call, service } = testKitchen();
  const { recipes } = await call("recipe_search", { limit: 200 });
  assert.ok(recipes.length >= 40);
  for (const { recipeId } of recipes) {
    const { recipe } = await call("recipe_get", { recipeId, servings: 7, units: "US" });
    assert.equal((await call("recipe_save", { recipe })).recipe, recipe);
  }
  assert.is(service.log.events.lastPosition(), 0);
});

test("editing a built-in recipe makes one household's own version, and removing that brings back the original", async () => {
  const { call, refusal, service } = testKitchen();
  const { recipe } = await call("recipe_get", { recipeId: "pantry-bowl" });
  assert.match((await refusal("recipe_remove", { recipeId: "pantry-bowl" })).message, "built in");
  const count = listRecipes(service.read("home")).length;
  assert.match((await call("recipe_save", { recipe: { ...recipe, title: "Our bowl" } })).speech, "your own version");
  assert.is((await call("recipe_get", { recipeId: "pantry-bowl" })).origin, "edited");
  assert.is(listRecipes(service.read("home")).length, count);
  assert.equal((await call("recipe_get", { recipeId: "pantry-bowl", householdId: "next-door" })).recipe, recipe);
  await call("recipe_remove", { recipeId: "pantry-bowl" });
  assert.equal((await call("recipe_get", { recipeId: "pantry-bowl" })).recipe, recipe);
});

test("a bare dish is a recipe", async () => {
  const { call } = testKitchen();
  const steps = [
    { id: "cut", text: "Cut", seconds: 300, handsOnSeconds: 300, uses: [], after: [] },
    { id: "roast", text: "Roast", seconds: 1800, handsOnSeconds: 30, ovenCelsius: 200, after: [{ step: "cut" }] },
  ];
  const { recipeId, recipe } = await call("recipe_save", { recipe: { id: "carrots", title: "Carrots", steps } });
  assert.is(recipeId, "carrots");
  assert.equal(recipe.instructions, ["Cut", "Roast"]);
  assert.is(timelineOf(recipe).seconds, 2100);
});

test("a new recipe never overwrites its namesake, and the very same one is kept once", async () => {
  const { call } = testKitchen();
  const ids = [];
  for (const recipe of [tea, tea, { ...tea, servings: 1 }, { ...tea, servings: 9 }, { ...tea, title: "Gravy" }]) {
    ids.push((await call("recipe_save", { recipe })).recipeId);
  }
  assert.equal(ids.slice(0, 2), ["tea", "tea"]);
  assert.is(new Set(ids).size, 4);
  assert.is((await call("recipe_get", { recipeId: "gravy" })).origin, "built-in");
});

test("a corrected duration is a guess no longer, and needs hands for no longer than it lasts", async () => {
  const { call } = testKitchen();
  const step = { id: "stir", text: "Stir", seconds: 600, handsOnSeconds: 600, guessed: ["duration", "equipment"] };
  const { recipe } = await call("recipe_save", { recipe: { title: "Custard", steps: [step] } });
  recipe.steps[0].seconds = 240;
  const [saved] = (await call("recipe_save", { recipe })).recipe.steps;
  assert.equal([saved.seconds, saved.handsOnSeconds, saved.guessed], [240, 240, ["equipment"]]);
});

test("an ingredient is read again when its words change, and shown afresh when its amount does", async () => {
  const { call } = testKitchen();
  const { recipeId, recipe } = await call("recipe_import", { text: SOUP });
  recipe.ingredients[0].quantity = 300;
  recipe.ingredients[2].text = "3 tbsp peanut butter";
  const { ingredients } = (await call("recipe_save", { recipe })).recipe;
  assert.equal([ingredients[2].quantity, ingredients[2].name], [3, "peanut butter"]);
  assert.is((await call("recipe_get", { recipeId })).ingredientLines[0], "300 g red lentils");
});

test("a recipe that could not be planned is refused, with the cause", async () => {
  const { refusal } = testKitchen();
  const step = (id, more) => ({ id, text: id, seconds: 60, ...more });
  const cases = [
    [[step("a", { after: ["b"] }), step("b", { after: ["a"] })], "cycle"],
    [[step("a", { after: ["ghost"] })], "ghost"],
    [[step("a", { uses: ["oven"] })], "ovenCelsius"],
    [[step("a", { handsOnSeconds: 50, handsOnEndSeconds: 50 })], "hands-on"],
    [[], "no instructions"],
  ];
  for (const [steps, cause] of cases) {
    const error = await refusal("recipe_save", { recipe: { title: "Wrong", steps } });
    assert.is(error.code, "INVALID_INPUT");
    assert.match(error.message, cause);
  }
});

test("a stale edit is refused, and a retry gets its first answer even after the recipe is gone", async () => {
  const { call, refusal } = testKitchen();
  const first = await call("recipe_save", { recipe: tea, requestId: "once" });
  await call("recipe_save", { recipe: { ...first.recipe, servings: 1 }, expectedRevision: 1 });
  assert.is((await refusal("recipe_save", { recipe: first.recipe, expectedRevision: 1 })).code, "STALE_REVISION");
  assert.is((await refusal("recipe_remove", { recipeId: "tea", expectedRevision: 1 })).code, "STALE_REVISION");
  await call("recipe_remove", { recipeId: "tea" });
  assert.equal(await call("recipe_save", { recipe: tea, requestId: "once" }), { ...first, replayed: true });
});

test("removing twice writes once, and what was removed can be put back", async () => {
  const { call, refusal, service } = testKitchen();
  await call("recipe_save", { recipe: tea });
  await call("recipe_remove", { recipeId: "tea" });
  const { recipe, revision } = await call("recipe_remove", { recipeId: "tea" });
  assert.is(revision, 2);
  assert.is((await refusal("recipe_get", { recipeId: "tea" })).code, "NOT_FOUND");
  assert.is((await refusal("recipe_remove", { recipeId: "coffee" })).code, "NOT_FOUND");
  await call("recipe_save", { recipe });
  assert.equal((await call("recipe_get", { recipeId: "tea" })).recipe, recipe);
  assert.equal(service.log.verify().differences, []);
});

test("a new recipe that is sent again is the same one, though its steps were corrected between", async () => {
  const { call } = testKitchen();
  const recipe = { title: "Tea", instructions: ["Boil the water for 3 minutes."] };
  const { recipeId } = await call("recipe_save", { recipe });
  await call("recipe_correct", { recipeId, step: "step-1", set: { seconds: 240 } });
  assert.is((await call("recipe_save", { recipe })).recipeId, recipeId);
});

test.run();
