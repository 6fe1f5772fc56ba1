import { z } from "zod";
import { type EventOf, event } from "./stream-events.ts";

/** What a household says of recipes, built-in ones too. A mark changes no recipe. */
export const markEvents = {
  FavouriteMarked: event(1, "A recipe became a favourite, or ceased to be one.", {
    recipeId: z.string(),
    favourite: z.boolean(),
  }),
};

export type MarkEvent = EventOf<typeof markEvents>;
