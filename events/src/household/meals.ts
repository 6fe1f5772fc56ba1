import { z } from "zod";
import { type EventOf, event } from "../stream-events.ts";
import { need } from "./need.ts";

const date = z.iso.date();
const foods = z.array(z.string());

const reason = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("expiring"), foods }),
  z.object({ kind: z.literal("stocked"), have: z.int(), of: z.int() }),
  z.object({ kind: z.literal("cuisine"), cuisine: z.string() }),
  z.object({ kind: z.enum(["own", "budget", "variety", "repeat", "chosen", "suggested"]) }),
]);

const meal = z.object({
  date,
  recipeId: z.string(),
  title: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  servings: z.number(),
  estimatedMinutes: z.int(),
  ingredients: z.array(need).describe("Scaled to `servings`"),
  reasons: z.array(reason),
  pinned: z.boolean(),
  declined: z.array(z.string()).describe("The recipes that were swapped out of this day"),
  cookedIn: z.string().nullable().describe("The session that served it"),
});

export const mealEvents = {
  MealsPlanned: event(1, "A meal plan took the place of the last.", {
    source: z.enum(["local", "bedrock", "model"]),
    goal: z.enum(["weekly", "use_expiring"]),
    meals: z.array(meal),
  }),
  MealChosen: event(1, "One day's meal was swapped or chosen by hand.", { meal }),
  MealPinned: event(1, "A meal was pinned, so that a new plan keeps it, or unpinned.", { date, pinned: z.boolean() }),
  MealsDropped: event(1, "Days were cleared, by hand or because their meals break a new allergy.", {
    dates: z.array(date),
    cause: z.enum(["asked", "allergy"]),
  }),
  MealsCooked: event(1, "A session served these days' meals.", { sessionId: z.string(), dates: z.array(date) }),
  MealsReopened: event(1, "Serving was undone, so that session's meals are still to cook.", { sessionId: z.string() }),
};

export type MealEvent = EventOf<typeof mealEvents>;
export type Meal = z.infer<typeof meal>;
export type MealReason = z.infer<typeof reason>;
