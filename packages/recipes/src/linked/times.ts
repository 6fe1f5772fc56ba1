import { amountOf, convertAmount, parseIngredient, singular, wordsOf } from "@potwatch/food";
import type { Recipe, RecipeLine } from "../recipe.ts";

const SERVINGS = /^(?:of )?(?:servings?|portions?|portionen|porties?)\b/i;
const BATCHES = /^(?:of )?(?:(?:a|the|full|whole) )?(?:batch(?:es)?|recipes?|quantit(?:y|ies)|lots?|rezepte?)\b/i;

/** `unsure`: nothing says how the line's amount compares with what the other recipe makes. */
export interface Times {
  times: number;
  unsure?: boolean;
}

/** How many times over a line needs the recipe that it is linked to. */
export function timesOver(line: RecipeLine, used: Recipe): Times {
  if (line.recipe?.times) return { times: line.recipe.times };
  const wanted = amountOf(line);
  if (!wanted?.quantity) return { times: 1 };
  const { quantity, unit } = wanted;
  if (SERVINGS.test(unit ?? line.name)) return { times: quantity / used.servings };
  if (BATCHES.test(unit ?? line.name) || (!unit && line.recipe?.inBatches)) return { times: quantity };

  const made = parseIngredient(/[\d¼-¾].*/.exec(used.makes ?? "")?.[0] ?? "");
  const nouns = wordsOf(line.text);
  const thing = wordsOf(made.name).at(-1);
  if (made.quantity && !made.unit && thing && nouns.includes(thing) && (!unit || unit === thing)) {
    return { times: quantity / made.quantity };
  }
  const inItsUnit = made.unit && unit && convertAmount(wanted, made.unit, used.title);
  if (made.quantity && inItsUnit) return { times: inItsUnit / made.quantity };
  if (unit) return { times: batchesByWeight(convertAmount(wanted, "gram", "water"), used), unsure: true };
  // "8 tortillas" counts what Tortillas makes, and "2 pizza dough" counts batches.
  const last = used.title.toLowerCase().split(" ").at(-1) ?? "";
  if (quantity > 1 && singular(last) !== last) return { times: quantity / used.servings, unsure: true };
  return { times: quantity };
}

/** A batch weighs no more than what goes into it, so this many are needed at least. */
function batchesByWeight(grams: number | null, { ingredients }: Recipe): number {
  const weights = ingredients.map((line) => {
    const amount = amountOf(line);
    return amount ? (convertAmount(amount, "gram", line.name) ?? convertAmount(amount, "gram", "water")) : 0;
  });
  const batch = weights.reduce<number>((sum, weight) => sum + (weight ?? Infinity), 0);
  return grams && batch > 0 ? Math.max(1, Math.ceil(grams / batch)) : 1;
}
