import type { MarkEvent } from "@potwatch/events";
import type { StreamKind } from "@potwatch/log";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { recipeId } from "./fields.ts";
import { requireRecipe } from "./library.ts";

export const marksKind: StreamKind<{ favourites: string[] }, MarkEvent> = {
  kind: "marks",
  initial: { favourites: [] },
  evolve(marks, { recipeId, favourite }) {
    const others = marks.favourites.filter((id) => id !== recipeId);
    return { ...marks, favourites: favourite ? [...others, recipeId] : others };
  },
};

export const favouritesOf = (read: Reader): Set<string> => new Set(read.load(marksKind).state.favourites);

export const recipeFavourite = mutation({
  name: "recipe_favourite",
  title: "Mark a favourite",
  description: "Marks a recipe, built-in or not, as a favourite, which meal plans prefer. False takes the mark off.",
  input: { recipeId, favourite: z.boolean().default(true) },
  output: { recipeId: z.string(), favourite: z.boolean() },
  decide(write, { recipeId, favourite }) {
    requireRecipe(write, recipeId);
    if (favouritesOf(write).has(recipeId) === favourite) return;
    write.append(marksKind, [{ type: "FavouriteMarked", recipeId, favourite }]);
  },
  answer(read, { recipeId, favourite }) {
    const speech = `${requireRecipe(read, recipeId).title} is ${favourite ? "a" : "not a"} favourite.`;
    return { recipeId, favourite, speech };
  },
});
