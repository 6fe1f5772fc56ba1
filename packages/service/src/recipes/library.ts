import { isDeepStrictEqual } from "node:util";
import { fingerprint, type Recipe } from "@potwatch/recipes";
import { LRUCache } from "lru-cache";
import type { Reader, Writer } from "../kernel/context.ts";
import { builtInRecipe, builtInRecipes } from "./built-in.ts";
import { recipeIndex, recipeKind, recipeStream, wholeRecipes } from "./stream.ts";

export { builtInRecipe };

const KEPT_RECIPES = 10_000;
const byDigest = new LRUCache<string, Recipe>({ max: KEPT_RECIPES });

/** The household's own recipe of that id, or else the built-in one. */
export function findRecipe(read: Reader, id: string): Recipe | undefined {
  return read.load(recipeKind, recipeStream(read, id)).state.recipe ?? builtInRecipe(id);
}

/** As committed now. An unchanged recipe is the same object from call to call, and must not be altered. */
export function ownRecipes(read: Reader): Recipe[] {
  return read.rows(recipeIndex).flatMap(({ stream, key }) => {
    const kept = byDigest.get(key);
    if (kept) return kept;
    const [row] = read.rows(wholeRecipes, stream);
    if (row) byDigest.set(row.key, row.value);
    return row?.value ?? [];
  });
}

/** The household's own recipes, then the built-in ones that none of them stands in for. */
export function listRecipes(read: Reader): Recipe[] {
  const own = ownRecipes(read);
  const ids = new Set(own.map(({ id }) => id));
  return [...own, ...builtInRecipes().filter(({ id }) => !ids.has(id))];
}

export interface Stored {
  recipeId: string;
  /** The household had it already, and nothing was written. */
  duplicate: boolean;
}

/** The ids of a household's recipes, by fingerprint. */
export function knownFingerprints(read: Reader): Map<string, string> {
  return new Map(read.rows(recipeIndex).flatMap(({ value }) => value.fingerprints.map((each) => [each, value.id])));
}

/**
 * Adds a recipe unless the household has it. It never overwrites: if its id belongs to another recipe, it gets a longer
 * one. `known` only says where to look, so it may be out of date.
 */
export function storeRecipe(write: Writer, recipe: Recipe, known = knownFingerprints(write)): Stored {
  const print = fingerprint(recipe);
  const holdsIt = (id: string): boolean =>
    write.load(recipeKind, recipeStream(write, id)).state.fingerprints.includes(print);
  const twin = known.get(print);
  if (twin !== undefined && holdsIt(twin)) return { recipeId: twin, duplicate: true };

  for (let attempt = 0; ; attempt++) {
    const recipeId = candidateId(recipe.id, print, attempt);
    const holder = findRecipe(write, recipeId);
    if (!holder) {
      const added = { type: "RecipeAdded" as const, recipe: { ...recipe, id: recipeId }, fingerprint: print };
      write.append(recipeKind, [added], recipeStream(write, recipeId));
      known.set(print, recipeId);
      return { recipeId, duplicate: false };
    }
    const isSame =
      holdsIt(recipeId) || (fingerprint(holder) === print && isDeepStrictEqual(holder.steps, recipe.steps));
    if (isSame) return { recipeId, duplicate: true };
  }
}

/** Part of the fingerprint finds a free id at once, where counting would pass every other "Pancakes" first. */
function candidateId(wished: string, print: string, attempt: number): string {
  if (attempt === 0) return wished;
  return `${[...wished].slice(0, 60).join("")}-${print.slice(0, 4)}${attempt > 1 ? `-${attempt}` : ""}`;
}
