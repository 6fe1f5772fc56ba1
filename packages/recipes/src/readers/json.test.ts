import { test } from "uvu";
import * as assert from "uvu/assert";
import { faultIn, recipeIn, results, SOUP, soupNode, wording } from "./testing/files.ts";

const PARTS = [
  { quantity: 2, unit: null, food: { name: "leek", plural_name: "leeks" }, note: "sliced" },
  { quantity: 1, unit: null, food: null, note: "1½ tbsp butter" },
  { quantity: 0.5, unit: { name: "l" }, food: { name: "stock" }, note: "" },
];

test("Mealie's export is read, whether or not it has parsed a line", () => {
  const mealie = {
    name: SOUP.title,
    recipe_servings: 2,
    prep_time: "5 minutes",
    perform_time: "30 minutes",
    recipe_ingredient: PARTS,
    recipe_instructions: SOUP.instructions.map((text) => ({ title: "Soup", text })),
    notes: [{ title: "Storage", text: "Two days." }],
  };
  const recipe = recipeIn("a.json", mealie);
  assert.equal(wording(recipe), SOUP);
  assert.equal(recipe.notes, ["Storage: Two days."]);
  assert.equal(recipeIn("a.json", JSON.stringify(mealie).replace(/:([\d.]+)/g, ':"$1"')), recipe);
});

test("a page of Mealie's API gives each of its recipes", () => {
  const items = ["A", "B"].map((name) => ({ name, slug: name, recipeIngredient: [], recipeInstructions: ["Stir."] }));
  assert.equal(
    results("a.json", { items }).map(({ file, recipe }) => [file, recipe.title]),
    [
      ["a.json#1", "A"],
      ["a.json#2", "B"],
    ],
  );
});

test("Mealie's backup is put together from its tables", () => {
  const recipe = recipeIn("database.json", {
    recipes: [{ id: 1, name: "Rice" }],
    recipes_ingredients: [{ recipe_id: 1, quantity: 0.3333, unit_id: 7, food_id: 8 }],
    ingredient_units: [{ id: 7, name: "cup" }],
    ingredient_foods: [{ id: 8, name: "rice" }],
    recipe_instructions: [
      { recipe_id: 1, position: 1, text: "Simmer." },
      { recipe_id: 1, position: 0, text: "Rinse." },
    ],
    tags: [{ id: 3, name: "Sides" }],
    recipes_to_tags: [{ recipe_id: 1, tag_id: 3 }],
  });
  assert.equal(
    [recipe.ingredients[0].text, recipe.instructions, recipe.tags],
    ["1/3 cup rice", ["Rinse.", "Simmer."], ["side"]],
  );
});

test("Tandoor's steps have their templates filled, and its headers are not ingredients", () => {
  const ingredients = [
    { amount: "200.000", unit: { name: "g" }, food: { name: "rice" } },
    { is_header: true, note: "To season" },
    { no_amount: true, amount: 1, food: { name: "salt" } },
    { amount: "1/2", food: { name: "lime" } },
  ];
  const instruction = "Simmer {{ ingredients[0] }} in {{ scale(400) }} ml of water.\n\n### Source\nA tin";
  const recipe = recipeIn("recipe.json", {
    name: "Rice",
    servings: 1,
    working_time: 5,
    waiting_time: 15,
    steps: [{ instruction, ingredients }],
  });
  assert.equal(wording(recipe), {
    title: "Rice",
    servings: 1,
    totalSeconds: 1200,
    ingredients: ["200 g rice", "salt", "1/2 lime"],
    instructions: ["Simmer 200 g rice in 400 ml of water."],
  });
  assert.match(recipe.warnings[0], "no one has set a number");
});

test("Paprika's fields are read as typed text", () => {
  const recipe = recipeIn("a.json", {
    name: SOUP.title,
    servings: "Serves 2",
    total_time: "35 mins",
    ingredients: `Soup:\n${SOUP.ingredients.join("\n").replace("stock", "[recipe:stock]")}`,
    directions: `1. ${SOUP.instructions[0]}\n[photo:1]\n2. ${SOUP.instructions[1]}`,
  });
  assert.equal(wording(recipe), SOUP);
});

test("schema.org JSON is read with or without its type, and with a stray comma", () => {
  assert.equal(wording(recipeIn("recipe.json", soupNode())), SOUP);
  assert.equal(wording(recipeIn("recipe.json", soupNode({ "@type": undefined }))), SOUP);
  assert.equal(wording(recipeIn("recipe.json", JSON.stringify(soupNode()).replace(/}$/, ",}"))), SOUP);
});

test("Potwatch's own recipe keeps its steps, and a fault in one is named", () => {
  const own = (seconds) => ({ title: "Tea", steps: [{ text: "Steep", seconds }] });
  assert.is(recipeIn("a.json", own(240)).steps[0].seconds, 240);
  assert.match(faultIn("a.json", own("long")), "steps.0.seconds");
});

test("a backslash in a fraction is refused, and never makes twelve of a half", () => {
  const json = JSON.stringify(soupNode({ recipeIngredient: ["HALF cup milk"] })).replace("HALF", "1\\2");
  assert.match(faultIn("a.json", json), "damaged");
});

test("JSON that is cut short is refused rather than mended, and other JSON says what is read", () => {
  assert.match(faultIn("a.json", JSON.stringify(soupNode()).slice(0, -30)), "cut short");
  assert.match(faultIn("a.json", { stock: [] }), /No recipe.*Mealie/);
});

test.run();
