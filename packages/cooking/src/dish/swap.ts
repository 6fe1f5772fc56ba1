import type { DishRecipe, Swap } from "@potwatch/events";
import { amountOf, convertAmount, findFood, formatIngredient, type Ingredient } from "@potwatch/food";
import { slug } from "@potwatch/recipes";
import type { Link } from "@potwatch/scheduler";
import { isHeated } from "../heat.ts";
import { reached } from "../steps.ts";
import { withSubstituteNamed } from "./rename.ts";

type RecipeStep = DishRecipe["steps"][number];

/** How long food may stand that the recipe would have kept in the same pan. */
const HANDING_ON_SECONDS = 300;
const UNITS = { weight: "gram", volume: "milliliter", piece: null } as const;

export function takes(step: Pick<RecipeStep, "ingredients">, index: number): boolean {
  return step.ingredients?.some((use) => use.ingredient === index) ?? false;
}

export function methodOf({ steps }: DishRecipe): string {
  return steps.map(({ text }) => text).join(" ");
}

/** The recipe with its substitutes. Each takes its original's place in the list, so that indexes stay true. */
export function swapped(recipe: DishRecipe, swaps: Swap[]): DishRecipe {
  return swaps.reduce(withSwap, recipe);
}

function withSwap(recipe: DishRecipe, swap: Swap): DishRecipe {
  const original = recipe.ingredients[swap.index];
  if (!original) return recipe;
  const substitute = standIn(original, swap);
  const ingredients = recipe.ingredients.with(swap.index, substitute);
  const chain = swap.change.kind === "replace" ? ownSteps(recipe, swap.index) : [];
  const ownChange = swap.change.kind === "prepare" || chain.length > 0;
  const added = ownChange ? newSteps(recipe, swap, substitute, ingredients) : [];
  const last = added.at(-1);
  const inChain = (link: Link): boolean => chain.some(({ id }) => id === link.step);
  added[0]?.after.push(
    ...distinct(chain.flatMap((step) => step.after.filter((link) => !inChain(link)).map(({ step }) => ({ step })))),
  );

  const sameAmount = substitute.quantity === original.quantity && substitute.unit === original.unit;
  const changed = (step: RecipeStep): RecipeStep => {
    const uses = takes(step, swap.index);
    const after = step.after.map((link): Link => {
      if (!last || !inChain(link)) return link;
      const withinSeconds = link.continues ? HANDING_ON_SECONDS : link.withinSeconds;
      return withinSeconds === undefined ? { step: last.id } : { step: last.id, withinSeconds };
    });
    const text = withSubstituteNamed(recipe, step, swap, sameAmount);
    if (!uses || !last) return { ...step, text, after: distinct(after) };
    const others = step.ingredients?.filter((use) => use.ingredient !== swap.index);
    return { ...step, text, after: [...after, { step: last.id }], ingredients: others };
  };
  const first = recipe.steps.find((step) => chain.includes(step) || takes(step, swap.index)) ?? recipe.steps[0];
  const steps = recipe.steps.flatMap((step) => [
    ...(step === first ? added : []),
    ...(chain.includes(step) ? [] : [changed(step)]),
  ]);
  return { ...recipe, ingredients, steps };
}

function distinct(links: Link[]): Link[] {
  return links.filter((link, at) => links.findIndex(({ step }) => step === link.step) === at);
}

function standIn(original: Ingredient, swap: Swap): Ingredient {
  const amount = amountOf(original);
  const unit = UNITS[swap.by];
  // Spoons stay spoons. Only an amount of another dimension is converted.
  const isMeasuredSo = amount && convertAmount(amount, unit) !== null;
  const converted = amount && !isMeasuredSo ? convertAmount(amount, unit, original.name) : null;
  const base = converted === null ? amount : { quantity: converted, unit };
  return ingredientOf(swap.with, base && base.quantity * swap.ratio, base?.unit ?? null);
}

function ingredientOf(name: string, quantity: number | null, unit: string | null): Ingredient {
  const ingredient = { text: "", name, quantity, quantityMax: null, unit };
  return { ...ingredient, text: formatIngredient(ingredient) };
}

/** The substitute's own steps, in a line. Water that they need joins `ingredients`. */
function newSteps(recipe: DishRecipe, swap: Swap, substitute: Ingredient, ingredients: Ingredient[]): RecipeStep[] {
  const given = swap.change.steps ?? [];
  const name = slug(swap.with);
  const prefix = recipe.steps.some(({ id }) => id.startsWith(`${name}-`)) ? `${name}-${swap.index}` : name;
  const amount = amountOf(substitute);
  const grams = amount && convertAmount(amount, "gram", swap.with);
  const takesFood = given.find((step) => step.addsFood) ?? given[0];
  return given.map((own, at) => {
    const { withinSeconds, addsFood: _addsFood, waterMillilitersPerGram, ...step } = own;
    const uses = own === takesFood ? [{ ingredient: swap.index }] : [];
    if (grams && waterMillilitersPerGram) {
      const water = ingredientOf("water", grams * waterMillilitersPerGram, "milliliter");
      uses.push({ ingredient: ingredients.push(water) - 1 });
    }
    const earlier = given[at - 1];
    const limit = withinSeconds === undefined ? {} : { withinSeconds };
    const after = earlier ? [{ step: `${prefix}-${earlier.id}`, ...limit }] : [];
    return { ...step, id: `${prefix}-${step.id}`, after, ingredients: uses };
  });
}

/** The steps that cook an ingredient by itself, with nothing but water, salt and oil. None, in a one-pot dish. */
export function ownSteps(recipe: DishRecipe, index: number): RecipeStep[] {
  const { steps, ingredients } = recipe;
  const isPlain = (step: RecipeStep): boolean =>
    (step.ingredients ?? []).every(
      (use) => use.ingredient === index || findFood(ingredients[use.ingredient]?.name ?? "")?.staple,
    );
  const earlierOf = (step: RecipeStep): RecipeStep[] =>
    steps.filter(({ id }) => step.after.some((link) => link.step === id));
  const onlyBoilsWater = (step: RecipeStep): boolean =>
    isPlain(step) &&
    /\bwater\b/i.test(step.text) &&
    steps.filter((next) => earlierOf(next).includes(step)).length === 1;
  const chain = new Set(steps.filter((step) => takes(step, index)));
  if (![...chain].every(isPlain)) return [];
  for (const member of chain) {
    for (const earlier of earlierOf(member)) if (onlyBoilsWater(earlier)) chain.add(earlier);
    for (const next of steps) {
      const earlier = earlierOf(next);
      const followsAlone = earlier.includes(member) && earlier.every((each) => chain.has(each) || onlyBoilsWater(each));
      if (followsAlone && isPlain(next)) chain.add(next);
    }
  }
  const own = steps.filter((step) => chain.has(step));
  const sharesPan = steps.some(
    (next) =>
      !chain.has(next) &&
      isHeated(next) &&
      next.after.some((link) => link.continues && own.some(({ id }) => id === link.step)),
  );
  return own.some(isHeated) && !sharesPan && !leavesAndReturns(steps, chain) ? own : [];
}

/** Whether another step lies between two of the chain, so that taking the chain out would make a cycle. */
function leavesAndReturns(steps: RecipeStep[], chain: Set<RecipeStep>): boolean {
  const laterOf = (step: RecipeStep): RecipeStep[] =>
    steps.filter((next) => next.after.some((link) => link.step === step.id));
  return [...reached([...chain], laterOf)].some(
    (step) => !chain.has(step) && laterOf(step).some((next) => chain.has(next)),
  );
}
