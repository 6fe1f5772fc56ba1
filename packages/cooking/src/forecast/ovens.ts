import type { Oven } from "@potwatch/scheduler";
import type { Progress, Session } from "../session.ts";
import { type BegunStep, stepsUnderWay } from "../steps.ts";
import { type Instant, plus, secondsBetween } from "../time.ts";

/** An oven that has stood empty this long is taken to be off. Being wrong about that costs one needless prompt. */
const COLD_AFTER_SECONDS = 2400;

/** The oven that a step is in. Food from an oven that has gone is taken to be in the first one. */
export function ovenOf(session: Session, { step, progress }: BegunStep): number | undefined {
  const count = session.kitchen.ovens.length;
  if (step.ovenCelsius === undefined || count === 0) return undefined;
  return progress.oven !== undefined && progress.oven < count ? progress.oven : 0;
}

export function stepInOven(session: Session, oven: number): BegunStep | undefined {
  return stepsUnderWay(session).findLast((step) => ovenOf(session, step) === oven);
}

/** Its heat was found off or lowered, and has not been turned up again: the cook is still away, or its time was up. */
export function isLeftCold(session: Session, { cooled = false, report, deadline, checkedAt = 0 }: Progress): boolean {
  return cooled && (deadline <= checkedAt || (session.pause !== null && report !== undefined));
}

export function ovensAt(session: Session, now: Instant): Oven[] {
  return session.kitchen.ovens.map(({ shelves }, oven): Oven => {
    const { celsius: dial = null, readyAt = 0 } = session.ovenHeat[oven] ?? {};
    const inside = stepInOven(session, oven);
    if (!inside && now > plus(readyAt, COLD_AFTER_SECONDS)) return { shelves, celsius: null };
    const celsius = dial ?? inside?.step.ovenCelsius ?? null;
    return readyAt > now ? { shelves, celsius, readyAt: secondsBetween(now, readyAt) } : { shelves, celsius };
  });
}
