import { test } from "uvu";
import * as assert from "uvu/assert";
import { listRecipes } from "../index.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { SOUP } from "./testing/samples.ts";

const idsFound = async ({ call }, input) =>
  (await call("recipe_search", input)).recipes.map(({ recipeId }) => recipeId);

test("a search forgives slips, accents, plurals and British names", async () => {
  const kitchen = testKitchen();
  const best = { "pantry bowl": "pantry-bowl", shakshouka: "shakshuka", "MUSHROM risoto": "mushroom-risotto" };
  for (const [query, id] of Object.entries({
    ...best,
    brówny: "chocolate-brownies",
    "a trifle for Sunday": "raspberry-trifle",
  })) {
    assert.is((await idsFound(kitchen, { query }))[0], id, query);
  }
  assert.ok((await idsFound(kitchen, { query: "courgettes" })).includes("pantry-bowl"));
  assert.not((await idsFound(kitchen, { query: "beef" })).includes("beet-salad"));
  assert.match((await kitchen.call("recipe_search", { query: "qqqzzz" })).speech, "No recipe");
});

test("the index follows imports, edits and removals, in their household alone", async () => {
  const kitchen = testKitchen();
  const { recipeId, recipe } = await kitchen.call("recipe_import", { text: SOUP });
  assert.equal(await idsFound(kitchen, { query: "tahini", own: true }), [recipeId]);
  assert.equal(await idsFound(kitchen, { query: "tahini", own: true, householdId: "next-door" }), []);
  await kitchen.call("recipe_save", { recipe: { ...recipe, title: "Zuppa", tags: ["Lunchbox"] } });
  assert.equal(await idsFound(kitchen, { query: "zuppa" }), [recipeId]);
  assert.equal(await idsFound(kitchen, { tag: "LUNCHBOX" }), [recipeId]);
  assert.is((await idsFound(kitchen, {}))[0], recipeId);
  await kitchen.call("recipe_remove", { recipeId });
  assert.equal(await idsFound(kitchen, { query: "zuppa" }), []);
});

test("the pages of a list hold every recipe once", async () => {
  const { call, service } = testKitchen();
  const seen = [];
  for (let offset = 0; offset !== null; ) {
    const page = await call("recipe_search", { limit: 7, offset });
    seen.push(...page.recipes.map(({ recipeId }) => recipeId));
    offset = page.nextOffset;
  }
  const all = listRecipes(service.read("home")).map(({ id }) => id);
  assert.equal(seen.sort(), all.sort());
});

const saver =
  ({ call }) =>
  async (title, ingredients, instructions = ["Simmer for 10 minutes."], more = {}) =>
    (await call("recipe_save", { recipe: { title, servings: 2, ingredients, instructions, ...more } })).recipeId;

test("a food finds that food, and any other match says that it is loose", async () => {
  const kitchen = testKitchen();
  const [save, search] = [saver(kitchen), (query) => kitchen.call("recipe_search", { query, own: true })];
  await save("Biryani", ["10 garlic pearls", "200 g rice"]);
  assert.equal((await search("pear")).recipes, []);
  const slip = await search("biriani");
  assert.equal([slip.loose, slip.recipes[0].looseMatch], [true, ["biryani"]]);
  assert.match(slip.speech, "No recipe matches exactly");
  await save("Pearl barley stew", ["200 g barley"]);
  await save("Crumble", ["4 pears"]);
  const { recipes, loose } = await search("pear");
  assert.equal(
    [loose, ...recipes.map(({ title, looseMatch }) => [title, looseMatch])],
    [false, ["Crumble", undefined], ["Pearl barley stew", ["pearl"]]],
  );
});

test("a search reaches the method and the notes, after the titles", async () => {
  const kitchen = testKitchen();
  const save = saver(kitchen);
  const bird = await save("Flat chicken", ["1 chicken"], ["Spatchcock the bird, and roast for 50 minutes."]);
  await save("Spatchcock quail", ["2 quail"]);
  const places = async (query) =>
    (await kitchen.call("recipe_search", { query, own: true })).recipes.map(({ foundIn }) => foundIn);
  assert.equal(await places("spatchcock"), ["title", "method"]);
  assert.equal(await places("chicken spatchcock"), ["method"]);
  await kitchen.call("recipe_mark", { recipeId: bird, note: "For the picnic" });
  assert.equal(await places("picnic"), ["notes"]);
  await kitchen.call("recipe_mark", { recipeId: bird, note: "" });
  assert.equal(await places("picnic"), []);
});

test("the time is that of the corrected steps, whatever the author says", async () => {
  const kitchen = testKitchen();
  const recipeId = await saver(kitchen)("Stew", ["1 onion"], undefined, { totalSeconds: 600 });
  assert.equal(await idsFound(kitchen, { own: true, maxMinutes: 30 }), [recipeId]);
  const [{ id: step }] = (await kitchen.call("recipe_get", { recipeId })).recipe.steps.slice(-1);
  await kitchen.call("recipe_correct", { recipeId, step, set: { seconds: 4800 } });
  assert.match((await kitchen.call("recipe_search", { own: true, maxMinutes: 30 })).speech, "ready in 30 minutes");
  const [card] = (await kitchen.call("recipe_search", { own: true })).recipes;
  assert.equal([card.totalSeconds, card.seconds], [600, 4800]);
});

test("the filter by time agrees with the time shown", async () => {
  const kitchen = testKitchen();
  const quick = await idsFound(kitchen, { maxMinutes: 35 });
  const { recipes } = await kitchen.call("recipe_search", {});
  assert.equal(
    quick,
    recipes.flatMap(({ recipeId, seconds }) => (Math.round(seconds / 60) <= 35 ? recipeId : [])),
  );
});

test("a diet is judged by the ingredients, and what cannot be judged is said", async () => {
  const kitchen = testKitchen();
  const save = saver(kitchen);
  await save("Dal", ["200 g lentils", "1 tsp zorblax"]);
  await save("Mystery", ["1 blorp", "2 glarbs", "3 snoofs"]);
  await save("Rice", ["200 g rice"]);
  await save("Greens", ["200 g kale", "1 tbsp fish sauce"], undefined, { tags: ["vegan"] });
  const { recipes } = await kitchen.call("recipe_search", { own: true, diet: "Vegan" });
  assert.equal(
    recipes.map(({ title, unchecked }) => [title, unchecked]),
    [
      ["Rice", undefined],
      ["Dal", ["zorblax"]],
    ],
  );
  await kitchen.call("prefs_set", { allergies: ["sesame"] });
  assert.equal(await idsFound(kitchen, { own: true, suitsHousehold: true, query: "dal" }), []);
  const refusal = await kitchen.service.call("recipe_search", { diet: "keto" }).catch((error) => error);
  assert.match(refusal.message, "cannot tell from the ingredients");
});

test("the pantry makes what it has enough of, and the list gets the rest", async () => {
  const kitchen = testKitchen();
  const save = saver(kitchen);
  await save("Omelette", ["3 eggs", "salt and pepper", "1 tbsp water", "chives (optional)"]);
  const recipeId = await save("Frittata", ["8 eggs", "1 leek"]);
  await kitchen.call("pantry_upsert", { items: [{ name: "eggs", quantity: 6, unit: "each" }] });
  assert.equal(await idsFound(kitchen, { own: true, fromPantry: true }), ["omelette"]);
  const { recipes } = await kitchen.call("recipe_search", { own: true, maxMissing: 2 });
  assert.equal(
    recipes.map(({ missing }) => missing.length),
    [0, 2],
  );
  await kitchen.call("shop_list_change", { add: [{ name: "foil" }] });
  const { items } = await kitchen.call("shop_list_change", { addRecipe: { recipeId } });
  assert.equal(items.map(({ quantity }) => quantity ?? 0).sort(), [0, 1, 2]);
});

test.run();
