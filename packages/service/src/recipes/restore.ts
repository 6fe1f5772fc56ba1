import type { RecipeEvent } from "@potwatch/events";
import { putBack } from "@potwatch/household";
import type { Projection } from "@potwatch/log";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { planFollowsRecipe, setMeals, tableOf } from "../household/meal-table.ts";
import type { Reader } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { recipeResult, requireWritten } from "./library.ts";
import { loadOwn, type OwnRecipe, putRecipe, recipeKind, recipeStream } from "./stream.ts";

export const removedIndex: Projection<{ recipeId: string; title: string }, OwnRecipe, RecipeEvent> = {
  name: "removed_recipes",
  version: 1,
  of: recipeKind,
  rows: ({ removed }) => (removed ? [{ key: "", value: { recipeId: removed.id, title: removed.title } }] : []),
};

/** Those that can be put back. */
export function removedRecipes(read: Reader): { recipeId: string; title: string }[] {
  return read.rows(removedIndex).map(({ value }) => value);
}

export const recipeRestore = mutation({
  name: "recipe_restore",
  title: "Put back a removed recipe",
  description:
    "Undoes recipe_remove. The recipe returns with its photo, marks and corrections, and to those of its meals that nothing has replaced.",
  input: { recipeId },
  output: { ...identity, recipe: askedRecipe },
  memo: z.object({ back: z.int(), lost: z.int() }),
  decide(write, { recipeId: id }) {
    const { state, revision } = loadOwn(write, id);
    if (state.recipe) return { back: 0, lost: 0 };
    if (!state.removed) throw refused({ why: "neverRemoved", title: requireWritten(write, id).title });
    const [recipe, stream] = [state.removed, recipeStream(write, id)];
    // It is still known by the words that it was first imported in.
    const [fingerprint = "", edited] = write.loadAt(recipeKind, stream, revision - 1).state.fingerprints;
    write.append(recipeKind, [{ type: "RecipeAdded", recipe, fingerprint }], stream);
    if (edited && edited !== fingerprint) putRecipe(write, recipe);
    planFollowsRecipe(write, id);
    const table = tableOf(write);
    const { meals, ...counts } = putBack(table, recipe, state.planned ?? []);
    setMeals(write, table, meals);
    return counts;
  },
  answer(read, input, { back, lost }) {
    const result = recipeResult(read, input.recipeId);
    const speech = [
      `${result.recipe.title} is back${back > 0 ? ", in the meal plan too" : ""}.`,
      lost > 0 && "The meal plan has changed since, so check its days.",
    ];
    return { ...result, speech };
  },
});
