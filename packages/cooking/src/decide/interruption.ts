import { type HeatLevel, Refusal, type SafetyAdvice, type SessionEvent } from "@potwatch/events";
import { supposing } from "../apply.ts";
import { deadlineAfter, deadlineOnReturn, reportSince } from "../forecast/deadline.ts";
import { adviceAfterAbsence, adviceFor } from "../safety.ts";
import type { HeatReport, Session } from "../session.ts";
import { type BegunStep, pansOnHeat, stepsUnderWay } from "../steps.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { listed, quoted } from "../words/phrases.ts";
import { findStep, mustBeOpen } from "./find.ts";

export const OVERDUE_SECONDS = 2 * MINUTE_SECONDS;

export interface HeatAnswer {
  heat: HeatLevel;
  /** Since when. Without it, for the whole interruption, which is the cautious reading. */
  minutesAgo?: number;
}

export function pause(session: Session, note: string | undefined): SessionEvent[] {
  mustBeOpen(session);
  const nothingNew = session.pause && (note === undefined || note === session.pause.note);
  return nothingNew ? [] : [{ type: "CookingPaused", note }];
}

export function reportHeat(session: Session, name: string, answer: HeatAnswer, now: Instant): SessionEvent[] {
  mustBeOpen(session);
  const meal = findStep(session, name);
  const pan = pansOnHeat(session).find(({ id }) => id === meal.id);
  if (!pan) {
    const ids = pansOnHeat(session).map(({ id }) => id);
    const others = ids.length > 0 ? `Report on ${listed(ids, 8)}.` : "Nothing is.";
    throw new Refusal("INVALID_INPUT", `${quoted(meal.step)} is not on the heat. ${others}`);
  }
  return heatReport(session, pan, answer, session.pause?.since ?? session.changedAt, now);
}

function heatReport(
  session: Session,
  pan: BegunStep,
  answer: HeatAnswer,
  leftAt: Instant,
  now: Instant,
): SessionEvent[] {
  const { heat, minutesAgo } = answer;
  const since = minutesAgo === undefined ? null : plus(now, -minutesAgo * MINUTE_SECONDS);
  const last = pan.progress.report;
  // A second word on the same interruption corrects the first, and is not added to it.
  const corrects =
    last &&
    (last.at >= leftAt || (since !== null && since < last.at)) &&
    (session.pause || since === null || since < last.at);
  if (corrects && last.heat === heat && last.since === since) return [];
  const firstDeadline = corrects ? last.firstDeadline : pan.progress.deadline;
  const deadline = deadlineAfter(pan, heat, since ?? leftAt, firstDeadline, now);
  const advice = adviceOn(session, pan, { heat, since }, leftAt, now);
  const times = {
    since: since === null ? null : iso(since),
    firstDeadline: iso(firstDeadline),
    deadline: iso(deadline),
  };
  return [{ type: "HeatReported", step: pan.id, heat, ...times, advice }];
}

function adviceOn(
  session: Session,
  pan: BegunStep,
  report: Pick<HeatReport, "heat" | "since">,
  leftAt: Instant,
  now: Instant,
): SafetyAdvice[] {
  const { heat, since } = report;
  const earlier = pan.progress.report ? [] : (pan.progress.advice ?? []);
  const fresh = heat === "unchanged" ? [] : adviceFor(session, pan, heat, secondsBetween(since ?? leftAt, now));
  return fresh.length > 0 ? fresh : earlier;
}

export interface Return extends Partial<HeatAnswer> {
  awayMinutes?: number;
}

export function resume(session: Session, back: Return, now: Instant): SessionEvent[] {
  mustBeOpen(session);
  const leftAt = whenLeft(session, back, now);
  if (leftAt === undefined) return [];
  const unreported = pansOnHeat(session).filter((pan) => !reportSince(pan, leftAt));
  const { heat, minutesAgo } = back;
  if (unreported.length > 0 && !heat) throw heatReportRequired(unreported);
  const reports = unreported.flatMap((pan) => {
    const fresh = { ...pan, progress: { ...pan.progress, report: undefined } };
    return heat ? heatReport(session, fresh, { heat, minutesAgo }, leftAt, now) : [];
  });
  const steps = stepsUnderWay(supposing(session, reports, now)).map((step) => {
    const report = reportSince(step, leftAt);
    const advice =
      report && report.heat !== "unchanged"
        ? adviceOn(session, step, report, leftAt, now)
        : (step.progress.advice ?? []);
    return { step: step.id, deadline: iso(deadlineOnReturn(step, leftAt, now)), advice };
  });
  const awaySeconds = secondsBetween(leftAt, now);
  const advice = adviceAfterAbsence(session, awaySeconds);
  return [...reports, { type: "CookingResumed", awaySeconds, paused: session.pause !== null, steps, advice }];
}

/** When the interruption began, if there is one. Without a pause or a figure, it began at the cook's last word. */
function whenLeft(session: Session, { awayMinutes, heat }: Return, now: Instant): Instant | undefined {
  const said = awayMinutes ? plus(now, -awayMinutes * MINUTE_SECONDS) : undefined;
  if (session.pause) return Math.min(session.pause.since, said ?? now);
  if (said !== undefined) return said;
  const heatChanged = heat && heat !== "unchanged" && pansOnHeat(session).length > 0;
  const wasGone = heatChanged && secondsBetween(session.changedAt, now) >= MINUTE_SECONDS;
  return wasGone || forgottenPans(session, now).length > 0 ? session.changedAt : undefined;
}

/** Pans well past their time that nobody has looked at: most people leave without pausing. */
export function forgottenPans(session: Session, now: Instant): BegunStep[] {
  return pansOnHeat(session).filter(
    ({ progress }) => now >= plus(progress.deadline, OVERDUE_SECONDS) && (progress.checkedAt ?? 0) < progress.deadline,
  );
}

function heatReportRequired(pans: BegunStep[]): Refusal {
  const names = listed(
    pans.map(({ id, step }) => `${quoted(step)} (${id})`),
    8,
  );
  const message = `First ask what happened to the heat under ${names}: unchanged, lowered or off, and since when. Call cook_report_heat for each, or give cook_resume one heat for all.`;
  return new Refusal("HEAT_REPORT_REQUIRED", message, { steps: pans.map(({ id }) => id) });
}
