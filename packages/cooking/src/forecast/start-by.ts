import type { Session } from "../session.ts";
import { type MealStep, stepsOf, stepsUnderWay } from "../steps.ts";
import { HOUR_SECONDS, type Instant, MINUTE_SECONDS, plus } from "../time.ts";
import { type Forecast, forecast, ovenSettingsIn } from "./forecast.ts";
import { keepsTarget } from "./menu.ts";

/** The steps that are not made ahead, and go into nothing that is. */
function onTheDay(session: Session): MealStep[] {
  const steps = stepsOf(session);
  const ahead = new Set(steps.filter(({ step }) => step.makeAhead).map(({ id }) => id));
  for (const id of ahead) for (const link of steps.find((each) => each.id === id)?.after ?? []) ahead.add(link.step);
  return steps.filter(({ id }) => !ahead.has(id));
}

export interface Beginning {
  /** When to be in the kitchen: for the first step, or to set the oven for it. */
  at: Instant;
  first: MealStep;
  /** Something is still to be made ahead of it. */
  afterMakingAhead: boolean;
}

/** When the day's cooking is to begin, with its time in hand. Undefined once it has, or if no time to eat was given. */
export function beginningOf(session: Session, outlook: Forecast): Beginning | undefined {
  const { now, placed } = outlook;
  const steps = onTheDay(session).filter(({ id }) => placed.has(id));
  if (!keepsTarget(session) || steps.some(({ id }) => session.progress[id])) return undefined;
  const startOf = ({ id }: MealStep): number => placed.get(id)?.start ?? 0;
  const [first] = steps.toSorted((a, b) => startOf(a) - startOf(b));
  if (!first) return undefined;
  const baked = steps.filter(({ step }) => step.ovenCelsius !== undefined).map(startOf);
  const heats = ({ at, celsius }: { at: number; celsius: number | null }): boolean =>
    celsius !== null && baked.some((start) => start >= at && start <= at + session.kitchen.ovenChangeSeconds);
  const seconds = Math.min(
    startOf(first),
    ...ovenSettingsIn(outlook)
      .filter(heats)
      .map(({ at }) => at),
  );
  const afterMakingAhead = stepsOf(session).some((meal) => !session.progress[meal.id] && startOf(meal) < seconds);
  return { at: plus(now, seconds), first, afterMakingAhead };
}

/**
 * The last moment at which a cook who has yet to begin could, and be on time if nothing slipped. It is found by
 * supposing that they come well after it: dinner is then late by as much as they were.
 */
export function lastChance(session: Session, { at, afterMakingAhead }: Beginning): Instant | undefined {
  if (afterMakingAhead || session.pause || stepsUnderWay(session).length > 0) return undefined;
  const tooLate = Math.min(plus(at, HOUR_SECONDS), session.target);
  const { lateSeconds } = forecast(session, tooLate);
  const last = plus(tooLate, -lateSeconds);
  return lateSeconds > 0 && last >= plus(at, MINUTE_SECONDS) ? last : undefined;
}
