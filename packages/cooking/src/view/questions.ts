import type { Command } from "../decide/commands.ts";
import { forgottenPans, HEATS, OVERDUE_SECONDS } from "../decide/interruption.ts";
import { reportSince } from "../forecast/deadline.ts";
import { isHeatUnknown } from "../heat.ts";
import type { Session } from "../session.ts";
import { isDone, type NamedStep, named, pansOnHeat, stepsOf, stepsPassedOver } from "../steps.ts";
import { type Instant, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";

/** `step` gave rise to it, `steps` are those that an answer is about, and each command is one answer. */
export type Question = { step: NamedStep; steps: NamedStep[]; settleBy: Command[] } & (
  | { kind: "heat"; heatUnknown: boolean }
  | { kind: "away"; overdueSeconds: number }
  | { kind: "ranLong"; overdueSeconds: number; cooled: boolean }
  | { kind: "earlier" }
);

const LONGER_SECONDS = 5 * MINUTE_SECONDS;

/** What only the cook can know, the most pressing first. */
export function questions(session: Session, now: Instant): Question[] {
  const aboutPans = session.pause
    ? aboutHeat(session, session.pause.since)
    : [...aboutAbsence(session, now), ...aboutLongPans(session)];
  return [...aboutPans, ...aboutEarlierSteps(session)];
}

function aboutHeat(session: Session, leftAt: Instant): Question[] {
  return pansOnHeat(session)
    .filter((pan) => !reportSince(pan, leftAt))
    .map((pan) => {
      const settleBy = HEATS.map((heat): Command => ({ type: "reportHeat", step: pan.id, heat }));
      return { kind: "heat", step: named(pan), steps: [named(pan)], heatUnknown: isHeatUnknown(pan.step), settleBy };
    });
}

function aboutAbsence(session: Session, now: Instant): Question[] {
  const [pan] = forgottenPans(session, now);
  if (!pan) return [];
  const awayMinutes = Math.max(1, Math.round(secondsBetween(session.changedAt, now) / MINUTE_SECONDS));
  const back = HEATS.map((heat): Command => ({ type: "resume", awayMinutes, heat }));
  const settleBy: Command[] = [{ type: "confirmStep", step: pan.id }, ...back];
  const overdueSeconds = secondsBetween(pan.progress.deadline, now);
  return [{ kind: "away", step: named(pan), steps: pansOnHeat(session).map(named), overdueSeconds, settleBy }];
}

function aboutLongPans(session: Session): Question[] {
  return pansOnHeat(session).flatMap((pan): Question[] => {
    const { deadline, checkedAt = 0, report } = pan.progress;
    if (checkedAt < plus(deadline, OVERDUE_SECONDS)) return [];
    const cooled = pan.progress.cooled || (report !== undefined && report.heat !== "unchanged");
    const settleBy: Command[] = [
      { type: "confirmStep", step: pan.id },
      { type: "extendStep", step: pan.id, seconds: LONGER_SECONDS },
      { type: "redo", step: pan.id },
    ];
    const overdueSeconds = secondsBetween(deadline, checkedAt);
    return [{ kind: "ranLong", step: named(pan), steps: [named(pan)], overdueSeconds, cooled, settleBy }];
  });
}

function aboutEarlierSteps(session: Session): Question[] {
  const ahead = stepsOf(session)
    .filter(({ id, after }) => {
      const progress = session.progress[id];
      return progress && !progress.aheadOnPurpose && after.some((link) => !isDone(session, link.step));
    })
    .map((meal) => ({ meal, passed: stepsPassedOver(session, meal.id) }));
  // Settling the furthest step settles those on the way to it.
  return ahead
    .filter(({ meal }) => !ahead.some(({ passed }) => passed.includes(meal)))
    .map(({ meal, passed }) => {
      const type = isDone(session, meal.id) ? "confirmStep" : "startStep";
      const settleBy = (["done", "skipped", "later"] as const).map(
        (earlier): Command => ({ type, step: meal.id, earlier }),
      );
      return { kind: "earlier", step: named(meal), steps: passed.map(named), settleBy };
    });
}
