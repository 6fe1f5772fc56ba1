import { dishesOn, type Session } from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import type { Projection } from "@potwatch/log";
import type { Marks } from "@potwatch/recipes";
import { z } from "zod";
import { sessionKind } from "../cooking/streams.ts";
import type { Reader } from "../kernel/context.ts";
import { allMarks } from "./marks.ts";

const DISHES_REMEMBERED = 10_000;

export const cookingSchema = z.object({
  sessionId: z.string(),
  at: z.string(),
  outcome: z.enum(["served", "abandoned"]),
  servings: z.number(),
  seconds: z.int().nullable().describe("From its first step to its last, if those were tapped"),
  lateSeconds: z.int().describe("How long after the time asked for the dinner was served"),
  substitutes: z.array(z.object({ for: z.string(), used: z.string() })),
  leftOut: z.array(z.string()),
});

export type Cooking = z.infer<typeof cookingSchema>;

/** Each library dish of each real dinner that is over. One that was given up before it began was never cooked. */
export const cookedRecipes: Projection<
  Omit<Cooking, "sessionId" | "at"> & { recipeId: string },
  Session,
  SessionEvent
> = {
  name: "cooked_recipes",
  version: 1,
  of: sessionKind,
  rows(session) {
    const { status: outcome, changedAt: at, target } = session;
    if (session.rehearsal || (outcome !== "served" && outcome !== "abandoned")) return [];
    const lastCourse = Math.max(0, ...dishesOn(session).map((dish) => dish.serveOffsetSeconds));
    const isTimed = outcome === "served" && !session.asSoonAsPossible;
    const lateSeconds = isTimed ? Math.max(0, Math.round((at - target) / 1000) - lastCourse) : 0;
    return dishesOn(session).flatMap(({ id, recipeId, recipe, servings, steps, ingredients, leftOut = [] }) => {
      const begun = steps.flatMap((step) => session.progress[`${id}/${step.id}`] ?? []);
      if (recipeId === undefined || (outcome === "abandoned" && begun.length === 0)) return [];
      const isTapped = begun.length === steps.length && begun.every(({ doneAt }) => doneAt);
      const span =
        Math.max(...begun.map(({ doneAt = at }) => doneAt)) - Math.min(...begun.map((step) => step.startedAt));
      const substitutes = recipe.ingredients.flatMap(({ name }, line) => {
        const used = ingredients[line]?.name ?? name;
        return used === name ? [] : { for: name, used };
      });
      const seconds = isTapped ? Math.round(span / 1000) : null;
      const without = leftOut.flatMap((line) => recipe.ingredients[line]?.name ?? []);
      return {
        key: id,
        at,
        value: { recipeId, outcome, servings, seconds, lateSeconds, substitutes, leftOut: without },
      };
    });
  },
};

/** The latest first. */
export function cookingsOf(read: Reader, id: string): Cooking[] {
  const rows = read.rows(cookedRecipes).filter(({ value }) => value.recipeId === id);
  return [...new Map(rows.map((row) => [row.stream, row])).values()]
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .map(({ stream, at, value: { recipeId: _id, ...how } }) => ({
      sessionId: stream,
      at: new Date(at ?? 0).toISOString(),
      ...how,
    }));
}

const later = (one: string | undefined, other: string): string =>
  one && Date.parse(one) > Date.parse(other) ? one : other;

export function lastCookedOf(cookings: Cooking[], { lastMade }: Marks): string | undefined {
  const served = cookings.find(({ outcome }) => outcome === "served");
  return served ? later(lastMade, served.at) : lastMade;
}

/** When each recipe was last served, here or by the program that it came from: an instant, or only a date. */
export function lastCookedTimes(read: Reader): Map<string, string> {
  const times = new Map([...allMarks(read)].flatMap(([id, { lastMade }]) => (lastMade ? [[id, lastMade]] : [])));
  for (const { at, value } of read.latestRows(cookedRecipes, DISHES_REMEMBERED)) {
    if (value.outcome === "served")
      times.set(value.recipeId, later(times.get(value.recipeId), new Date(at ?? 0).toISOString()));
  }
  return times;
}
