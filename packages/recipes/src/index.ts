export { completeRecipe } from "./complete.ts";
export { fingerprint } from "./fingerprint.ts";
export type * from "./recipe.ts";
export { RecipeError } from "./recipe-error.ts";
export { RECIPE_LIMITS, type RecipeInput, recipeInputSchema, recipeSchema } from "./schema.ts";
export { slug } from "./slug.ts";
