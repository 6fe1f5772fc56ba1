import { createHash } from "node:crypto";
import type { RecipeEvent } from "@potwatch/events";
import type { Folded, Projection, StreamKind } from "@potwatch/log";
import { fingerprint, type Recipe } from "@potwatch/recipes";
import { type Reader, streamName, type Writer } from "../kernel/context.ts";
import { builtInRecipe } from "./built-in.ts";

export type LastRead = Omit<Extract<RecipeEvent, { type: "RecipeRead" }>, "type">;

export interface OwnRecipe {
  recipe?: Recipe;
  /** As it was added, then as it stands: importing it again must not bring back what the cook has corrected. */
  fingerprints: string[];
  /** Its last version, once it is removed. */
  removed?: Recipe;
  /** The meals that its removal took it out of. */
  planned?: Extract<RecipeEvent, { type: "RecipeRemoved" }>["planned"];
  /** How a model last fared with it. */
  lastRead?: LastRead;
}

export const recipeKind: StreamKind<OwnRecipe, RecipeEvent> = {
  kind: "recipe",
  initial: { fingerprints: [] },
  evolve(state, event) {
    switch (event.type) {
      case "RecipeAdded":
        return { recipe: event.recipe, fingerprints: [event.fingerprint] };
      case "RecipeRevised":
        return { recipe: event.recipe, fingerprints: [...state.fingerprints.slice(0, 1), event.fingerprint] };
      case "RecipeRead":
        return { ...state, lastRead: { by: event.by, outcome: event.outcome, reasons: event.reasons } };
      case "RecipeRemoved":
        return { removed: state.recipe, fingerprints: [], ...(event.planned && { planned: event.planned }) };
    }
  },
};

export function recipeStream(read: Reader, id: string): string {
  return streamName(recipeKind, read.household, id);
}

export function loadOwn(read: Reader, id: string): Folded<OwnRecipe> {
  return read.load(recipeKind, recipeStream(read, id));
}

/** The household's own recipe of that id, or else the built-in one, as it is stored. This is the one to edit. */
export function findWritten(read: Reader, id: string): Recipe | undefined {
  return loadOwn(read, id).state.recipe ?? builtInRecipe(id);
}

const put = new WeakMap<Writer, Set<string>>();

/** The ids of those that no projection shows yet. */
export function putInThisRequest(write: Writer): Set<string> {
  const ids = put.get(write) ?? new Set();
  put.set(write, ids);
  return ids;
}

/** Makes this the household's recipe under its id. */
export function putRecipe(write: Writer, recipe: Recipe): void {
  const type = loadOwn(write, recipe.id).state.recipe ? "RecipeRevised" : "RecipeAdded";
  write.append(recipeKind, [{ type, recipe, fingerprint: fingerprint(recipe) }], recipeStream(write, recipe.id));
  putInThisRequest(write).add(recipe.id);
}

/** The key of a recipe's rows. While it is unchanged, a copy kept in memory can be trusted. */
function digestOf(recipe: Recipe): string {
  return createHash("sha256").update(JSON.stringify(recipe)).digest("base64url").slice(0, 22);
}

interface IndexEntry {
  id: string;
  fingerprints: string[];
}

/** A short row for each recipe. Thousands are read in a few milliseconds. */
export const recipeIndex: Projection<IndexEntry, OwnRecipe, RecipeEvent> = {
  name: "recipe_index",
  version: 1,
  of: recipeKind,
  rows: ({ recipe, fingerprints }) =>
    recipe ? [{ key: digestOf(recipe), value: { id: recipe.id, fingerprints } }] : [],
};

/** Each recipe in full. A request that lists them reads these, so that it does not depend on thousands of streams. */
export const wholeRecipes: Projection<Recipe, OwnRecipe, RecipeEvent> = {
  name: "recipes",
  version: 1,
  of: recipeKind,
  rows: ({ recipe }) => (recipe ? [{ key: digestOf(recipe), value: recipe }] : []),
};
