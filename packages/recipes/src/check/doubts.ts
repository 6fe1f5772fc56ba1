import type { Recipe } from "../recipe.ts";
import type { Doubt } from "./doubt.ts";
import { ingredientDoubts, settingDoubts } from "./guesses.ts";
import { rawMeatDoubts } from "./raw-meat.ts";
import { timeDoubts } from "./times.ts";

/** What could spoil dinner in a recipe's steps, whoever wrote them. The gravest first, and one of a kind for a step. */
export function doubtsOf(recipe: Recipe): Doubt[] {
  const all = [rawMeatDoubts, timeDoubts, settingDoubts, ingredientDoubts].flatMap((check) => check(recipe));
  const seen = new Set<string>();
  return all
    .filter(({ choices }) => choices.length > 1)
    .sort((a, b) => b.stake - a.stake)
    .filter(({ kind, step }) => !seen.has(`${kind} ${step}`) && seen.add(`${kind} ${step}`));
}
