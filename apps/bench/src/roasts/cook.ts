import * as cooking from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import { completeRecipe, recipeInputSchema } from "@potwatch/recipes";
import type { SimulatedRoast } from "./kinds.ts";

const START = Date.parse("2027-03-05T12:00:00Z");
const STEP = "joint/roast";
const KITCHEN = { cooks: 1, cookNames: [], equipment: {}, ovens: [{ shelves: 2 }], ovenChangeSeconds: 0 };

const every = (seconds: number, until: number): number[] =>
  Array.from({ length: Math.ceil(until / seconds) }, (_, at) => until - at * seconds).reverse();

/** When the thermometer is read, up to the time of the forecast. */
export const READINGS: Record<string, (until: number) => number[]> = {
  two: (until) => [until / 2, until],
  four: (until) => every(until / 4, until),
  "every 10 min": (until) => every(600, until),
  "every 10 s": (until) => every(10, until),
};

export interface Cooked {
  readings: string;
  /** How much too late the step's end is, as a share of the real time. */
  error: number;
  recipeError: number;
  isDry: boolean;
}

function after(session: cooking.Session, events: SessionEvent[], at: number): cooking.Session {
  const stamp = { at, requestId: String(session.revision) };
  return events.reduce(
    (next, event) => cooking.evolve(next, event, { ...stamp, revision: next.revision + 1 }),
    session,
  );
}

/** Gives a session the roast's readings as a cook or a probe would, until that share of its time has gone. */
export function cookWith(roast: SimulatedRoast, share: number, weighed: boolean, ways: string[]): Cooked[] {
  const { recipeSeconds, ovenCelsius, targetCelsius } = roast;
  const steps = [{ id: "roast", text: "Roast", seconds: recipeSeconds, handsOnSeconds: 0, ovenCelsius, targetCelsius }];
  const weightGrams = weighed ? Math.round(roast.kilograms * 1000) : undefined;
  const recipe = completeRecipe(recipeInputSchema.parse({ id: "joint", title: "Joint", weightGrams, steps }));
  const meal = { dishes: [{ recipe, servings: 4 }], servings: 4, kitchen: KITCHEN, timeZone: "UTC" };
  const planned = after(cooking.initialSession, cooking.planSession(meal, START), START);
  const started = after(planned, cooking.startStep(planned, { step: STEP }, START), START);
  return ways.map((readings) => {
    const timesUntil = READINGS[readings];
    if (!timesUntil) throw new Error(`--readings is one of: ${Object.keys(READINGS).join(", ")}.`);
    const read = timesUntil(roast.seconds * share).reduce((session, seconds) => {
      const at = cooking.wholeSecond(START + seconds * 1000);
      return after(
        session,
        cooking.reportTemperature(session, { step: STEP, celsius: roast.readingAt(seconds) }, at),
        at,
      );
    }, started);
    const seconds = ((read.progress[STEP]?.deadline ?? 0) - START) / 1000;
    return {
      readings,
      error: seconds / roast.seconds - 1,
      recipeError: recipeSeconds / roast.seconds - 1,
      isDry: roast.isDry,
    };
  });
}
