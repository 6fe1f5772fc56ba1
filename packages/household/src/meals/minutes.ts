import type { Recipe } from "@potwatch/recipes";

export function chainSeconds({ steps, weightGrams = 0 }: Recipe): number {
  const ends = new Map<string, number>();
  for (const { id, seconds, secondsPerKg = 0, after } of steps) {
    const start = Math.max(0, ...after.map(({ step }) => ends.get(step) ?? 0));
    ends.set(id, start + seconds + (secondsPerKg * weightGrams) / 1000);
  }
  return Math.max(0, ...ends.values());
}

/** Without a schedule: the author's figure, else the longer of the longest chain of steps and all the hands-on work. */
export function minutesOf(recipe: Recipe): number {
  const handsOn = recipe.steps.reduce((sum, step) => sum + step.handsOnSeconds, 0);
  return Math.max(1, Math.round((recipe.totalSeconds || Math.max(handsOn, chainSeconds(recipe))) / 60));
}
