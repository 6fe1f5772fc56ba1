import { foodKey } from "@potwatch/food";
import { needsOf, shortfall } from "@potwatch/household";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DEFAULT_HOUSEHOLD, listRecipes } from "../index.ts";
import { testKitchen } from "../testing/kitchen.ts";

/** A household that wants to cook one recipe for each list of lines. */
async function shopping(...recipes: string[][]) {
  const { call } = testKitchen();
  const meals = [];
  for (const [at, recipeIngredient] of recipes.entries()) {
    const page = { "@type": "Recipe", name: `Dish ${at}`, recipeIngredient, recipeInstructions: ["Mix everything."] };
    meals.push({ recipeId: (await call("recipe_import", { text: JSON.stringify(page) })).recipeId });
  }
  const items = async () => (await call("shop_list_build", { meals })).items;
  const texts = async () => (await items()).map(({ text }) => text).sort();
  const buyAll = async () => {
    await call("shop_list_change", { tick: (await items()).map(({ name }) => name) });
    await call("shop_put_away");
  };
  return { call, meals, items, texts, buyAll };
}

test("a line is what a shop sells, and says what the recipes need", async () => {
  const { texts } = await shopping(
    ["10 tbsp chopped parsley", "2 tbsp lemon juice", "1 tsp lemon zest", "3 garlic cloves", "2 egg yolks"],
    ["1 tbsp parsley", "4 lime wedges", "1 egg", "1 (14.5 oz) can black beans", "1 tsp capers (optional)"],
  );
  assert.equal(await texts(), [
    "1 bunch parsley (⅔ cup needed)",
    "1 can black beans (14½ oz needed)",
    "1 head garlic (3 cloves needed)",
    "1 jar capers (1 tsp needed; optional)",
    "1 lemon (2 tbsp lemon juice and 1 tsp lemon zest needed)",
    "1 lime (4 wedges needed)",
    "3 eggs (2 egg yolks and 1 egg needed)",
  ]);
});

test("turns of phrase and advice do not end up in a line", async () => {
  const { items } = await shopping([
    ...["2 ripe but still firm pears", "A tiny bit of cinnamon", "Paprika, a sprinkle", "2 x 5oz cod fillets"],
    ...["2 tbsp oil, vegetable", "2 tbsp olive oil", "any remaining pear slices", "reduce the flour by 1/4 cup"],
  ]);
  const keys = (names: string[]) => names.map(foodKey).sort();
  assert.equal(
    keys((await items()).map(({ name }) => name)),
    keys(["pears", "cinnamon", "paprika", "cod", "vegetable oil", "olive oil"]),
  );
});

test("rice that is served cooked is bought dry, with the other rice", async () => {
  const { texts } = await shopping(["500 g cooked rice"], ["300 g rice"]);
  assert.equal(await texts(), ["500 g rice"]);
});

test("gluten-free flour is a line of its own", async () => {
  const { texts } = await shopping(["200 g flour (gluten-free)", "100 g flour"]);
  assert.equal(await texts(), ["1 bag flour (100 g needed)", "1 bag gluten-free flour (200 g needed)"]);
});

test("what the recipe makes stays off, and what it is made of is bought", async () => {
  const { items } = await shopping([
    ...["2 tbsp pan drippings", "1 cup reserved pasta water", "1 of the following", "4 tbsp ranch dressing"],
    ...["1 tbsp soy sauce", "Toppings: feta, chives", "For the ranch dressing:", "100 g yogurt", "1 tsp dried dill"],
    ...["For the sauce:", "1 tbsp honey", "1 tbsp mustard"],
  ]);
  const names = (await items()).map(({ name }) => name).sort();
  assert.equal(names, ["chives", "dried dill", "feta", "honey", "mustard", "soy sauce", "yogurt"]);
});

test("salt stands once, and not at all where it is always there", async () => {
  const { call, items } = await shopping(["salt and pepper", "1 tsp kosher salt"], ["a pinch of sea salt"]);
  assert.equal((await items()).map(({ name }) => name).sort(), ["pepper", "salt"]);
  await call("pantry_upsert", { items: [{ name: "salt", quantity: 1, unit: "pack", staple: true }] });
  assert.equal(
    (await items()).map(({ name }) => name),
    ["pepper"],
  );
});

test("salt is to be looked for, unless it was typed", async () => {
  const { call, items } = await shopping(["1 tsp salt", "1 tsp cumin"]);
  await items();
  assert.match((await call("shop_list_get")).text, /cumin.*\n\nCheck that you have\n- 1 pack salt/);
  assert.not.match((await call("shop_list_change", { add: [{ name: "salt" }] })).text, "Check that");
});

test("plain butter joins the unsalted, and salted butter does not", async () => {
  const { texts } = await shopping(["49 g butter", "2 tbsp salted butter"], ["100 g unsalted butter"]);
  assert.equal(await texts(), ["1 pack salted butter (2 tbsp needed)", "150 g unsalted butter"]);
});

test("a line that is loosely written is bought as it was meant", async () => {
  const rows = [
    ["1 case of silken tofu", "1 pack silken tofu"],
    ["your choice of naan or rice", "1 pack naan or rice"],
    ["to your taste oyster sauce", "1 bottle oyster sauce"],
    ["750 g chicken (thighs and breast), cubed", "750 g chicken thighs and breast"],
    ["4 boneless (skinless pork chops, trimmed)", "4 boneless skinless pork chops"],
    ["1 Bosc or other pear", "1 Bosc pear"],
    ["1 kg lau (bottle gourd, sliced)", "1 kg lau (bottle gourd)"],
    ["2-21/2 pounds ground lamb", "2½ lb ground lamb"],
    ["3 ears of corn", "3 corn cobs"],
    ["1 (15.5 oz) can chickpeas", "1 can chickpeas (15½ oz needed)"],
    ["2 cups turkey or chicken broth", "1 carton turkey broth or chicken broth (2 cups needed)"],
    ["1 tsp each paprika, dried sage", "1 jar paprika (1 tsp needed)", "1 jar dried sage (1 tsp needed)"],
    ["1 cup 2 sticks salted butter", "1 pack salted butter (1 cup needed)"],
    ["4 fillets haddock", "4 haddock fillets"],
    ["2 tbsp 2% milk", "1 bottle 2% milk (2 tbsp needed)"],
    ["All of the above"],
  ];
  const { texts } = await shopping(rows.map(([line = ""]) => line));
  assert.equal(await texts(), rows.flatMap(([, ...bought]) => bought).sort());
});

test("a choice is one line, which either food meets", async () => {
  const { call, texts } = await shopping(["2 tbsp butter or oil"]);
  assert.equal(await texts(), ["1 pack butter or oil (2 tbsp needed)"]);
  await call("pantry_upsert", { items: [{ name: "olive oil", quantity: 100, unit: "ml" }] });
  assert.equal(await texts(), []);
});

test("plain oil is not bought as peanut oil, and a remark's allergen reaches the list", async () => {
  const { items } = await shopping(["1 tbsp oil"], ["1 tbsp peanut oil"]);
  assert.is((await items()).length, 2);
  const remarked = await shopping(["3 tbsp vegetable oil, preferably peanut"]);
  await remarked.call("prefs_set", { allergies: ["peanuts"] });
  assert.match((await remarked.items())[0].warning, /peanut/);
  const { conflicts } = await remarked.call("recipe_get", remarked.meals[0]);
  assert.equal(
    conflicts.map(({ kind }) => kind),
    ["allergy"],
  );
});

test("what was bought covers the meal, and cooking leaves a bottle less three spoons", async () => {
  const lines = ["3 tbsp vegetable oil", "3 tbsp lemon juice", "1 tbsp lemon zest", "4 cardamom pods", "1 cup zorblax"];
  const { call, meals, texts, buyAll } = await shopping(lines);
  await buyAll();
  assert.equal(await texts(), []);
  await call("cook_plan", { dishes: meals });
  await call("cook_end", { outcome: "served" });
  const { items } = await call("pantry_query", { q: "oil" });
  assert.equal([Math.round(items[0].quantity), items[0].unit], [456, "milliliter"]);
});

test("the built-in recipes' lines keep their names and amounts, alone and together", () => {
  const recipes = listRecipes(testKitchen().service.read(DEFAULT_HOUSEHOLD));
  for (const some of [recipes, ...recipes.map((recipe) => [recipe])]) {
    const meals = some.map((recipe) => ({ date: "", title: "", ingredients: needsOf(recipe, recipe.servings) }));
    const foods = some.flatMap(({ ingredients }) => ingredients.map(({ name }) => foodKey(name)));
    const lines = shortfall(meals, new Map());
    assert.equal(
      lines.map(({ name }) => foodKey(name)).sort(),
      [...new Set(foods)].filter((food) => food !== "water").sort(),
    );
    assert.equal(
      lines.filter(({ more, parts }) => more || parts),
      [],
    );
  }
});

test.run();
