import { localInstant } from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { openSessions, type SessionSummary, sessionSummary } from "../cooking/reading-tools.ts";
import { query } from "../kernel/operation.ts";
import { checkpointSchema, openTasks } from "../tasks/index.ts";
import { cartSaid, cartSchema } from "./cart.ts";
import { cartOf } from "./cart-tools.ts";
import { allMeals, mealPlanOf, mealsSaid, planOutput } from "./meal-view.ts";
import { isStock, pantryAlerts, pantryOf } from "./pantry-view.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { prefsSchema } from "./prefs-tools.ts";
import { shoppingListOf } from "./shopping-list.ts";

function sessionSaid({ title, status, rehearsal }: SessionSummary): string {
  return `${rehearsal ? `A rehearsal of ${title}` : title} is ${status === "paused" ? "paused" : "in progress"}.`;
}

export const sessionRecall = query({
  name: "session_recall",
  title: "Where things stand",
  description:
    "Call this first on coming back: the local time, the open cooking sessions and tasks, the preferences, the meal plan, the cart and the size of the pantry. It changes nothing.",
  input: {},
  output: {
    now: z.string().describe("With the household's offset"),
    sessions: z.array(sessionSummary),
    tasks: z.array(checkpointSchema),
    pantryCount: z.int().describe("Items in stock"),
    toBuyCount: z.int(),
    prefs: prefsSchema,
    plan: z.object(planOutput),
    cart: cartSchema.nullable(),
  },
  answer(read) {
    const [sessions, tasks, prefs, plan, cart] = [
      openSessions(read),
      openTasks(read),
      prefsOf(read),
      mealPlanOf(read),
      cartOf(read),
    ];
    const { items } = pantryOf(read);
    const pantryCount = items.filter(isStock).length;
    const toBuyCount = shoppingListOf(read).items.filter(({ ticked }) => !ticked).length;
    const isCartOpen = cart?.status === "draft" || cart?.status === "confirmed";
    const speech = [
      ...(sessions.length > 0 ? sessions.slice(0, 2).map(sessionSaid) : ["Nothing is being cooked."]),
      tasks.length > 0 && `Still to finish: ${listed(tasks.map(({ title }) => title))}.`,
      prefs.allergies.length > 0 && `Allergies: ${listed(prefs.allergies, 9)}.`,
      ...plan.tonight,
      ...mealsSaid(read, allMeals(plan), 2),
      ...(isCartOpen
        ? cartSaid(cart)
        : [toBuyCount > 0 && `The shopping list has ${counted(toBuyCount, "thing")} to buy.`]),
      pantryCount > 0 ? `The pantry holds ${counted(pantryCount, "item")}.` : "The pantry is empty.",
      ...pantryAlerts(items),
    ];
    return { now: localInstant(todayOf(read)), sessions, tasks, pantryCount, toBuyCount, prefs, plan, cart, speech };
  },
});
