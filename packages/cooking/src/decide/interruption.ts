import type { HeatLevel, SafetyAdvice, SessionEvent } from "@potwatch/events";
import { supposing } from "../apply.ts";
import { deadlineAfter, deadlineOnReturn, reportSince } from "../forecast/deadline.ts";
import { ovenOf, ovensAt } from "../forecast/ovens.ts";
import { secondsToReheat } from "../forecast/reheating.ts";
import { adviceAfterAbsence, adviceFor, isSpoilt } from "../safety.ts";
import type { HeatReport, Session } from "../session.ts";
import { type BegunStep, named, pansOnHeat, stepsUnderWay } from "../steps.ts";
import { spellUpTo } from "../thermometer/readings.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import type { Command } from "./commands.ts";
import { findStep, mustBeOpen } from "./find.ts";
import { asOfItsTime, type Late } from "./late.ts";
import { refused } from "./refused.ts";

export const HEATS: HeatLevel[] = ["unchanged", "lowered", "off"];
export const OVERDUE_SECONDS = 2 * MINUTE_SECONDS;
/** Without a pause, reports this close together are about one interruption. */
const REPORTING_SECONDS = 5 * MINUTE_SECONDS;
/** Nobody says “since when” to the minute. */
const ROUNDING_SECONDS = 2 * MINUTE_SECONDS;

export interface HeatAnswer {
  heat: HeatLevel;
  /** Since when. Without it, for the whole interruption, which is the cautious reading. */
  minutesAgo?: number;
}

export interface PanAnswer extends HeatAnswer {
  step: string;
}

export const pause = asOfItsTime(pauseNow, true);
export const reportHeat = asOfItsTime(reportNow);
export const resume = asOfItsTime((session: Session, back: Return & Late, now: Instant) =>
  resumeNow(session, back.occurredAt === undefined ? back : forPansNow(session, back, now), now),
);

/** An answer that arrives late says nothing of pans that have come off since, and need not cover those put on since. */
function forPansNow(session: Session, back: Return, at: Instant): Return {
  const onHeat = pansOnHeat(session);
  const since = onHeat.filter(({ progress }) => progress.startedAt > at);
  const stands = (id: string): boolean => onHeat.some((pan) => pan.id === id && !since.includes(pan));
  const answers = (back.pans ?? []).filter(({ step }) => stands(findStep(session, step).id));
  return { ...back, pans: [...answers, ...since.map(({ id }): PanAnswer => ({ step: id, heat: "unchanged" }))] };
}

function pauseNow(session: Session, wish: { note?: string }): SessionEvent[] {
  mustBeOpen(session);
  const note = wish.note || undefined;
  const nothingNew = session.pause && (note === undefined || note === session.pause.note);
  return nothingNew ? [] : [{ type: "CookingPaused", note }];
}

/** One word about several pans is one action. */
function reportNow(session: Session, word: PanAnswer & { pans?: PanAnswer[] }, now: Instant): SessionEvent[] {
  mustBeOpen(session);
  const events: SessionEvent[] = [];
  for (const answer of [word, ...(word.pans ?? [])])
    events.push(...reportPan(supposing(session, events, now), answer, now));
  return events;
}

function findPan(session: Session, name: string): BegunStep {
  const [meal, pans] = [findStep(session, name), pansOnHeat(session)];
  const pan = pans.find(({ id }) => id === meal.id);
  if (!pan) throw refused({ why: "notOnHeat", step: named(meal), pans: pans.map(named) });
  return pan;
}

/** A change of heat from before the pan went on is a slip in one time or the other, and only the cook knows which. */
function checkSince(
  session: Session,
  pans: BegunStep[],
  answer: HeatAnswer,
  now: Instant,
  again: (minutesAgo: number) => Command,
): void {
  const onFor = (pan: BegunStep): number =>
    Math.max(...spellUpTo(session, pan).map(({ id }) => secondsBetween(session.progress[id]?.startedAt ?? now, now)));
  const [first] = pans.toSorted((a, b) => onFor(b) - onFor(a));
  const { heat, minutesAgo = 0 } = answer;
  if (!first || heat === "unchanged" || minutesAgo * MINUTE_SECONDS <= onFor(first) + ROUNDING_SECONDS) return;
  const onSeconds = onFor(first);
  const settleBy = [again(Math.ceil(onSeconds / MINUTE_SECONDS))];
  throw refused({ why: "heatBeforeStart", step: named(first), onSeconds, minutesAgo, settleBy });
}

function reportPan(session: Session, answer: PanAnswer, now: Instant): SessionEvent[] {
  const pan = findPan(session, answer.step);
  // A report that arrives late says nothing of a pan that was put on since.
  if (pan.progress.startedAt > now) return [];
  checkSince(session, [pan], answer, now, (minutesAgo) => ({
    type: "reportHeat",
    step: pan.id,
    heat: answer.heat,
    minutesAgo,
  }));
  const leftAt = session.pause?.since ?? lastThere(session, now);
  const since = sinceOf(answer, now);
  const last = pan.progress.report;
  // A second word on the same interruption corrects the first, and is not added to it.
  const overlaps = last && since !== null && since < last.at;
  const repeats = (session.pause !== null || since === null) && isReported(session, pan, leftAt, now);
  const corrected = overlaps || repeats ? last : undefined;
  if (corrected?.heat === answer.heat && corrected.since === since) return [];
  const reports = [heatReport(session, withReport(pan, corrected), answer, leftAt, now)];
  return session.pause ? reports : [...reports, ...reheatOvens(supposing(session, reports, now), [pan], leftAt, now)];
}

function sinceOf({ minutesAgo }: HeatAnswer, now: Instant): Instant | null {
  return minutesAgo === undefined ? null : plus(now, -minutesAgo * MINUTE_SECONDS);
}

function withReport(pan: BegunStep, report: HeatReport | undefined): BegunStep {
  return { ...pan, progress: { ...pan.progress, report } };
}

function isFresh(report: HeatReport | undefined, now: Instant): boolean {
  return report !== undefined && secondsBetween(report.at, now) < REPORTING_SECONDS;
}

/** Outside a pause, an older report was about an earlier interruption: its pan has been back on the heat since. */
function isReported(session: Session, pan: BegunStep, leftAt: Instant, now: Instant): boolean {
  const report = reportSince(pan, leftAt);
  return session.pause ? report !== undefined : isFresh(report, now);
}

/** The cook's last word, leaving out the round of heat reports that they are in the middle of. */
function lastThere(session: Session, now: Instant): Instant {
  const round = Object.values(session.progress).flatMap(({ report }) =>
    isFresh(report, now) ? (report?.leftAt ?? []) : [],
  );
  return Math.min(now, session.changedAt, ...round);
}

/** An oven that goes back on for its food is not at once hot enough for the next tray. */
function reheatOvens(session: Session, pans: BegunStep[], leftAt: Instant, now: Instant): SessionEvent[] {
  return ovensAt(session, now).flatMap(({ celsius }, oven): SessionEvent[] => {
    const seconds = pansOnHeat(session).flatMap((pan) => {
      const report = pans.some(({ id }) => id === pan.id) && ovenOf(session, pan) === oven && pan.progress.report;
      if (!report || report.heat === "unchanged" || pan.progress.deadline <= now) return [];
      return [secondsToReheat(true, secondsBetween(report.since ?? leftAt, now))];
    });
    if (seconds.length === 0) return [];
    const readyAt = iso(plus(now, Math.min(session.kitchen.ovenChangeSeconds, Math.max(...seconds))));
    return [{ type: "OvenSet", oven, celsius, readyAt }];
  });
}

/** A report that the pan already has is corrected by this one. */
function heatReport(session: Session, pan: BegunStep, answer: HeatAnswer, leftAt: Instant, now: Instant): SessionEvent {
  const { heat } = answer;
  const since = sinceOf(answer, now);
  const firstDeadline = pan.progress.report?.firstDeadline ?? pan.progress.deadline;
  const deadline = deadlineAfter(pan, heat, since ?? leftAt, firstDeadline, now);
  const advice = adviceOn(session, pan, heat, since ?? leftAt, now);
  const times = {
    since: since === null ? null : iso(since),
    leftAt: session.pause ? undefined : iso(leftAt),
    firstDeadline: iso(firstDeadline),
    deadline: iso(deadline),
  };
  return { type: "HeatReported", step: pan.id, heat, ...times, advice };
}

function adviceOn(session: Session, pan: BegunStep, heat: HeatLevel, since: Instant, now: Instant): SafetyAdvice[] {
  if (wasSpoiltBefore(session, pan)) return pan.progress.advice ?? [];
  const earlier = pan.progress.report ? [] : (pan.progress.advice ?? []);
  const fresh = heat === "unchanged" ? [] : adviceFor(session, pan, heat, secondsBetween(since, now));
  return fresh.length > 0 ? fresh : earlier;
}

/** No later word saves food that an earlier interruption spoilt. The pan's own report can still be corrected. */
function wasSpoiltBefore(session: Session, pan: BegunStep): boolean {
  const { report, advice } = pan.progress;
  if (!isSpoilt(advice) || report?.heat !== "off") return isSpoilt(advice);
  const since = report.since ?? report.leftAt ?? session.pause?.since ?? report.at;
  return !isSpoilt(adviceFor(session, pan, "off", secondsBetween(since, report.at)));
}

/** `heat` answers for every pan that has no answer of its own, here or from before. */
export interface Return extends Partial<HeatAnswer> {
  pans?: PanAnswer[];
  awayMinutes?: number;
}

function resumeNow(session: Session, back: Return, now: Instant): SessionEvent[] {
  mustBeOpen(session);
  const leftAt = whenLeft(session, back, now);
  const { heat, minutesAgo, pans = [] } = back;
  if (leftAt === undefined) return pans[0] ? reportNow(session, { ...pans[0], pans: pans.slice(1) }, now) : [];
  const again = (change: Return): Command => ({
    type: "resume",
    pans: back.pans,
    awayMinutes: back.awayMinutes,
    heat,
    minutesAgo,
    ...change,
  });
  const answers = new Map<string, HeatAnswer>(pans.map((answer) => [findPan(session, answer.step).id, answer]));
  const unreported = pansOnHeat(session).filter(
    (pan) => !answers.has(pan.id) && !isReported(session, pan, leftAt, now),
  );
  for (const answer of pans) {
    const instead = (minutesAgo: number): PanAnswer[] =>
      pans.map((each) => (each === answer ? { ...each, minutesAgo } : each));
    checkSince(session, [findPan(session, answer.step)], answer, now, (since) => again({ pans: instead(since) }));
  }
  if (heat) checkSince(session, unreported, { heat, minutesAgo }, now, (since) => again({ minutesAgo: since }));
  if (heat) for (const { id } of unreported) answers.set(id, { heat, minutesAgo });
  else if (unreported.length > 0) {
    const settleBy = HEATS.map((each) => again({ heat: each }));
    throw refused({ why: "heatUnreported", pans: unreported.map(named), settleBy });
  }
  const reports = pansOnHeat(session).flatMap((pan) => {
    const answer = answers.get(pan.id);
    const corrected = isReported(session, pan, leftAt, now) ? pan : withReport(pan, undefined);
    return answer ? heatReport(session, corrected, answer, leftAt, now) : [];
  });
  const reported = supposing(session, reports, now);
  const steps = stepsUnderWay(reported).map((step) => {
    const report = reportSince(step, leftAt);
    const advice =
      report && report.heat !== "unchanged"
        ? adviceOn(session, step, report.heat, report.since ?? leftAt, now)
        : (step.progress.advice ?? []);
    return { step: step.id, deadline: iso(deadlineOnReturn(step, leftAt, now)), advice };
  });
  const awaySeconds = secondsBetween(leftAt, now);
  const advice = adviceAfterAbsence(session, awaySeconds);
  return [
    ...reports,
    { type: "CookingResumed", awaySeconds, paused: session.pause !== null, steps, advice },
    ...reheatOvens(reported, pansOnHeat(session), leftAt, now),
  ];
}

/** When the interruption began, if there is one. Without a pause or a figure, it began at the cook's last word. */
function whenLeft(session: Session, { awayMinutes, heat, pans = [] }: Return, now: Instant): Instant | undefined {
  const said = awayMinutes ? plus(now, -awayMinutes * MINUTE_SECONDS) : undefined;
  if (session.pause) return Math.min(session.pause.since, said ?? now);
  if (said !== undefined) return said;
  const heatChanged =
    [{ heat }, ...pans].some((each) => each.heat && each.heat !== "unchanged") && pansOnHeat(session).length > 0;
  const leftAt = lastThere(session, now);
  const wasGone = heatChanged && secondsBetween(leftAt, now) >= MINUTE_SECONDS;
  const foundOverdue = pansOnHeat(session).some(
    ({ progress: { report, deadline } }) => isFresh(report, now) && now >= plus(deadline, OVERDUE_SECONDS),
  );
  return wasGone || foundOverdue || forgottenPans(session, now).length > 0 ? leftAt : undefined;
}

/** Pans well past their time that nobody has looked at: most people leave without pausing. */
export function forgottenPans(session: Session, now: Instant): BegunStep[] {
  return pansOnHeat(session).filter(
    ({ progress }) => now >= plus(progress.deadline, OVERDUE_SECONDS) && (progress.checkedAt ?? 0) < progress.deadline,
  );
}
