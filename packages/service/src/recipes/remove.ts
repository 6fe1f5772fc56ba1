import { withQuestions } from "@potwatch/recipes";
import { refused } from "../catalogue/service.ts";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { builtInRecipe, requireRecipe } from "./library.ts";
import { loadOwn, recipeKind, recipeStream } from "./stream.ts";

export const recipeRemove = mutation({
  name: "recipe_remove",
  title: "Remove a recipe",
  description:
    "Removes one of the household's own recipes, and returns it, so that recipe_save can put it back. Removing its version of a built-in recipe brings back the original. A dinner in progress is not affected.",
  destructive: true,
  input: { recipeId, expectedRevision },
  output: { ...identity, recipe: askedRecipe },
  decide(write, input) {
    const { state, revision } = loadOwn(write, input.recipeId);
    if (revision === 0) throw refused({ why: "builtIn", title: requireRecipe(write, input.recipeId).title });
    checkRevision("recipe", revision, input.expectedRevision);
    if (state.recipe) write.append(recipeKind, [{ type: "RecipeRemoved" }], recipeStream(write, input.recipeId));
  },
  answer(read, input) {
    const { state, revision } = loadOwn(read, input.recipeId);
    const recipe = state.removed ?? requireRecipe(read, input.recipeId);
    const speech = [`Removed ${recipe.title}.`, builtInRecipe(recipe.id) && "The built-in version is back."];
    return { recipeId: recipe.id, revision, recipe: withQuestions(recipe), speech };
  },
});
