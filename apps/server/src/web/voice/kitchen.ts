import { parseIngredient } from "@potwatch/food";
import { APPLIANCES, countOf } from "@potwatch/recipes";
import {
  cookIngredients,
  cookStatus,
  openSessions,
  prefsOf,
  type ResultOf,
  type SessionResult,
  shopListGet,
  timerList,
} from "@potwatch/service";
import type { Dinner, Scene } from "@potwatch/voice";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { householdOf, run } from "../kit/index.ts";

/** The kitchen as the tools show it. */
export interface Kitchen {
  /** The open dinner that is being spoken of. */
  session?: SessionResult;
  timers: SessionResult["timers"];
  /** By the dinner's clock. */
  now: number;
}

export type Ingredients = ResultOf<typeof cookIngredients>["ingredients"];

export const isOpen = ({ status }: SessionResult): boolean => status === "active" || status === "paused";

/** A page that was opened for one dinner never goes on to another by itself. */
export async function lookAround(c: Context<Env>, wanted: string | undefined, isPinned: boolean): Promise<Kitchen> {
  const others = isPinned ? [] : openSessions(c.var.service.read(householdOf(c))).map(({ sessionId }) => sessionId);
  const sessionId = isPinned || others.includes(wanted ?? "") ? wanted : others[0];
  const session = sessionId === undefined ? undefined : await run(c, cookStatus, { sessionId });
  const open = session && isOpen(session) ? session : undefined;
  const { timers, now } = open ?? (await run(c, timerList, {}));
  return { session: open, timers, now: Date.parse(now) };
}

function dinnerOf(session: SessionResult, ingredients: Ingredients): Dinner {
  const { status, rehearsal, servings, kitchen } = session;
  const dishes = session.dishes.filter(({ dropped }) => !dropped);
  const steps = session.steps.filter(({ dish }) => dishes.some(({ id }) => id === dish));
  const startOf = ({ start }: (typeof steps)[number]): number => (start ? Date.parse(start) : Number.MAX_SAFE_INTEGER);
  return {
    paused: status === "paused",
    rehearsal,
    target: Date.parse(session.targetServeAt),
    servings,
    cooks: kitchen.cooks,
    ovens: kitchen.ovens.length,
    equipment: kitchen.equipment,
    appliances: APPLIANCES.map(({ name, called }) => ({ name, called, count: countOf(kitchen.equipment, name) })),
    dishes: dishes.map(({ id, title }) => {
      const own = ingredients.filter((each) => each.dishes.includes(id));
      return { id, title, ingredients: own.map(({ name }) => name) };
    }),
    steps: steps
      .toSorted((a, b) => startOf(a) - startOf(b))
      .map(
        ({
          id,
          dish,
          text,
          label,
          status,
          after,
          amounts,
          heated,
          ovenCelsius,
          timed,
          start,
          end,
          handsOnSeconds,
        }) => ({
          id,
          dish,
          dishTitle: dishes.find((each) => each.id === dish)?.title ?? "",
          text,
          label,
          status,
          after,
          ingredients: amounts.map((amount) => parseIngredient(amount).name),
          heatedBy: ovenCelsius !== undefined ? "oven" : heated ? "burner" : null,
          handsOn: !timed || handsOnSeconds * 1000 >= Date.parse(end ?? "") - Date.parse(start ?? ""),
        }),
      ),
  };
}

export async function sceneOf(
  c: Context<Env>,
  { session, timers, now }: Kitchen,
): Promise<{ scene: Scene; ingredients: Ingredients }> {
  const { timeZone, units } = prefsOf(c.var.service.read(householdOf(c)));
  const { ingredients } = session
    ? await run(c, cookIngredients, { sessionId: session.sessionId })
    : { ingredients: [] };
  const scene = {
    now,
    timeZone,
    fahrenheit: units === "us",
    dinner: session && dinnerOf(session, ingredients),
    timers: timers.flatMap(({ step, label, deadline }) => (step ? [] : { label, deadline: Date.parse(deadline) })),
    shopping: (await run(c, shopListGet, {})).items.map(({ name }) => name),
  };
  return { scene, ingredients };
}
