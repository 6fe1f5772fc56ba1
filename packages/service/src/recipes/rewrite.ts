import { isDeepStrictEqual } from "node:util";
import { Refusal } from "@potwatch/events";
import { foodKey, type Ingredient, parseIngredient } from "@potwatch/food";
import { completeRecipe, type Recipe, type RecipeInput, type RecipeStep, recipeInputSchema } from "@potwatch/recipes";
import { asRefusal } from "../kernel/failure.ts";
import { describeIssues } from "../kernel/input.ts";
import { ASPECTS } from "./revise.ts";

const CORRECTABLE = [
  ...ASPECTS.duration,
  ...ASPECTS.attention,
  ...ASPECTS.equipment,
  "heat",
  "ovenToleranceCelsius",
  "shelves",
  "batchServings",
  "tendEverySeconds",
  "makeAhead",
] as const;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A recipe as a cook types it. */
export interface RecipeWords extends Pick<RecipeInput, "title" | "servings" | "description" | "tags" | "notes"> {
  ingredients: string[];
  instructions: string[];
}

/** What to save when a cook has retyped a recipe. It keeps the corrections that still apply. */
export function rewritten(before: Recipe, words: RecipeWords): RecipeInput {
  const fault = recipeInputSchema.safeParse(words).error;
  if (fault) throw new Refusal("INVALID_INPUT", describeIssues(fault.issues));
  const ingredients = words.ingredients.map(
    (line) => before.ingredients.find(({ text }) => oneLine(text) === oneLine(line)) ?? parseIngredient(line),
  );
  const retyped = { ...before, ...words, ingredients };
  if (isDeepStrictEqual(words.instructions.map(oneLine), before.instructions.map(oneLine).filter(Boolean))) {
    return { ...retyped, instructions: before.instructions, steps: withIngredients(before, ingredients) };
  }
  try {
    return readAgain({ ...retyped, warnings: undefined, steps: undefined }, before);
  } catch (error) {
    throw asRefusal(error);
  }
}

function readAgain(prose: RecipeInput, before: Recipe): Recipe {
  const fresh = completeRecipe(prose);
  const asRead = completeRecipe({ ...before, steps: undefined }).steps;
  const steps = fresh.steps.map((step) => {
    const [was, read] = [before.steps, asRead].map((all) => all.find(({ text }) => text === step.text));
    return was && read ? withCorrections(step, was, read) : step;
  });
  return { ...fresh, steps };
}

/** Only where the step differed from what its words gave, so that a new oven temperature in the prose still arrives. */
function withCorrections(step: RecipeStep, was: RecipeStep, read: RecipeStep): RecipeStep {
  const corrections = CORRECTABLE.filter((field) => !isDeepStrictEqual(was[field], read[field]));
  const merged = { ...step, ...Object.fromEntries(corrections.map((field) => [field, was[field]])) };
  const guessed = step.guessed?.filter((guess) => guess === "order" || was.guessed?.includes(guess));
  const handsOnSeconds = Math.min(merged.handsOnSeconds, merged.seconds);
  return { ...merged, handsOnSeconds, guessed: guessed?.length ? guessed : undefined };
}

/** Steps name ingredients by their place in the list, so each must find its own again. */
function withIngredients({ ingredients: old, steps }: Recipe, ingredients: Ingredient[]): RecipeStep[] {
  const places = new Map<number, number>();
  const sameLine = (was: Ingredient, now: Ingredient): boolean => was === now;
  const sameFood = (was: Ingredient, now: Ingredient): boolean => foodKey(was.name) === foodKey(now.name);
  const samePlace = (was: Ingredient, now: Ingredient): boolean => old.indexOf(was) === ingredients.indexOf(now);
  const taken = new Set<number>();
  for (const isSame of [sameLine, sameFood, samePlace]) {
    for (const [from, was] of old.entries()) {
      const to = places.has(from) ? -1 : ingredients.findIndex((now, at) => !taken.has(at) && isSame(was, now));
      if (to < 0) continue;
      places.set(from, to);
      taken.add(to);
    }
  }
  const added = ingredients.flatMap(({ name }, ingredient) => {
    const word = name.toLowerCase().split(" ").at(-1);
    const step =
      taken.has(ingredient) || !word ? undefined : steps.find(({ text }) => text.toLowerCase().includes(word));
    return step ? { step, ingredient } : [];
  });
  return steps.map((step) => {
    const kept = (step.ingredients ?? []).flatMap((use) => {
      const ingredient = places.get(use.ingredient);
      return ingredient === undefined ? [] : { ...use, ingredient };
    });
    const uses = [...kept, ...added.flatMap(({ step: first, ingredient }) => (first === step ? { ingredient } : []))];
    return { ...step, ingredients: step.ingredients || uses.length > 0 ? uses : undefined };
  });
}
