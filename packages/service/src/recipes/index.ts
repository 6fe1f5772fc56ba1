import type { Area } from "../kernel/area.ts";
import { recipeIndex, recipeKind, wholeRecipes } from "./stream.ts";

export { type ImportOutcome, importCollection } from "./collection.ts";
export { builtInRecipe, findRecipe, listRecipes, ownRecipes } from "./library.ts";

export const recipesArea: Area = {
  title: "Recipes",
  operations: [],
  kinds: [recipeKind],
  projections: [recipeIndex, wholeRecipes],
};
