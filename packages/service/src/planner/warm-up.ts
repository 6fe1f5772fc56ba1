import { evolve, initialSession, planSession, replan } from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import { builtInRecipe } from "../recipes/built-in.ts";

const DISHES = ["pantry-bowl", "roast-potatoes", "glazed-carrots", "leeks-and-peas"];
const SERVINGS = 4;
const KITCHEN = { cooks: 1, cookNames: [], equipment: { burner: 2 }, ovens: [{ shelves: 2 }], ovenChangeSeconds: 600 };

/** Plans a dinner that nobody asked for, late enough to need offers, so that no cook waits while Node compiles the search. */
export function warmUp(now: number): SessionEvent[] {
  const dishes = DISHES.flatMap((id) => builtInRecipe(id) ?? []).map((recipe) => ({ recipe, servings: SERVINGS }));
  const events = planSession({ dishes, servings: SERVINGS, serveAt: now, kitchen: KITCHEN, timeZone: "UTC" }, now);
  const session = events.reduce(
    (state, event, at) => evolve(state, event, { revision: at + 1, at: now, requestId: "warm-up" }),
    initialSession,
  );
  const supplies = { stock: [], preferences: { diet: [], allergies: [], avoid: [] } };
  return replan({ session, now: session.clock, need: "plan", supplies, was: null });
}
