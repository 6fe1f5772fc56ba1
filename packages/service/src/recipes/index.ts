import type { Area } from "../kernel/area.ts";
import { recipeExport } from "./export.ts";
import { recipeGet } from "./get.ts";
import { recipeImport } from "./import.ts";
import { recipeRemove } from "./remove.ts";
import { recipeSave } from "./save.ts";
import { recipeSearch } from "./search.ts";
import { recipeIndex, recipeKind, wholeRecipes } from "./stream.ts";

export { type ImportOutcome, importCollection } from "./collection.ts";
export { builtInRecipe, findRecipe, listRecipes, ownRecipes } from "./library.ts";
export { type Timeline, timelineOf } from "./timeline.ts";
export { recipeExport, recipeGet, recipeImport, recipeRemove, recipeSave, recipeSearch };

export const recipesArea: Area = {
  title: "Recipes",
  operations: [recipeSearch, recipeGet, recipeImport, recipeSave, recipeRemove, recipeExport],
  kinds: [recipeKind],
  projections: [recipeIndex, wholeRecipes],
};
