import { completeRecipe, unlessEmpty } from "../complete.ts";
import { SERVINGS_DOUBTS } from "../kept.ts";
import type { Recipe } from "../recipe.ts";
import type { RecipeInput } from "../recipe-input.ts";
import type { Correction } from "./correction.ts";
import { replayed } from "./replay.ts";

export function wayChosen(corrections: Correction[] = []): string | undefined {
  return corrections.flatMap((each) => (each.kind === "dish" ? (each.set.way ?? []) : [])).at(-1);
}

/** The recipe's steps worked out afresh from `words`, its own by default, with all that the cook has said applied. */
export function readAgain(recipe: Recipe, words: RecipeInput = recipe): Recipe {
  const way = wayChosen(recipe.corrections);
  const workedOut = { steps: undefined, holdSeconds: undefined, keep: undefined, weightGrams: undefined };
  const ways = way ? [way] : undefined;
  const { reading } = recipe;
  // The method cannot settle a doubt about the servings.
  const warnings = words.warnings?.filter((each) => SERVINGS_DOUBTS.includes(each));
  const fresh = completeRecipe({
    ...words,
    ...workedOut,
    ways,
    reading,
    warnings: unlessEmpty(warnings),
    corrections: undefined,
  });
  return replayed(fresh, recipe.corrections ?? [], recipe.instructions);
}
