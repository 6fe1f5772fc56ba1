import { placesOf, withoutRemoved } from "@potwatch/household";
import { withQuestions } from "@potwatch/recipes";
import { listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { planFollowsRecipe, setMeals, tableOf } from "../household/meal-table.ts";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { builtInRecipe, requireWritten } from "./library.ts";
import { usersOf } from "./links.ts";
import { loadOwn, recipeKind, recipeStream } from "./stream.ts";

export const recipeRemove = mutation({
  name: "recipe_remove",
  title: "Remove a recipe",
  description:
    "Removes one of the household's own recipes, and returns it, and recipe_restore undoes that. Removing its version of a built-in recipe brings back the original. It leaves the meal plan, but a dinner in progress is not affected.",
  destructive: true,
  input: { recipeId, expectedRevision },
  output: { ...identity, recipe: askedRecipe, warnings: z.array(z.string()) },
  memo: z.union([z.int(), z.object({ planned: z.int(), users: z.array(z.string()) })]).nullish(),
  decide(write, input) {
    const { state, revision } = loadOwn(write, input.recipeId);
    if (revision === 0) throw refused({ why: "builtIn", title: requireWritten(write, input.recipeId).title });
    checkRevision("recipe", revision, input.expectedRevision);
    const planned = builtInRecipe(input.recipeId) ? [] : placesOf(tableOf(write), input.recipeId);
    const removal = { type: "RecipeRemoved", ...(planned.length > 0 && { planned }) } as const;
    if (state.recipe) write.append(recipeKind, [removal], recipeStream(write, input.recipeId));
    planFollowsRecipe(write, input.recipeId);
    const table = tableOf(write);
    const { meals, dropped } = withoutRemoved(table, input.recipeId);
    setMeals(write, table, meals);
    const users = builtInRecipe(input.recipeId) ? [] : usersOf(write, input.recipeId);
    return { planned: dropped.length, users: users.map(({ title }) => title) };
  },
  answer(read, input, memo) {
    const { planned, users } = typeof memo === "object" && memo ? memo : { planned: memo, users: [] };
    const { state, revision } = loadOwn(read, input.recipeId);
    const recipe = state.removed ?? requireWritten(read, input.recipeId);
    const warnings = planned ? ["It was in the meal plan, and has been taken out. Plan something in its place."] : [];
    if (users.length > 0)
      warnings.push(`${listed(users, 3)} used it, and will list it as an ingredient until it is back.`);
    const speech = [
      `Removed ${recipe.title}.`,
      ...warnings,
      builtInRecipe(recipe.id) && "The built-in version is back.",
    ];
    return { recipeId: recipe.id, revision, recipe: withQuestions(recipe), warnings, speech };
  },
});
