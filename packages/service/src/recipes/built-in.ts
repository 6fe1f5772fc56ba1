import { recipes } from "@potwatch/fixtures";
import { completeRecipe, type Recipe, type RecipeInput } from "@potwatch/recipes";

const written = new Map((recipes as RecipeInput[]).map((recipe) => [recipe.id ?? "", recipe]));
export const BUILT_IN_IDS = [...written.keys()];
const completed = new Map<string, Recipe>();

/** Each is completed when it is first asked for, so that a command that needs one does not wait for all. */
export function builtInRecipe(id: string): Recipe | undefined {
  const input = written.get(id);
  if (input && !completed.has(id)) completed.set(id, completeRecipe(input));
  return completed.get(id);
}

export function builtInRecipes(): Recipe[] {
  return BUILT_IN_IDS.flatMap((id) => builtInRecipe(id) ?? []);
}
