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

test.run();
