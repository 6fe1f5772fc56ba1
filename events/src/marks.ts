import { z } from "zod";
import { type EventOf, event } from "./stream-events.ts";

/** What a household says of one recipe, which may be built in. A mark changes no recipe. */
export const markEvents = {
  RecipeMarked: event(1, "A recipe was marked, by the cook or by an import. Null takes a mark off.", {
    recipeId: z.string(),
    favourite: z.boolean().optional(),
    rating: z.number().nullish(),
    note: z.string().nullish(),
    lastMade: z.string().optional().describe("By the program that it came from: a date or an instant."),
  }),
};

export type MarkEvent = EventOf<typeof markEvents>;
