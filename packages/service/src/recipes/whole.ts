import { type FindLinked, joined, partsOf, type Recipe, usesOthers, warningOf } from "@potwatch/recipes";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { findWritten } from "./stream.ts";

const wholes = new WeakMap<Recipe, { of: unknown[]; whole: Recipe }>();

export const linkedIn =
  (read: Reader): FindLinked =>
  ({ id }) =>
    id === undefined ? undefined : findWritten(read, id);

/** With the recipes that it uses in it. While none of them changes, it is the same object from call to call. */
export function wholeOf(recipe: Recipe, find: FindLinked): Recipe {
  if (!usesOthers(recipe)) return recipe;
  const parts = partsOf(recipe, find);
  const [of, kept] = [parts.uses.map(({ used }) => used), wholes.get(recipe)];
  if (kept?.of.length === of.length && kept.of.every((used, at) => used === of[at])) return kept.whole;
  const whole = joined(recipe, parts);
  wholes.set(recipe, { of, whole });
  return whole;
}

export function wholesOf(recipes: Recipe[]): Recipe[] {
  if (!recipes.some(usesOthers)) return recipes;
  const byId = new Map(recipes.map((recipe) => [recipe.id, recipe]));
  return recipes.map((recipe) => wholeOf(recipe, ({ id = "" }) => byId.get(id)));
}

export const useSchema = z.object({
  ingredient: z.int(),
  recipeId: z.string().nullable().describe("Null if the household does not have it"),
  title: z.string(),
  times: z.number().describe("Batches of it, at this recipe's own servings"),
});

/** Its own linked lines, and what is wrong with any link under it. */
export function usesOf(read: Reader, recipe: Recipe): { uses: z.infer<typeof useSchema>[]; linkWarnings: string[] } {
  const { uses } = partsOf(recipe, linkedIn(read));
  return {
    uses: uses
      .filter(({ by }) => by === recipe)
      .map(({ ingredient, used, times }) => {
        const line = recipe.ingredients[ingredient];
        return {
          ingredient,
          recipeId: used?.id ?? null,
          title: used?.title ?? line?.recipe?.title ?? line?.name ?? "",
          times,
        };
      }),
    linkWarnings: [...new Set(uses.flatMap((use) => warningOf(use) ?? []))],
  };
}

/** What is wrong with the links of some recipes. */
export function linkWarningsOf(read: Reader, ids: string[]): string[] {
  const recipes = ids.flatMap((id) => findWritten(read, id) ?? []);
  return [...new Set(recipes.flatMap((recipe) => usesOf(read, recipe).linkWarnings))];
}

/** Directly or not, and whether or not they are still there. */
export function idsUsedBy(read: Reader, id: string): string[] {
  const recipe = findWritten(read, id);
  const uses = recipe ? partsOf(recipe, linkedIn(read)).uses : [];
  return uses.flatMap(({ by, ingredient }) => by.ingredients[ingredient]?.recipe?.id ?? []);
}
