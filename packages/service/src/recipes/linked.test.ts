import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { DOUGH, linkedPizza, PIZZA, upload } from "./testing/pizza.ts";

const recipeId = "margherita";
const method = (recipe) => recipe.instructions.join("\n\n");

async function shopping({ call }, servings = 2) {
  const { items } = await call("shop_list_build", { meals: [{ recipeId, servings }] });
  return Object.fromEntries(items.map(({ name, quantity }) => [name, quantity]));
}

test("a linked line is shopped for as what is in it, scaled with the dish", async () => {
  const kitchen = testKitchen();
  assert.match((await linkedPizza(kitchen)).speech, "0.5 batches of Pizza dough");
  const list = await shopping(kitchen, 8);
  assert.equal([list.flour, list.passata], [1000, 800]);
  assert.not.match(Object.keys(list).join(), "dough");
});

test("the dough is ready before the step that uses it, and the sauce need not wait", async () => {
  const kitchen = testKitchen();
  await linkedPizza(kitchen);
  const { steps } = await kitchen.call("cook_plan", { dishes: [recipeId] });
  const step = (words) => steps.find(({ text }) => text.includes(words));
  assert.match(step("Knead").text, "(For the Pizza dough.)");
  assert.ok(step("rise").end <= step("Roll out").start);
  assert.is(step("Simmer").status, "ready");
});

test("an allergen in the recipe that is used is found", async () => {
  const kitchen = testKitchen();
  await kitchen.call("prefs_set", { allergies: ["sesame"] });
  await linkedPizza(kitchen);
  await kitchen.call("recipe_save", {
    recipe: { ...DOUGH, id: "pizza-dough", ingredients: [...DOUGH.ingredients, "1 tbsp tahini"] },
  });
  const { conflicts } = await kitchen.call("recipe_get", { recipeId });
  assert.equal([conflicts[0].kind, conflicts[0].ingredients], ["allergy", ["tahini"]]);
});

test("a link outlives edits that leave it out, a new title and a new reading, until the cook unlinks it", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  await linkedPizza(kitchen);
  await call("recipe_save", { recipe: { ...DOUGH, id: "pizza-dough", title: "Base" } });
  await call("recipe_save", {
    recipe: { ...PIZZA, id: recipeId, ingredients: ["2 batch pizza dough", "200 g passata"] },
  });
  await call("recipe_reread", { recipeId });
  assert.equal((await call("recipe_get", { recipeId })).uses, [
    { ingredient: 0, recipeId: "pizza-dough", title: "Base", times: 2 },
  ]);
  assert.equal((await call("recipe_link", { recipeId, ingredient: 0 })).uses, []);
  assert.not.ok((await shopping(kitchen)).flour);
});

test("a circle is refused, as is a line that cannot be told", async () => {
  const kitchen = testKitchen();
  await linkedPizza(kitchen);
  const why = async (input) =>
    (await kitchen.refusal("recipe_link", { recipeId: "pizza-dough", to: recipeId, ...input })).message;
  assert.match(await why({ ingredient: "yeast" }), "Margherita already uses Pizza dough");
  assert.match(await why({ ingredient: "yeast", to: "pizza-dough" }), "cannot use itself");
  assert.match(await why({ ingredient: "00" }), "several lines");
  assert.match(await why({ ingredient: 3 }), "no ingredient");
});

test("a removed recipe is missed aloud, stays on the list by name, and is linked again when it is back", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  await linkedPizza(kitchen);
  const removed = await call("recipe_remove", { recipeId: "pizza-dough" });
  assert.match(removed.speech, "Margherita used it");
  assert.match((await call("cook_plan", { dishes: [recipeId] })).speech, '"Pizza dough", which was not found');
  assert.match(Object.keys(await shopping(kitchen)).join(), "dough");
  await call("recipe_save", { recipe: removed.recipe });
  assert.is((await shopping(kitchen)).flour, 250);
});

test("a planned meal's list follows the dough as it changes, goes and comes back", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  await linkedPizza(kitchen);
  const { meals } = await call("meal_plan", { days: 1 });
  await call("meal_change", { date: meals[0].date, action: "swap", recipeId });
  const listed = async () => (await call("shop_list_build")).items.map(({ name }) => name).join();
  const spelt = { ...DOUGH, ingredients: ["500 g spelt flour"] };
  await call("recipe_save", { recipe: { ...spelt, id: "pizza-dough" } });
  assert.match(await listed(), "spelt");
  await call("recipe_remove", { recipeId: "pizza-dough" });
  assert.not.match(await listed(), "spelt");
  await call("recipe_save", { recipe: spelt });
  assert.match(await listed(), "spelt");
  await call("recipe_remove", { recipeId: "pizza-dough" });
  await upload(kitchen, ["a.json", DOUGH]);
  assert.match(await listed(), "yeast");
});

const mealie = (id, { title, servings, ingredients, instructions }, ...more) => ({
  id,
  name: title,
  slug: id,
  recipeServings: servings,
  recipeIngredient: [...ingredients.map((note) => ({ note, quantity: 0 })), ...more],
  recipeInstructions: instructions.map((text) => ({ text })),
});
const tandoor = (id, recipe, ...ingredients) => ({
  id,
  name: recipe.title,
  servings: recipe.servings,
  working_time: 0,
  steps: [
    {
      instruction: method(recipe),
      ingredients: [...recipe.ingredients.map((name) => ({ food: { name } })), ...ingredients],
    },
  ],
});
const paprika = (recipe, ...lines) => ({
  name: recipe.title,
  servings: String(recipe.servings),
  ingredients: [...recipe.ingredients, ...lines].join("\n"),
  directions: method(recipe),
});
const nextcloud = (id, recipe, ...lines) => ({
  "@type": "Recipe",
  id,
  name: recipe.title,
  recipeYield: recipe.servings,
  recipeIngredient: [...recipe.ingredients, ...lines],
  recipeInstructions: recipe.instructions,
});
const TOP = { ...PIZZA, ingredients: ["200 g passata"] };
const withStep = (recipe, step) => ({ ...recipe, steps: [{ instruction: "", ...step }, ...recipe.steps] });
const { servings: _, ...doughAsStep } = tandoor(7, DOUGH);
const json = (pizza, dough) => [
  ["a.json", pizza],
  ["b.json", dough],
];

const PAIRS = {
  "Mealie's referenced recipe": [
    1000,
    json(mealie("p", TOP, { quantity: 2, referencedRecipe: mealie("d", DOUGH) }), mealie("d", DOUGH)),
  ],
  "Mealie's referenced id": [
    250,
    json(mealie("p", TOP, { quantity: 0.5, referenced_recipe_id: "d1" }), mealie("d-1", DOUGH)),
  ],
  "Tandoor's step recipe": [
    500,
    json(withStep(tandoor(1, TOP), { step_recipe: 7, step_recipe_data: doughAsStep }), tandoor(7, DOUGH)),
  ],
  "Tandoor's food recipe": [
    500,
    json(
      tandoor(1, TOP, { amount: 1, food: { name: "base", recipe: { id: 7, name: "Pizza dough" } } }),
      tandoor(undefined, DOUGH),
    ),
  ],
  "Paprika's link": [250, json(paprika(TOP, "2 servings [recipe:Pizza dough]"), paprika(DOUGH))],
  "Nextcloud's number": [500, json(nextcloud("3", TOP, "1 #r/41"), nextcloud("41", DOUGH))],
  "Cooklang's reference": [
    250,
    [
      [
        "Margherita.cook",
        ">> servings: 2\nRoll out the @./bases/Pizza dough{2%servings}.\n\nSpread with @passata{200%g}.",
      ],
      ["Pizza dough.cook", ">> servings: 4\nKnead @flour{500%g} with @water{300%ml}."],
    ],
  ],
};

for (const [name, [flour, files]] of Object.entries(PAIRS)) {
  test(`${name} is kept, whichever recipe is imported first, and a second import adds nothing`, async () => {
    for (const order of [files, files.toReversed()]) {
      const kitchen = testKitchen();
      await upload(kitchen, ...order);
      const list = await shopping(kitchen);
      assert.equal([list.flour, /dough|base|#|recipe/i.test(Object.keys(list).join())], [flour, false]);
      const { recipe, uses } = await kitchen.call("recipe_get", { recipeId });
      assert.equal(
        [uses[0].recipeId, recipe.ingredients.some(({ text }) => /[#[]/.test(text))],
        ["pizza-dough", false],
      );
      assert.is((await kitchen.call("recipe_get", { recipeId: "pizza-dough" })).recipe.servings, 4);
      const before = kitchen.service.log.events.lastPosition();
      await upload(kitchen, ...order);
      assert.is(kitchen.service.log.events.lastPosition(), before);
    }
  });
}

test("a recipe that only shares the title gives way to the one that the program meant", async () => {
  const kitchen = testKitchen();
  await kitchen.call("recipe_save", { recipe: { ...DOUGH, ingredients: ["1 kg spelt"] } });
  const line = { quantity: 1, referencedRecipe: { id: "d", name: "Pizza dough" } };
  await upload(kitchen, ["a.json", mealie("p", TOP, line)], ["b.json", mealie("d", DOUGH)]);
  assert.is((await shopping(kitchen)).flour, 500);
});

test("a recipe that came inside another is reported as new at its own turn", async () => {
  const outcomes = await upload(testKitchen(), [
    "all.json",
    PAIRS["Mealie's referenced recipe"][1].map(([, recipe]) => recipe),
  ]);
  assert.equal(
    outcomes.map(({ duplicate }) => duplicate),
    [false, false],
  );
});

test("imported recipes that use each other are planned, with a word about the circle", async () => {
  const kitchen = testKitchen();
  await upload(kitchen, ["a.json", [paprika(TOP, "[recipe:Pizza dough]"), paprika(DOUGH, "[recipe:Margherita]")]]);
  assert.match((await kitchen.call("cook_plan", { dishes: [recipeId] })).speech, "refers back");
});

test("a recipe to serve it with is remembered, and not shopped for", async () => {
  const kitchen = testKitchen();
  const served = { ...TOP, instructions: ["Simmer the passata.", "Serve with [recipe:Pizza dough]."] };
  await upload(kitchen, ["a.json", [paprika(served), paprika(DOUGH)]]);
  const { recipe } = await kitchen.call("recipe_get", { recipeId });
  assert.equal([recipe.related[0].id, recipe.instructions[1]], ["pizza-dough", "Serve with Pizza dough."]);
  assert.equal(await shopping(kitchen), { passata: 200 });
});

test("an answer about the dough reaches a dinner of the pizza", async () => {
  const kitchen = testKitchen();
  await linkedPizza(kitchen);
  const instructions = ["Knead the flour, water and yeast for 10 minutes.", "Bake for 20 minutes."];
  await kitchen.call("recipe_save", { recipe: { ...DOUGH, id: "pizza-dough", instructions } });
  const { recipeQuestions } = await kitchen.call("cook_plan", { dishes: [recipeId] });
  const asked = recipeQuestions.find((each) => each.recipeId === "pizza-dough");
  const answered = await kitchen.call("recipe_answer", {
    recipeId: "pizza-dough",
    question: asked.id,
    answer: "240 C",
  });
  assert.is(answered.replanned, 1);
});

test.run();
