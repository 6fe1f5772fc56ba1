import { z } from "zod";
import { type EventOf, event } from "../stream-events.ts";
import { need } from "./need.ts";

const date = z.iso.date();
const foods = z.array(z.string());

const reason = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("expiring"), foods }),
  z.object({ kind: z.literal("stocked"), have: z.int(), of: z.int() }),
  z.object({ kind: z.literal("cuisine"), cuisine: z.string() }),
  z.object({ kind: z.enum(["own", "budget", "variety", "repeat", "favourite", "chosen", "suggested"]) }),
]);

export const SLOTS = ["breakfast", "lunch", "dinner"] as const;
const slot = z.enum(SLOTS).optional().describe("Dinner if absent");

const ahead = z.object({ kind: z.enum(["thaw", "soak", "begin"]), what: z.string() });

const dish = z.object({
  recipeId: z.string(),
  title: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  ingredients: z.array(need).describe("Scaled to `servings`"),
  menu: z.object({ id: z.string(), dish: z.string() }).optional().describe("It is cooked as this menu has it"),
  ahead: z.array(ahead).optional().describe("What its recipe wants done the evening before"),
});

const meal = z.object({
  date,
  slot,
  kind: z.enum(["leftovers", "out", "note"]).optional().describe("Nothing is cooked, and `recipeId` is empty"),
  ...dish.shape,
  sides: z.array(dish).optional().describe("The dishes after the first"),
  servings: z.number().describe("All that are cooked, `spare` included"),
  spare: z.number().optional().describe("The servings that later meals take as leftovers"),
  ownServings: z.boolean().optional().describe("They no longer follow the household's"),
  from: z.object({ date, slot }).optional().describe("The meal whose leftovers these are, while there is one"),
  time: z.string().optional().describe("As 18:30; the household's usual time if absent"),
  note: z.string().optional(),
  estimatedMinutes: z.int(),
  reasons: z.array(reason),
  pinned: z.boolean(),
  declined: z.array(z.string()).describe("The recipes that were swapped out of this day"),
  remindAt: z.number().optional().describe("When to say what to thaw or soak, in milliseconds since 1970"),
  cookingIn: z.string().optional().describe("The session last opened for it"),
  cookedIn: z.string().nullable().describe("The session that served it"),
});

export const mealEvents = {
  MealsPlanned: event(1, "A meal plan took the place of the last.", {
    source: z.enum(["local", "bedrock", "model"]),
    goal: z.enum(["weekly", "use_expiring"]),
    meals: z.array(meal),
  }),
  MealChosen: event(1, "A meal was swapped, chosen or changed. This is the whole of it.", { meal }),
  MealPinned: event(1, "A meal was pinned, so that a new plan keeps it, or unpinned.", {
    date,
    slot,
    pinned: z.boolean(),
  }),
  MealsDropped: event(1, "Days were cleared, by hand or because their meals break a new allergy.", {
    dates: z.array(date),
    slot,
    cause: z.enum(["asked", "allergy"]),
  }),
  MealsCooked: event(1, "A session served these days' meals.", { sessionId: z.string(), dates: z.array(date), slot }),
  MealsReopened: event(1, "Serving was undone, so that session's meals are still to cook.", { sessionId: z.string() }),
};

export type MealEvent = EventOf<typeof mealEvents>;
export type Meal = z.infer<typeof meal>;
export type MealReason = z.infer<typeof reason>;
export type PlannedDish = z.infer<typeof dish>;
export type Ahead = z.infer<typeof ahead>;
export type Slot = (typeof SLOTS)[number];
