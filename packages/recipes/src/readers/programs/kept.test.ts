import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readRecipes } from "../collection.ts";
import { pageWith, recipeIn, results, SOUP, soupNode } from "../testing/files.ts";

const figures = ({ nutrition }) => nutrition?.map(({ name, amount }) => `${name}: ${amount}`);
const directions = SOUP.instructions.join("\n");

test("a page's categories, figures and readers' rating are kept, and that rating is not the household's", () => {
  const recipe = recipeIn(
    "a.html",
    pageWith(
      soupNode({
        recipeCategory: "Main Course, Soups",
        keywords: "winter",
        recipeYield: ["2", "2 bowls"],
        nutrition: { "@type": "NutritionInformation", calories: "210 kcal", fatContent: 9, sodiumContent: null },
        aggregateRating: { ratingValue: "9", bestRating: "10", ratingCount: "12" },
      }),
    ),
  );
  assert.equal(
    [recipe.categories, recipe.tags, recipe.makes],
    [["Main Course", "Soups"], ["main", "soups", "winter"], "2 bowls"],
  );
  assert.equal(figures(recipe), ["Calories: 210 kcal", "Fat: 9"]);
  assert.equal([recipe.source.rating, recipe.marks], [{ value: 4.5, count: 12 }, undefined]);
});

test("an amount in parts is read by its unit's code", () => {
  const recipeIngredient = [
    { "@type": "QuantitativeValue", value: 2, unitCode: "G21", name: "flour" },
    { "@type": "PropertyValue", value: "3/4", unitCode: "G25", name: "salt" },
    { "@type": "HowToSupply", name: "milk", requiredQuantity: { minValue: 200, maxValue: 250, unitCode: "MLT" } },
    { name: "eggs", value: { "@type": "QuantitativeValue", value: 3, unitCode: "C62" } },
    { "@type": "QuantitativeValue", value: "1/2", unitCode: "PTI", name: "cream" },
  ];
  assert.equal(
    recipeIn("a.json", soupNode({ recipeIngredient })).ingredients.map(({ quantity, quantityMax, unit, name }) => [
      quantity,
      quantityMax,
      unit,
      name,
    ]),
    [
      [2, null, "cup", "flour"],
      [0.75, null, "teaspoon", "salt"],
      [200, 250, "milliliter", "milk"],
      [3, null, null, "eggs"],
      [284, null, "milliliter", "cream"],
    ],
  );
});

test("words in angle brackets are the author's, and tags are not", () => {
  const recipeInstructions = ["<p>Fry <b>well <about 5 minutes>, then <x-tip a=1>stir</x-tip>.</p>"];
  assert.equal(recipeIn("a.json", soupNode({ recipeInstructions })).instructions, [
    "Fry well <about 5 minutes>, then stir.",
  ]);
});

test("Mealie: categories, tags, rating, comments, last made, figures and yield", () => {
  const recipe = recipeIn("a.json", {
    name: "Soup",
    slug: "soup",
    recipeServings: 4,
    recipeYieldQuantity: 1.5,
    recipeYield: "litres",
    recipeCategory: [{ name: "Soups, stews" }],
    tags: [{ name: "Quick" }],
    rating: 4,
    lastMade: "2026-05-01T18:00:00Z",
    comments: [{ text: "More pepper." }, { text: "Freezes well." }],
    nutrition: { calories: "200", sodiumContent: "640", fatContent: "" },
    recipeIngredient: [{ note: "2 leeks" }],
    recipeInstructions: [{ text: directions }],
  });
  assert.equal(
    [recipe.categories, recipe.tags, recipe.servings, recipe.makes],
    [["Soups, stews"], ["soups, stews", "quick"], 4, "1.5 litres"],
  );
  assert.equal(recipe.marks, { rating: 4, note: "More pepper.\n\nFreezes well.", lastMade: "2026-05-01T18:00:00Z" });
  assert.equal(figures(recipe), ["Calories: 200 kcal", "Sodium: 640 mg"]);
});

test("Mealie's backup: the same, with favourites and links, out of its tables", () => {
  const [{ recipe }] = results("database.json", {
    recipes: [
      { id: "a", name: "Soup" },
      { id: "b", name: "Stock" },
    ],
    recipes_ingredients: [
      { recipe_id: "a", quantity: 2, referenced_recipe_id: "b" },
      { recipe_id: "b", note: "1 onion" },
    ],
    recipe_instructions: [{ recipe_id: "a", text: directions }],
    categories: [{ id: "c", name: "Soups" }],
    recipes_to_categories: [{ recipe_id: "a", category_id: "c" }],
    recipe_nutrition: [{ recipe_id: "a", protein_content: "7" }],
    recipe_comments: [{ recipe_id: "a", text: "More pepper." }],
    users_to_recipes: [
      { recipe_id: "a", rating: 5, is_favorite: true },
      { recipe_id: "a", rating: 4 },
      { recipe_id: "a", rating: null },
    ],
    households_to_recipes: [{ recipe_id: "a", last_made: "2026-05-01 18:00:00.120000" }],
  });
  assert.equal([recipe.categories, figures(recipe)], [["Soups"], ["Protein: 7 g"]]);
  assert.equal(recipe.marks, { favourite: true, rating: 4.5, note: "More pepper.", lastMade: "2026-05-01" });
  assert.equal([recipe.ingredients[0].text, recipe.ingredients[0].recipe.key], ["2 Stock", "mealie:b"]);
});

const tandoor = (instruction, fields) =>
  recipeIn("a.json", {
    name: "Soup",
    servings: 2,
    steps: [{ instruction, ingredients: [{ amount: "200.000", unit: { name: "g" }, food: { name: "leeks" } }] }],
    ...fields,
  });

test("Tandoor: keywords, rating, last cooked, and figures in either of its forms", () => {
  const nutrition = { id: 3, calories: "210.0000", fats: "9.5000", source: "1 book" };
  const recipe = tandoor(directions, {
    keywords: [{ name: "Soups" }],
    rating: 3.5,
    last_cooked: "2026-05-01T18:00:00+02:00",
    nutrition,
  });
  assert.equal([recipe.tags, recipe.marks], [["soups"], { rating: 3.5, lastMade: "2026-05-01T18:00:00+02:00" }]);
  assert.equal(figures(recipe), ["Calories: 210 kcal", "Fat: 9.5 g"]);
  const properties = [{ property_amount: 7, property_type: { name: "Proteins", unit: "g" } }];
  assert.equal(figures(tandoor(directions, { properties })), ["Protein: 7 g"]);
  assert.is(figures(tandoor(directions, { nutrition: { calories: 0, fats: 0 } })), undefined);
});

test("Tandoor's templates are filled in, and its comments left out", () => {
  const typed =
    "Fry {{ingredients[0].amount}} g {{  ingredients[0].food }}{# not\nonions #} in {{ scale( 2 ) }} tbsp oil.";
  assert.equal(tandoor(typed).instructions, ["Fry 200 g leeks in 2 tbsp oil."]);
});

test("Paprika: categories, rating, favourite, notes and typed figures", () => {
  const recipe = recipeIn("a.json", {
    name: "Soup",
    ingredients: "2 leeks",
    directions,
    categories: ["Soups"],
    rating: 5,
    on_favorites: true,
    notes: "More pepper.",
    nutritional_info: "Calories: 210\nFat 9g\nPer bowl, without bread",
  });
  assert.equal(
    [recipe.categories, recipe.marks, recipe.notes],
    [["Soups"], { favourite: true, rating: 5 }, ["More pepper."]],
  );
  assert.equal(figures(recipe), ["Calories: 210", "Fat: 9g", ": Per bowl, without bread"]);
  assert.is(recipeIn("a.json", { name: "Soup", directions, rating: 0 }).marks, undefined);
});

test("Cooklang: what the front matter says", () => {
  const matter =
    "category: Soups\ntags: [hot; sour, quick]\nrating: 4/5\nfavorite: true\nlast made: 2026-05-01\nservings: 2\nyield: 500%ml\nnutrition:\n  calories: 210 kcal";
  const recipe = recipeIn("a.cook", `---\n${matter}\n---\nFry @leeks{2}.`);
  assert.equal(
    [recipe.categories, recipe.tags, recipe.servings, recipe.makes],
    [["Soups"], ["soups", "hot; sour", "quick"], 2, "500 ml"],
  );
  assert.equal(
    [recipe.marks, figures(recipe)],
    [{ favourite: true, rating: 4, lastMade: "2026-05-01" }, ["Calories: 210 kcal"]],
  );
});

test("an export is read inside a chat's code fence, or under a comment", () => {
  const json = JSON.stringify({ name: "<b>Soup</b>", directions, rating: 5 });
  for (const text of [`\`\`\`json\n${json}\n\`\`\`\n`, `// Exported today\n${json}`]) {
    const { title, marks } = recipeIn("", text);
    assert.equal([title, marks], ["Soup", { rating: 5 }]);
  }
});

const REAL = process.env.POTWATCH_TEST_EXPORTS ?? "";
const withRealExports = existsSync(REAL) ? test : test.skip;

withRealExports("the programs' own exports, in the folder that POTWATCH_TEST_EXPORTS names, read back", async () => {
  const filled = {
    "mealie.zip": ["categories", "tags", "nutrition"],
    "mealie-api/recipe.json": ["tags", "nutrition"],
    "mealie-api/recipe-v3.json": ["marks"],
    "nextcloud.zip": ["categories", "tags", "nutrition"],
    "paprika.zip": ["categories", "tags"],
    "tandoor.zip": ["tags"],
  };
  for (const [name, fields] of Object.entries(filled)) {
    const recipes = [];
    for await (const { recipe, error } of readRecipes({ name, bytes: readFileSync(join(REAL, name)) })) {
      assert.is(error, undefined, name);
      recipes.push(recipe);
    }
    for (const field of [...fields, "ingredients", "instructions"]) {
      assert.ok(
        recipes.some((recipe) => Object.keys(recipe[field] ?? {}).length > 0),
        `${name} has ${field}`,
      );
    }
  }
});

test.run();
