import type { CookPace, Pace, RecipeStepRef } from "@potwatch/events";
import type { Session } from "../session.ts";
import { hasTimer, type MealStep } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import { type Belief, combined, evidenceOf, factorOf, SPREAD, widened } from "./belief.ts";
import { handworkTimings, isHandwork, recipeStepOf } from "./timings.ts";

export const RECIPE_PACE: Pace = { cooks: [], steps: [] };
const NEW_COOK = { factor: 1, spread: SPREAD.cook };

/** A cook's pace at this dinner. */
export interface PaceTonight {
  factor: number;
  spread: number;
  /** The factor that the dinner was planned with. */
  usual: number;
}

export const isSameStep = (a: RecipeStepRef, b: RecipeStepRef): boolean =>
  a.recipe === b.recipe && a.step === b.step && a.seconds === b.seconds;

export const isSameCook = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The first cook is the household's own, called "", unless named. A helper without a name could be anyone. */
export function knownAs({ kitchen }: Session, cook: number): string | undefined {
  return kitchen.cookNames[cook] ?? (cook === 0 ? "" : undefined);
}

function usualPace(session: Session, cook: number): Omit<CookPace, "name"> {
  const called = (name: string | undefined): CookPace | undefined =>
    session.pace?.cooks.find((each) => name !== undefined && isSameCook(each.name, name));
  return called(knownAs(session, cook)) ?? called(cook === 0 ? "" : undefined) ?? NEW_COOK;
}

function stepFactor({ pace }: Session, meal: MealStep | undefined): number {
  const of = meal && pace?.steps.length ? recipeStepOf(meal) : undefined;
  return (of && pace?.steps.find((each) => isSameStep(each, of))?.factor) ?? 1;
}

const remembered = new WeakMap<Session, PaceTonight[]>();

/** By cook. It leaves the usual pace only for a cook who is slower than chance explains; a quick start promises nothing. */
export function pacesTonight(session: Session): PaceTonight[] {
  const known = remembered.get(session);
  if (known) return known;
  const timings = handworkTimings(session);
  const paces = Array.from({ length: session.kitchen.cooks }, (_, cook): PaceTonight => {
    const { factor: usual, spread } = usualPace(session, cook);
    const expected: Belief = widened({ mean: Math.log(usual), spread }, SPREAD.evening);
    const own = timings.filter((timing) => timing.cook === cook);
    if (own.length === 0) return { factor: usual, usual, spread: expected.spread };
    const found = evidenceOf(own.map(({ factor, meal }) => factor / stepFactor(session, meal)));
    const tonight = combined(expected, found);
    const isSlow = found.mean - expected.mean > found.spread;
    return { factor: isSlow ? Math.max(usual, factorOf(tonight)) : usual, usual, spread: tonight.spread };
  });
  remembered.set(session, paces);
  return paces;
}

/** How long a step takes in this kitchen tonight. Work that any cook may be given goes at their mean pace. */
export function durationOf(
  session: Session,
  meal: MealStep,
  cook: number | undefined = session.progress[meal.id]?.cook ?? session.handedTo[meal.id],
): { seconds: number; handsOnSeconds: number } {
  const { step } = meal;
  const own = stepFactor(session, meal);
  const endSeconds = step.handsOnEndSeconds ?? 0;
  if (!isHandwork(step)) {
    const seconds = step.seconds + moreSeconds(step.seconds, own);
    const isAllHands = step.handsOnSeconds + endSeconds >= step.seconds;
    const most = Math.max(0, seconds - endSeconds);
    return own === 1 ? step : { seconds, handsOnSeconds: isAllHands ? most : Math.min(step.handsOnSeconds, most) };
  }
  const paces = pacesTonight(session);
  const mean = paces.reduce((sum, { factor }) => sum + factor, 0) / paces.length || 1;
  const handsOnSeconds = scaled(step.handsOnSeconds, (paces[cook ?? -1]?.factor ?? mean) * (hasTimer(step) ? 1 : own));
  return { seconds: step.seconds + handsOnSeconds - step.handsOnSeconds, handsOnSeconds };
}

/** In whole minutes, as a timer is set. */
export const moreSeconds = (seconds: number, factor: number): number =>
  Math.round((seconds * (factor - 1)) / MINUTE_SECONDS) * MINUTE_SECONDS;

const scaled = (seconds: number, factor: number): number =>
  factor === 1 ? seconds : Math.max(Math.min(seconds, 5), Math.round((seconds * factor) / 5) * 5);

/** How much handwork may stray from those durations. Cooks of different paces add to that. */
export function slipsOf(session: Session): { step: number; shared: number } {
  const paces = pacesTonight(session);
  const logs = paces.map(({ factor }) => Math.log(factor));
  const apart = paces.length > 1 ? (Math.max(...logs) - Math.min(...logs)) / 2 : 0;
  return { step: SPREAD.step, shared: Math.hypot(Math.max(0, ...paces.map(({ spread }) => spread)), apart) };
}
