import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Change } from "./doubt.ts";

/** One batch of a step, at the recipe's weight. */
export function secondsOf(
  { seconds, secondsPerKg = 0 }: Pick<RecipeStep, "seconds" | "secondsPerKg">,
  { weightGrams = 0 }: Recipe,
): number {
  return seconds + (secondsPerKg * weightGrams) / 1000;
}

export function batchesOf({ batchServings }: Pick<RecipeStep, "batchServings">, { servings }: Recipe): number {
  return Math.ceil(servings / (batchServings ?? servings) - 1e-9);
}

/** When each step ends if nothing is short, with `lengthOf` for the length of each. */
export function endsOf({ steps }: Recipe, lengthOf: (step: RecipeStep) => number): Map<string, number> {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const ends = new Map<string, number>();
  const endOf = (id: string): number => {
    const step = byId.get(id);
    if (step && !ends.has(id))
      ends.set(id, lengthOf(step) + Math.max(0, ...step.after.map((link) => endOf(link.step))));
    return ends.get(id) ?? 0;
  };
  for (const { id } of steps) endOf(id);
  return ends;
}

/** As a cook would say it: to the minute, five minutes, quarter of an hour or hour. */
function rounded(seconds: number): number {
  const unit = seconds < 600 ? 60 : seconds < 3600 ? 300 : seconds < 5 * 3600 ? 900 : 3600;
  return Math.max(60, Math.round(seconds / unit) * unit);
}

/** The step as it is, then at each of the other lengths that is far enough from those before it. */
export function timeChoices(step: RecipeStep, recipe: Recipe, others: readonly number[]): Change[] {
  const now = secondsOf(step, recipe);
  const lengths = [now];
  for (const length of others.map(rounded)) {
    if (lengths.length < 4 && lengths.every((each) => Math.abs(each - length) > 0.12 * Math.max(each, length)))
      lengths.push(length);
  }
  return [now, ...lengths.slice(1).sort((a, b) => a - b)].map((length) => {
    // A joint still follows its weight.
    const byWeight = step.secondsPerKg ? { secondsPerKg: Math.round((step.secondsPerKg * length) / now) } : {};
    return {
      step: step.id,
      set: { seconds: Math.round(step.secondsPerKg ? (step.seconds * length) / now : length), ...byWeight },
    };
  });
}
