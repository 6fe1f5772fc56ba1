import { isDeepStrictEqual } from "node:util";
import { completeRecipe, recipeInputSchema, withQuestions } from "@potwatch/recipes";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity } from "./fields.ts";
import { addRecipe, builtInRecipe, findRecipe, putRecipe, requireRecipe } from "./library.ts";
import { reconciled } from "./revise.ts";
import { loadOwn } from "./stream.ts";
import { menuAlone } from "./timeline.ts";
import { counted } from "./wording.ts";

export const recipeSave = mutation({
  name: "recipe_save",
  title: "Save a recipe",
  description:
    "Saves a whole recipe. To correct one, edit the `recipe` from recipe_get and send it back with its id; a built-in recipe then becomes the household's own version. With no id it is a new recipe, which needs only a title and either instructions or steps. Steps decide the timing: leave them out to have them worked out again from the instructions. A dinner in progress keeps the version that it began with.",
  destructive: true,
  input: { recipe: recipeInputSchema, expectedRevision },
  output: { ...identity, recipe: askedRecipe },
  decide(write, { recipe: input, expectedRevision }) {
    const before = input.id === undefined ? undefined : findRecipe(write, input.id);
    if (input.id !== undefined) checkRevision("recipe", loadOwn(write, input.id).revision, expectedRevision);
    const recipe = completeRecipe(before ? reconciled(input, before) : input);
    // Whatever is stored can be planned.
    menuAlone(recipe);
    if (input.id === undefined) {
      return addRecipe(write, recipe, (holder) => isDeepStrictEqual(holder, { ...recipe, id: holder.id })).recipeId;
    }
    if (!isDeepStrictEqual(recipe, before)) putRecipe(write, recipe);
    return recipe.id;
  },
  answer(read, _input, recipeId) {
    const recipe = requireRecipe(read, recipeId);
    const { state, revision } = loadOwn(read, recipeId);
    const whose = state.recipe && builtInRecipe(recipeId) ? "your own version of " : "";
    const speech = `Saved ${whose}${recipe.title}, with ${counted(recipe.steps.length, "step")}.`;
    return { recipeId, revision, recipe: withQuestions(recipe), speech };
  },
});
