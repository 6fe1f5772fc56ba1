import type { SessionEventOf } from "@potwatch/events";
import { isHeated } from "../heat.ts";
import type { Session } from "../session.ts";
import { type MealStep, stepsOf } from "../steps.ts";

export type TemperatureRead = SessionEventOf<"TemperatureRead">;

/** In the order in which they were taken. */
export function readingsOf(session: Session, step: string): TemperatureRead[] {
  return session.readings.filter((reading) => reading.step === step).sort(byTime);
}

export const byTime = (a: { at: string }, b: { at: string }): number => Date.parse(a.at) - Date.parse(b.at);

/** The last that was given with a reading, or else the recipe's. */
export function targetOf(session: Session, { id, step }: MealStep): number | undefined {
  return session.readings.findLast((reading) => reading.step === id)?.targetCelsius ?? step.targetCelsius;
}

/** Whether the food stays in the heat from one step to the other, as when an oven is turned down. */
function goesOnTo(earlier: MealStep, later: MealStep): boolean {
  const link = later.after.find(({ step }) => step === earlier.id);
  if (!link || earlier.dish !== later.dish || !isHeated(earlier.step) || !isHeated(later.step)) return false;
  return link.continues === true || [earlier, later].every(({ step }) => step.ovenCelsius !== undefined);
}

/** The steps of one spell in the heat, from its first up to this one. */
export function spellUpTo(session: Session, meal: MealStep): MealStep[] {
  const earlier = stepsOf(session).find((each) => goesOnTo(each, meal));
  return earlier ? [...spellUpTo(session, earlier), meal] : [meal];
}

/** The step that a reading taken during this one bears on: a joint that is browning is on its way to the roast's target. */
export function stepWithTarget(session: Session, meal: MealStep): MealStep | undefined {
  if (meal.step.targetCelsius !== undefined) return meal;
  const later = stepsOf(session).find((each) => goesOnTo(meal, each));
  return later && stepWithTarget(session, later);
}
