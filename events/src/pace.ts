import { z } from "zod";
import { type EventOf, event } from "./stream-events.ts";

const cook = z.string().describe("Empty for the household's own cook.");

/** What a household has said about its pace. What is learnt follows from its sessions, and is not stored. */
export const paceEvents = {
  PaceSet: event(1, "A cook's pace was set, and stands whatever their dinners show.", {
    cook,
    factor: z.number().describe("A multiple of the recipe's time for handwork."),
  }),
  PaceReset: event(1, "What was set or learnt until now is forgotten: of a cook, of a recipe, or else all of it.", {
    cook: cook.optional(),
    recipe: z.string().optional(),
  }),
};

export type PaceEvent = EventOf<typeof paceEvents>;
