import { catalogue, menus, recipes, samplePantry } from "@potwatch/fixtures";
import { allergensOf, amountOf, convertAmount, findFood, parseUnit, standsFor } from "@potwatch/food";
import { completeRecipe, type Recipe, recipeInputSchema } from "@potwatch/recipes";
import { faults, parseMenu, planMenu } from "@potwatch/scheduler";
import { test } from "uvu";
import * as assert from "uvu/assert";

const KITCHEN = { cooks: 1, equipment: { burner: 4, microwave: 1 }, ovens: [{ shelves: 2, celsius: null }] };

const builtIn = recipes.map((recipe) => completeRecipe(recipeInputSchema.parse(recipe)));
const lines = builtIn.flatMap((recipe) => recipe.ingredients.map((line, at) => ({ ...line, recipe, at })));
const named = (found: typeof lines) => found.map(({ recipe, text }) => `${recipe.id}: ${text}`);

function menuOf(recipe: Recipe) {
  const kilograms = (recipe.weightGrams ?? 0) / 1000;
  const steps = recipe.steps.map((step) => ({ ...step, seconds: step.seconds + (step.secondsPerKg ?? 0) * kilograms }));
  return parseMenu({ kitchen: KITCHEN, dishes: [{ ...recipe, steps }] });
}

test("there are at least 40 recipes, each with its own id and a course, and nothing guessed", () => {
  assert.ok(builtIn.length >= 40);
  assert.is(new Set(builtIn.map(({ id }) => id)).size, builtIn.length);
  for (const { id, tags, steps } of builtIn) {
    assert.ok(
      tags.some((tag) => ["main", "side", "starter", "dessert", "breakfast"].includes(tag)),
      id,
    );
    assert.not.ok(
      steps.some(({ guessed }) => guessed),
      id,
    );
  }
});

test("every ingredient is an amount of a food whose allergens are known", () => {
  const unclear = lines.filter(({ name, quantity }) => !quantity || !findFood(name) || !allergensOf(name).known);
  assert.equal(named(unclear), []);
});

test("the steps of a recipe use all of each ingredient, and no more", () => {
  const misused = lines.filter(({ recipe, at }) => {
    const uses = recipe.steps.flatMap((step) => step.ingredients ?? []).filter(({ ingredient }) => ingredient === at);
    return Math.abs(uses.reduce((sum, { share = 1 }) => sum + share, 0) - 1) > 0.01;
  });
  assert.equal(named(misused), []);
});

test("one cook can make each recipe in the default kitchen, in about its stated time", () => {
  const mistimed = builtIn.flatMap((recipe) => {
    const menu = menuOf(recipe);
    const plan = planMenu(menu);
    assert.equal(faults(menu, plan), [], recipe.id);
    const stated = recipe.totalSeconds ?? 0;
    const isNear = Math.abs(plan.serveAt - stated) <= Math.max(300, 0.2 * stated);
    return isNear ? [] : `${recipe.id}: ${plan.serveAt} s for ${stated}`;
  });
  assert.equal(mistimed, []);
});

test("the shop sells every ingredient but water, in a unit that its amount converts to", () => {
  const unsold = lines.filter((line) => {
    const amount = amountOf(line);
    const packs = catalogue.filter(({ food }) => standsFor(food, line.name));
    const converts = packs.every(({ unit }) => amount && convertAmount(amount, unit, line.name) !== null);
    return line.name !== "water" && !(packs.length > 0 && converts);
  });
  assert.equal(named(unsold), []);
});

test("products and the sample pantry are known foods in known units", () => {
  assert.is(new Set(catalogue.map(({ id }) => id)).size, catalogue.length);
  assert.equal(
    catalogue.filter(({ food }) => findFood(food)?.name !== food).map(({ food }) => food),
    [],
  );
  assert.equal(
    samplePantry.filter(({ name }) => !findFood(name)),
    [],
  );
  assert.equal(
    [...catalogue, ...samplePantry].filter(({ unit }) => unit !== null && parseUnit(unit) !== unit),
    [],
  );
});

test("a menu's dishes are built in, and its links join steps of those dishes", () => {
  for (const menu of menus) {
    const dishes = builtIn.filter(({ id }) => menu.dishes.some(({ recipeId }) => recipeId === id));
    assert.is(dishes.length, menu.dishes.length, menu.id);
    const steps = dishes.flatMap((dish) => dish.steps.map(({ id }) => `${dish.id}/${id}`));
    const ends = menu.links.flatMap(({ step, after }) => [step, after]);
    assert.equal(
      ends.filter((end) => !steps.includes(end)),
      [],
    );
  }
});

test.run();
