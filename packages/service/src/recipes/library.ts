import { isDeepStrictEqual } from "node:util";
import { mapped, type Work } from "@potwatch/household";
import { candidateId, fingerprint, fingerprints, plannable, type Recipe, withQuestions } from "@potwatch/recipes";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { checkRevision, type Reader, type Writer } from "../kernel/context.ts";
import { removePhoto } from "../photos/stream.ts";
import { BUILT_IN_IDS, builtInRecipe, builtInRecipes } from "./built-in.ts";
import { searchRecipes } from "./search-index.ts";
import { loadOwn, recipeIndex, recipeKind, recipeStream, wholeRecipes } from "./stream.ts";

export { builtInRecipe };

const KEPT_RECIPES = 10_000;
const SUGGESTED_IDS = 3;
const byDigest = new LRUCache<string, Recipe>({ max: KEPT_RECIPES });

/** The household's own recipe of that id, or else the built-in one. */
export function findRecipe(read: Reader, id: string): Recipe | undefined {
  return loadOwn(read, id).state.recipe ?? builtInRecipe(id);
}

export function requireRecipe(read: Reader, id: string): Recipe {
  const recipe = findRecipe(read, id);
  if (recipe) return recipe;
  // An assistant often gives the title that the cook said, and this saves it a search.
  const near = searchRecipes(read.household, listRecipes(read), id).slice(0, SUGGESTED_IDS);
  throw refused({ why: "noSuchRecipe", id, nearest: near.map((each) => each.id) });
}

export function recipeToEdit(read: Reader, id: string, expectedRevision: number | undefined): Recipe {
  const recipe = requireRecipe(read, id);
  checkRevision("recipe", loadOwn(read, id).revision, expectedRevision);
  return recipe;
}

function wholeRecipe(read: Reader, { stream, key }: { stream: string; key: string }): Recipe | undefined {
  const kept = byDigest.get(key);
  if (kept) return kept;
  const [row] = read.rows(wholeRecipes, stream);
  if (row) byDigest.set(row.key, row.value);
  return row?.value;
}

/** As committed now. An unchanged recipe is the same object from call to call, and must not be altered. */
export function ownRecipes(read: Reader): Recipe[] {
  return read.rows(recipeIndex).flatMap((row) => wholeRecipe(read, row) ?? []);
}

function withBuiltIn(own: Recipe[]): Recipe[] {
  const ids = new Set(own.map(({ id }) => id));
  return [...own, ...builtInRecipes().filter(({ id }) => !ids.has(id))];
}

/** The household's own recipes, then the built-in ones that none of them stands in for. */
export const listRecipes = (read: Reader): Recipe[] => withBuiltIn(ownRecipes(read));

/** The same, for a request that makes way for others while it reads them. */
export function* readRecipes(read: Reader): Work<Recipe[]> {
  const own = yield* mapped(read.rows(recipeIndex), (row) => wholeRecipe(read, row));
  yield* mapped(BUILT_IN_IDS, builtInRecipe);
  return withBuiltIn(own.filter((recipe) => recipe !== undefined));
}

/** A duplicate is one that the household had already, so nothing was written. */
export const stored = z.object({ recipeId: z.string(), duplicate: z.boolean() });
export type Stored = z.output<typeof stored>;

/** The ids of a household's recipes, by fingerprint. */
export function knownFingerprints(read: Reader): Map<string, string> {
  return new Map(read.rows(recipeIndex).flatMap(({ value }) => value.fingerprints.map((each) => [each, value.id])));
}

/** Adds a recipe unless the household has it. `known` only says where to look, so it may be out of date. */
export function storeRecipe(write: Writer, recipe: Recipe, known = knownFingerprints(write)): Stored {
  const print = fingerprint(recipe);
  const prints = fingerprints(recipe);
  const holdsIt = (id: string): boolean => loadOwn(write, id).state.fingerprints.some((each) => prints.includes(each));
  const twin = prints.flatMap((each) => known.get(each) ?? []).find(holdsIt);
  if (twin !== undefined) return { recipeId: twin, duplicate: true };
  const isCopy = (holder: Recipe): boolean =>
    fingerprint(holder) === print && isDeepStrictEqual(holder.steps, recipe.steps);
  const stored = addRecipe(write, recipe, (holder) => holdsIt(holder.id) || isCopy(holder));
  known.set(print, stored.recipeId);
  return stored;
}

/** Never overwrites: if the id belongs to a recipe that is not the same, this one gets a longer id. */
export function addRecipe(write: Writer, recipe: Recipe, isSame: (holder: Recipe) => boolean): Stored {
  for (let attempt = 0; ; attempt++) {
    const recipeId = candidateId(recipe, attempt);
    const holder = findRecipe(write, recipeId);
    if (holder && !isSame(holder)) continue;
    // A removed recipe leaves its photo under its id, for when it comes back, and not for another to wear.
    const { removed } = loadOwn(write, recipeId).state;
    if (!holder && removed && fingerprint(removed) !== fingerprint(recipe)) removePhoto(write, recipeId);
    if (!holder) putRecipe(write, { ...recipe, id: recipeId });
    return { recipeId, duplicate: holder !== undefined };
  }
}

/** Stores a changed recipe, unless it is as before. */
export function reviseRecipe(write: Writer, before: Recipe | undefined, changed: Recipe): void {
  const recipe = plannable(changed);
  if (!isDeepStrictEqual(recipe, before)) putRecipe(write, recipe);
}

/** Every version of the household's recipe since it was last added, the present one last. */
export function versionsOf(read: Reader, id: string): Recipe[] {
  const versions: Recipe[] = [];
  for (let { revision } = loadOwn(read, id); revision > 0; revision--) {
    const { recipe } = read.loadAt(recipeKind, recipeStream(read, id), revision).state;
    if (!recipe) break;
    versions.unshift(recipe);
  }
  return versions;
}

/** What a tool that has changed a recipe returns. */
export function recipeResult(
  read: Reader,
  id: string,
): { recipeId: string; revision: number; recipe: ReturnType<typeof withQuestions> } {
  return { recipeId: id, revision: loadOwn(read, id).revision, recipe: withQuestions(requireRecipe(read, id)) };
}

/** Makes this the household's recipe under its id. */
export function putRecipe(write: Writer, recipe: Recipe): void {
  const type = loadOwn(write, recipe.id).state.recipe ? "RecipeRevised" : "RecipeAdded";
  write.append(recipeKind, [{ type, recipe, fingerprint: fingerprint(recipe) }], recipeStream(write, recipe.id));
}
