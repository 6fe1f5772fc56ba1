import type { HeatLevel, ScaledStep } from "@potwatch/events";
import type { HeatReport, Session } from "../session.ts";
import { type BegunStep, hasTimer } from "../steps.ts";
import { type Instant, plus, secondsBetween } from "../time.ts";

/** How much a minute over a lowered heat counts for. It errs low: a check will show if the food is further on. */
const LOWERED_CREDIT = 0.25;
const LEAST_REHEAT_SECONDS = 60;
const REHEAT = {
  pan: { perSecondOff: 0.25, mostSeconds: 300 },
  oven: { perSecondOff: 0.5, mostSeconds: 900 },
};

/** When a pan will be ready if it goes back on its full heat now, coming up to heat included. */
export function deadlineAfter(
  pan: BegunStep,
  heat: HeatLevel,
  since: Instant,
  deadline: Instant,
  now: Instant,
): Instant {
  const from = Math.max(since, pan.progress.startedAt);
  const leftSeconds = secondsBetween(from, deadline);
  if (heat === "unchanged" || leftSeconds <= 0) return deadline;
  const coolSeconds = Math.max(0, secondsBetween(from, now));
  if (heat === "off") return plus(now, leftSeconds + reheatSeconds(pan.step, coolSeconds));
  const stillSeconds = Math.max(leftSeconds - coolSeconds * LOWERED_CREDIT, leftSeconds * LOWERED_CREDIT);
  return plus(now, stillSeconds + reheatSeconds(pan.step, coolSeconds) / 2);
}

export function reheatSeconds(step: ScaledStep, offSeconds: number): number {
  const { perSecondOff, mostSeconds } = step.ovenCelsius === undefined ? REHEAT.pan : REHEAT.oven;
  return Math.min(mostSeconds, Math.max(LEAST_REHEAT_SECONDS, offSeconds * perSecondOff));
}

/** The report that counts for an interruption that began then. */
export function reportSince({ progress }: BegunStep, leftAt: Instant): HeatReport | undefined {
  return progress.report && progress.report.at >= leftAt ? progress.report : undefined;
}

/** Whether the cook said, during this pause, that the pan is off its heat with time still to go. */
export function isHeld(session: Session, pan: BegunStep): boolean {
  const report = session.pause && reportSince(pan, session.pause.since);
  if (!session.pause || !report) return false;
  return report.heat !== "unchanged" && (report.since ?? session.pause.since) < report.firstDeadline;
}

/** When a step will end if the cook, who left at `leftAt`, is back now. Handwork stood still meanwhile. */
export function deadlineOnReturn(step: BegunStep, leftAt: Instant, now: Instant): Instant {
  const { deadline, startedAt } = step.progress;
  if (!hasTimer(step.step)) return Math.max(deadline, now + deadline - Math.max(leftAt, startedAt));
  const report = reportSince(step, leftAt);
  return report ? deadlineAfter(step, report.heat, report.since ?? leftAt, report.firstDeadline, now) : deadline;
}

/** A step's deadline as things stand. In a pause, that supposes that the cook comes back now. */
export function deadlineOf(session: Session, step: BegunStep, now: Instant): Instant {
  return session.pause ? deadlineOnReturn(step, session.pause.since, now) : step.progress.deadline;
}
