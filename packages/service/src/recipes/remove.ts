import { withoutRemoved } from "@potwatch/household";
import { withQuestions } from "@potwatch/recipes";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { planFollowsRecipe, setMeals, tableOf } from "../household/meal-table.ts";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { builtInRecipe, requireRecipe } from "./library.ts";
import { loadOwn, recipeKind, recipeStream } from "./stream.ts";

export const recipeRemove = mutation({
  name: "recipe_remove",
  title: "Remove a recipe",
  description:
    "Removes one of the household's own recipes, and returns it, so that recipe_save can put it back. Removing its version of a built-in recipe brings back the original. It leaves the meal plan, but a dinner in progress is not affected.",
  destructive: true,
  input: { recipeId, expectedRevision },
  output: { ...identity, recipe: askedRecipe, warnings: z.array(z.string()) },
  memo: z.int().nullish(),
  decide(write, input) {
    const { state, revision } = loadOwn(write, input.recipeId);
    if (revision === 0) throw refused({ why: "builtIn", title: requireRecipe(write, input.recipeId).title });
    checkRevision("recipe", revision, input.expectedRevision);
    if (state.recipe) write.append(recipeKind, [{ type: "RecipeRemoved" }], recipeStream(write, input.recipeId));
    planFollowsRecipe(write, input.recipeId);
    const table = tableOf(write);
    const { meals, dropped } = withoutRemoved(table, input.recipeId);
    setMeals(write, table, meals);
    return dropped.length;
  },
  answer(read, input, planned) {
    const { state, revision } = loadOwn(read, input.recipeId);
    const recipe = state.removed ?? requireRecipe(read, input.recipeId);
    const warnings = planned ? ["It was in the meal plan, and has been taken out. Plan something in its place."] : [];
    const speech = [
      `Removed ${recipe.title}.`,
      ...warnings,
      builtInRecipe(recipe.id) && "The built-in version is back.",
    ];
    return { recipeId: recipe.id, revision, recipe: withQuestions(recipe), warnings, speech };
  },
});
