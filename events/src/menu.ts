import { z } from "zod";
import { dishLink, orderedDish, storedKitchen } from "./session/shapes.ts";
import { type EventOf, event } from "./stream-events.ts";

/** One saved menu. */
export const menuEvents = {
  MenuSaved: event(1, "A session's dishes, courses and kitchen were saved, to be planned again.", {
    id: z.string(),
    title: z.string(),
    servings: z.number(),
    kitchen: storedKitchen,
    dishes: z.array(orderedDish),
    links: z.array(dishLink),
  }),
  MenuRemoved: event(1, "A saved menu was removed.", {}),
};

export type MenuEvent = EventOf<typeof menuEvents>;
