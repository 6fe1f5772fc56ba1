import { buffer } from "node:stream/consumers";
import { archiveOf, exportedFiles } from "@potwatch/recipes/writers";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { exportableRecipes } from "./exportable.ts";
import { DOUGH, linkedPizza, PIZZA, upload } from "./testing/pizza.ts";

const recipeId = "pizza-dough";
const PAPRIKA = {
  name: DOUGH.title,
  servings: "4",
  ingredients: "500 g flour\n1/2 tsp salt",
  directions: "Knead for 10 minutes.",
};
const FULL = { ...PAPRIKA, rating: 4, on_favorites: true, categories: ["Breads"], nutritional_info: "Calories: 400" };

test("a built-in recipe is rated and noted without becoming a copy, and tagged as the household's version", async () => {
  const { call } = testKitchen();
  const bowl = { recipeId: "pantry-bowl" };
  await call("recipe_mark", { ...bowl, favourite: true, rating: 4.5, note: "Less salt." });
  await call("recipe_mark", { ...bowl, addNote: "Good cold." });
  const { origin, favourite, rating, note } = await call("recipe_get", bowl);
  assert.equal([origin, favourite, rating, note], ["built-in", true, 4.5, "Less salt.\n\nGood cold."]);
  const filed = await call("recipe_mark", { ...bowl, rating: 0, categories: ["Lunch Boxes"], addTags: ["#Cheap"] });
  assert.equal([filed.rating, filed.tags.slice(-2)], [null, ["lunch boxes", "cheap"]]);
  assert.equal((await call("recipe_mark", { ...bowl, removeTags: ["Lunch boxes"] })).categories, []);
});

test("what an import kept outlives an edit that knows nothing of it, and a new reading", async () => {
  const kitchen = testKitchen();
  await upload(kitchen, ["a.json", FULL]);
  await kitchen.call("recipe_save", { recipe: { ...DOUGH, id: recipeId } });
  await kitchen.call("recipe_reread", { recipeId });
  const { recipe, favourite, rating } = await kitchen.call("recipe_get", { recipeId });
  assert.equal(
    [recipe.categories, recipe.nutrition, favourite, rating],
    [["Breads"], [{ name: "Calories", amount: "400" }], true, 4],
  );
});

test("importing again adds what an earlier import lost, and not what the cook took off", async () => {
  const kitchen = testKitchen();
  const kept = async () => {
    assert.ok((await upload(kitchen, ["a.json", FULL]))[0].duplicate);
    const { recipe, favourite, rating } = await kitchen.call("recipe_get", { recipeId });
    return [recipe.categories, favourite, rating];
  };
  await upload(kitchen, ["a.json", PAPRIKA]);
  assert.equal(await kept(), [["Breads"], true, 4]);
  await kitchen.call("recipe_mark", { recipeId, favourite: false, rating: 0, categories: [] });
  assert.equal(await kept(), [undefined, false, null]);
});

test("other amounts or servings make another recipe, and another way of writing them does not", async () => {
  const kitchen = testKitchen();
  const salted = (amount) => ({ ...PAPRIKA, ingredients: `500 g flour\n${amount} tsp salt` });
  const all = [PAPRIKA, salted("12"), salted("1.2"), salted("1-2"), { ...PAPRIKA, servings: "6" }];
  const duplicates = async (recipes) => (await upload(kitchen, ["a.json", recipes])).map(({ duplicate }) => duplicate);
  assert.equal(await duplicates(all), [false, false, false, false, false]);
  const again = [...all, salted("½"), salted("1,2"), salted("1 – 2"), { ...PAPRIKA, servings: "" }];
  assert.equal(
    await duplicates(again),
    again.map(() => true),
  );
});

test("once its servings are set, a recipe no longer says that they are assumed", async () => {
  const { call } = testKitchen();
  const { recipe } = await call("recipe_import", { text: JSON.stringify({ ...PAPRIKA, servings: "" }) });
  assert.match(recipe.warnings[0], "assumed");
  assert.is((await call("recipe_save", { recipe: { ...recipe, servings: 2 } })).recipe.warnings, undefined);
});

test("it was last cooked when a real dinner of it was served, or else when its program says", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  const mealie = {
    name: DOUGH.title,
    slug: "a",
    lastMade: "2026-05-01",
    recipeIngredient: ["100 g butter"],
    recipeInstructions: ["Melt the butter."],
  };
  await upload(kitchen, ["a.json", mealie]);
  for (const [rehearsal, outcome] of [
    [true, "served"],
    [false, "abandoned"],
  ]) {
    const { sessionId } = await call("cook_plan", { dishes: [recipeId], rehearsal });
    await call("cook_end", { sessionId, outcome });
  }
  const before = await call("recipe_get", { recipeId });
  assert.equal([before.lastCookedAt, before.cookings], ["2026-05-01", []]);

  await call("cook_plan", { dishes: [recipeId], servings: 6, serveAt: kitchen.inMinutes(30) });
  await call("cook_substitute", { ingredient: "butter", with: "olive oil" });
  kitchen.wait(40);
  await call("cook_end", { outcome: "served" });
  const { lastCookedAt, timesCooked, cookings } = await call("recipe_get", { recipeId });
  assert.equal([lastCookedAt, timesCooked], [kitchen.inMinutes(0), 1]);
  const [{ servings, lateSeconds, substitutes }] = cookings;
  assert.equal([servings, lateSeconds, substitutes], [6, 600, [{ for: "butter", used: "olive oil" }]]);
});

async function stateOf({ call }, ids, householdId) {
  const found = await Promise.all(ids.map((recipeId) => call("recipe_get", { recipeId, householdId })));
  return found.map(({ recipe, origin, favourite, rating, note, uses }) => ({
    recipe,
    origin,
    favourite,
    rating,
    note,
    uses,
  }));
}

for (const format of ["json-ld", "cooklang"]) {
  test(`a whole collection goes into one ${format} archive, and comes back the same`, async () => {
    const [from, to] = [testKitchen(), testKitchen()];
    await linkedPizza(from);
    await from.call("recipe_mark", { recipeId: "pantry-bowl", favourite: true });
    await from.call("recipe_mark", { recipeId: "roast-turkey", addTags: ["ours"] });
    const files = exportedFiles(exportableRecipes(from.service.read("home")), format);
    await upload(to, ["all.zip", await buffer(await archiveOf(files, new Date(from.now())))]);
    const ids = ["margherita", recipeId, "pantry-bowl", "roast-turkey"];
    assert.equal(await stateOf(to, ids), await stateOf(from, ids));
  });

  test(`in a household that has another dough, a ${format} pizza keeps its own, even if its file was edited`, async () => {
    const [from, to] = [testKitchen(), testKitchen()];
    await linkedPizza(from);
    await from.call("recipe_mark", { recipeId: "margherita", rating: 5 });
    await to.call("recipe_save", { recipe: { ...DOUGH, ingredients: ["1 kg spelt"] } });
    const { text } = await from.call("recipe_export", { recipeId: "margherita", format });
    await to.call("recipe_import", { text: text.replace("Bake at 250", "Bake at 230") });
    const { wholeIngredientLines, rating, recipe } = await to.call("recipe_get", { recipeId: "margherita" });
    assert.equal([wholeIngredientLines[0], rating, recipe.steps.at(-1).ovenCelsius], ["250 g flour", 5, 230]);
  });
}

const SIGNS = [
  "<b>",
  "<hot>",
  "&amp;",
  ";",
  ", ",
  '"',
  "\\",
  "--",
  "[-",
  "-]",
  "@a{1}",
  "#r/4",
  "~{",
  ": ",
  "\n",
  "e\u0301",
  "\u2028",
  "🌶",
  "---",
  "= ",
  "stir",
  " ",
];
const odd = (start) =>
  fc.array(fc.constantFrom(...SIGNS), { maxLength: 5 }).map((signs) => `${start} ${signs.join("")}.`);
const some = (start) => fc.array(odd(start), { maxLength: 2 });
const maybe = (value) => fc.option(value, { nil: undefined });

test("any recipe, with its marks, links and corrections, is exported and imported unchanged", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  let run = 0;
  const recipes = fc.record({
    id: fc.constant("dish"),
    title: odd("Pizza"),
    description: maybe(odd("Nice")),
    servings: fc.constantFrom(1, 2.5, 12),
    totalSeconds: fc.constantFrom(null, 0, 3725),
    tags: some("tag"),
    categories: some("Shelf"),
    notes: some("Keep"),
    makes: maybe(odd("2 pies")),
    nutrition: fc.array(fc.record({ name: fc.constantFrom("Fat", "", "Iron"), amount: odd("2 g") }), { maxLength: 2 }),
    ingredients: some("2 eggs,").map((lines) => ["1 batch dough", ...lines]),
    instructions: some("Stir").map((more) => [...PIZZA.instructions, ...more]),
  });
  const marks = fc.record({ favourite: fc.boolean(), rating: fc.constantFrom(0, 0.5, 4), note: maybe(odd("Mine")) });
  const property = fc.asyncProperty(
    recipes,
    marks,
    fc.boolean(),
    fc.nat(9000),
    async (recipe, said, isLinked, seconds) => {
      const dish = { recipeId: "dish", householdId: `from-${++run}` };
      const { householdId } = dish;
      await call("recipe_save", { recipe: DOUGH, householdId });
      const saved = await call("recipe_save", { recipe, householdId });
      await call("recipe_correct", { ...dish, step: saved.recipe.steps[0].id, set: { seconds } });
      await call("recipe_mark", { ...dish, ...said });
      if (isLinked) await call("recipe_link", { ...dish, ingredient: 0, to: recipeId });
      const ids = isLinked ? ["dish", recipeId] : ["dish"];
      for (const format of ["json-ld", "cooklang"]) {
        const { text } = await call("recipe_export", { ...dish, format });
        await call("recipe_import", { text, householdId: `${format}-${run}` });
        assert.equal(await stateOf(kitchen, ids, `${format}-${run}`), await stateOf(kitchen, ids, householdId));
      }
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 15 });
});

test.run();
