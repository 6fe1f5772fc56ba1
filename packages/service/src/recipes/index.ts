import type { Area } from "../kernel/area.ts";
import { recipeCorrect } from "./correct.ts";
import { recipeExport } from "./export.ts";
import { recipeGet } from "./get.ts";
import { recipeImport } from "./import.ts";
import { recipeRemove } from "./remove.ts";
import { recipeSave } from "./save.ts";
import { recipeSearch } from "./search.ts";
import { recipeIndex, recipeKind, wholeRecipes } from "./stream.ts";

export { type ImportOutcome, importCollection } from "./collection.ts";
export type { StepFields } from "./correct.ts";
export { builtInRecipe, findRecipe, listRecipes, ownRecipes } from "./library.ts";
export { stepsAfter } from "./order.ts";
export { type RecipeWords, rewritten } from "./rewrite.ts";
export { type Timeline, timelineOf } from "./timeline.ts";
export { recipeCorrect, recipeExport, recipeGet, recipeImport, recipeRemove, recipeSave, recipeSearch };

export const recipesArea: Area = {
  title: "Recipes",
  operations: [recipeSearch, recipeGet, recipeImport, recipeSave, recipeCorrect, recipeRemove, recipeExport],
  kinds: [recipeKind],
  projections: [recipeIndex, wholeRecipes],
};
