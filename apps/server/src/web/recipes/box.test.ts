import { test } from "uvu";
import * as assert from "uvu/assert";
import { SOUP } from "../../../../../packages/service/src/recipes/testing/samples.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

const TEA = { title: "Tea", servings: "1", ingredients: "250 ml water", method: "Boil the water for 3 minutes." };

async function withSoup(text = SOUP) {
  const { app, call } = testApp();
  const open = visitor(app);
  const { recipeId, recipe } = await call("recipe_import", { text });
  const own = async () => (await call("recipe_search", { own: true })).recipes;
  return { call, open, recipeId, recipe, own, soup: await open(`/recipes/${recipeId}`) };
}

test("saving twice makes one recipe, and a changed one of the same name asks", async () => {
  const { app, call } = testApp();
  const open = visitor(app);
  const save = async (words) => (await open("/new-recipe")).tap("Save", words);
  const count = async () => (await call("recipe_search", { own: true })).total;
  await save(TEA);
  await call("recipe_correct", { recipeId: "tea", step: "step-1", set: { seconds: 240 } });
  assert.equal([(await save(TEA)).notice, await count()], ["Tea is saved already.", 1]);
  const asked = await save({ ...TEA, ingredients: "300 ml water" });
  assert.match(asked.text("fieldset"), /Replace it.*Keep both/);
  await asked.tap("Save", { namesake: "replace" });
  assert.equal([(await open("/recipes/tea")).text(".recipe-ingredients"), await count()], ["300 ml water", 1]);
  await (await save(TEA)).tap("Save", { namesake: "both" });
  assert.is(await count(), 2);
});

test("servings are assumed until the cook gives a number, even the same one", async () => {
  for (const servings of ["4", "6"]) {
    const { soup } = await withSoup(SOUP.replace("Serves 2\n", ""));
    const reworded = await (await soup.follow("Edit")).tap("Save", { method: "Simmer the lentils for 20 minutes." });
    assert.match(reworded.text(), "4 is assumed");
    const set = await (await (await reworded.follow("Lentil soup")).follow("Edit")).tap("Save", { servings });
    assert.not.match(set.text(), "is assumed");
  }
});

test("a corrected time is the only one, on the step, the page and the card", async () => {
  const { call, open, recipeId, recipe } = await withSoup(SOUP.replace("20 minutes", "10 minutes"));
  const { id: step } = recipe.steps.find(({ text }) => text.includes("simmer"));
  const before = (await open("/recipes?show=own")).text(".box-facts");
  await call("recipe_correct", { recipeId, step, set: { seconds: 1500 } });
  const [page, box] = [await open(`/recipes/${recipeId}`), await open("/recipes?show=own")];
  assert.match(page.text(".recipe-method"), "simmer for 25 minutes");
  assert.not.match(page.text(".recipe-method"), "10 minutes");
  const minutesIn = (text) => Number(/\d+/.exec(text)[0]);
  assert.is(minutesIn(box.text(".box-facts")), minutesIn(before) + 15);
  assert.match(box.text(".box-facts"), page.text(".recipe-facts strong"));
});

test("the box filters, says what is loose or lacking, and keeps its filters from page to page", async () => {
  const { call, open, soup } = await withSoup();
  const box = await open("/recipes");
  assert.match((await box.tap("Search", { q: "lentl" })).text(), /No recipe has “lentl”.*Loose match: lentil/);
  await soup.tap("Favourite");
  assert.is((await box.tap("Search", { favourite: "on", diet: "vegan" })).text(".recipe-card strong"), "Lentil soup");
  assert.match((await box.tap("Search", { favourite: "on", minutes: "15" })).text(), "Clear the filters");
  await call("pantry_upsert", { items: [{ name: "red lentils", quantity: 1, unit: "kg" }] });
  assert.match((await box.tap("Yours", { pantry: "on" })).text(".recipe-card"), "Needs onion and tahini");
  const next = await (await box.tap("Search", { diet: "vegetarian" })).tap("Next");
  assert.is(next.text("[name=diet] [selected]"), "Vegetarian");
  assert.is((await open("/recipes?diet=keto&minutes=x&sort=__proto__")).status, 200);
});

test("a recipe is rated, tagged and noted in place, and a note from another device is not lost", async () => {
  const { call, recipeId, soup } = await withSoup();
  const rated = await soup.tap("4 stars");
  const tagged = await rated.tap("Save the tags", { tags: "Winter, soup" });
  await (await tagged.tap("Save the note", { note: "More <b>lemon</b>" })).tap("Save the tags", { tags: "soup" });
  const { rating, note, recipe } = await call("recipe_get", { recipeId });
  assert.equal([rating, note, recipe.tags], [4, "More <b>lemon</b>", ["soup"]]);
  const behind = await soup.tap("Save the note", { note: "Less salt" });
  assert.match(behind.text(".recipe-note"), /More <b>lemon<\/b>.*Less salt/);
  assert.is((await behind.tap("4 stars")).text(".star[aria-pressed=true]"), "");
});

test("one tap adds a recipe to tonight or to the list, and another takes it off the day", async () => {
  const { call, open, recipeId, soup } = await withSoup();
  const planned = await soup.tap("Tonight");
  assert.is((await call("meal_plan_get", {})).meals[0].recipeId, recipeId);
  assert.match((await open("/recipes/shakshuka")).text(".recipe-days"), /^Tonight ?Lentil soup/);
  await planned.tap("Tonight");
  assert.equal((await call("meal_plan_get", {})).meals, []);
  assert.match((await (await open(`${soup.path}?servings=4`)).tap("Add to list")).notice, "Added 3 things");
  assert.match((await call("shop_list_get", {})).text, "400 g");
});

test("it says when it was last cooked, and how that went", async () => {
  const { call, open, recipeId, soup } = await withSoup();
  await call("cook_plan", { dishes: [recipeId], servings: 3 });
  await call("cook_end", { outcome: "served" });
  assert.match((await open(soup.path)).text(), "Last cooked today: served 3");
});

test("a line is linked to a recipe, and each leads to the other", async () => {
  const { call, soup } = await withSoup();
  await call("recipe_save", {
    recipe: { title: "Tahini", ingredients: ["100 g sesame"], instructions: ["Blend it."] },
  });
  const offers = await (await soup.follow("Link a line")).follow("2 tbsp tahini");
  const tahini = await (await offers.tap("Link Tahini")).follow("2 tbsp tahini");
  assert.match(tahini.text(".recipe-related"), /Lentil soup ?Uses this recipe/);
});

test("a step is moved, the recipe is removed, and undoing that keeps the order", async () => {
  const { open, soup } = await withSoup();
  const moved = await (await soup.follow("Reorder")).tap("Move step 1 down");
  assert.is.not(moved.text(".recipe-method .grow"), soup.text(".recipe-method .grow"));
  const box = await moved.tap("Remove this recipe");
  assert.match((await open("/recipes")).text("#removed"), "Lentil soup");
  assert.is((await box.tap("Undo")).text(".recipe-method .grow"), moved.text(".recipe-method .grow"));
});

test("a third of a cake is said not to fit its tin", async () => {
  const { app, call } = testApp();
  const instructions = ["Pour into a 24 cm cake tin, and bake at 180C for 40 minutes."];
  await call("recipe_save", { recipe: { title: "Cake", servings: 12, ingredients: ["2 eggs"], instructions } });
  const text = async (servings) => (await visitor(app)(`/recipes/cake?servings=${servings}`)).text();
  assert.match(await text(4), /1 egg \(use about two thirds\).*60% as wide.*all of it, for 12/);
  assert.match(await text(24), "2 times as many tins");
  assert.not.match(await text(12), "the method names");
});

test.run();
