import type { Recipe } from "./recipe.ts";

const TIN =
  /\b(?:(?:cake|loaf|tart|pie|sandwich|springform|bundt|flan|brownie|square|round) (?:tin|pan|dish|plate)s?|springform)\b/i;
const NEAR = 0.15;

/** A third of a cake does not bake in the whole tin. Undefined where the tin does not matter, or will still do. */
export function tinAdvice({ steps, instructions, servings: written }: Recipe, servings: number): string | undefined {
  const factor = servings / written;
  const isBaked = steps.some(({ ovenCelsius }) => ovenCelsius !== undefined);
  if (Math.abs(factor - 1) < NEAR || !isBaked || !instructions.some((paragraph) => TIN.test(paragraph)))
    return undefined;
  const tins = Math.ceil(factor - NEAR);
  const whole = `make ${tins === 1 ? "all of it" : `${tins} whole batches`}, for ${tins * written}`;
  if (Math.abs(factor - tins) < NEAR) return `This fills ${tins} times as many tins as the method names.`;
  const width = Math.round(Math.sqrt(factor) * 20) * 5;
  return `This will not fit the tin that the method names. Take one about ${width}% as wide and as long, or ${whole}.`;
}
