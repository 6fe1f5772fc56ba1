import { type Recipe, type RecipeInput, type RecipeWords, recipeInputSchema, retyped } from "@potwatch/recipes";
import { issuesInCooksWords } from "../catalogue/fields.ts";
import { refusal } from "../catalogue/refusals.ts";

/** What to send to recipe_save for a retyped recipe. Its size is checked before any of it is read. */
export function rewritten(before: Recipe, words: RecipeWords): RecipeInput {
  const fault = recipeInputSchema.safeParse(words).error;
  if (fault) throw refusal({ why: "unreadable", fault: issuesInCooksWords(fault.issues) });
  return retyped(before, words);
}
