import type { SessionEvent, SessionEventOf } from "@potwatch/events";
import { inTurn } from "../apply.ts";
import { deadlineOf } from "../forecast/deadline.ts";
import { promised } from "../forecast/forecast.ts";
import { ovenOf } from "../forecast/ovens.ts";
import { durationOf } from "../pace/durations.ts";
import { calledAt } from "../pace/timings.ts";
import type { Progress, Session } from "../session.ts";
import { hasTimer, isDone, type MealStep, named, stepEver, stepsPassedOver, stepsUnderWay } from "../steps.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { findCook, findStep, mustBeOpen } from "./find.ts";
import { freeUnits } from "./free-units.ts";
import { isExtendedSince, type Late, madeAt, notLongBefore } from "./late.ts";
import { ovenEvidence } from "./oven-evidence.ts";
import { keptFood } from "./redo.ts";
import { refused } from "./refused.ts";
import { reopen } from "./reopen.ts";

/** "Eight minutes ago", said twice, is one time. */
const SAME_START_SECONDS = 45;

export interface Tap extends Late {
  step: string;
  /** What became of the unconfirmed steps before it. */
  earlier?: SessionEventOf<"EarlierStepsSettled">["as"];
  cook?: string;
  /** The steps before it on the same card, which this tap confirms. */
  alsoDone?: string[];
  /** How long before the tap it really happened. */
  minutesAgo?: number;
  /** It was to be made again, but some of its food is left. */
  kept?: boolean;
}

/** `shown` is the session before the tap: the plan and the prompts that the cook saw. */
type Decide = (session: Session, tap: Tap, now: Instant, shown: Session) => SessionEvent[];

/** A tap on a card is one action: all of its steps count, or none. */
const withItsCard =
  (decide: Decide) =>
  (session: Session, tap: Tap, now: Instant): SessionEvent[] => {
    const others = (tap.alsoDone ?? []).map((step): Tap => ({ ...tap, step, earlier: undefined, kept: undefined }));
    return inTurn(session, now, [...others, tap], (current, each) =>
      (each === tap ? decide : confirmOne)(current, each, now, session),
    );
  };

export const startStep = withItsCard(startOne);
export const confirmStep = withItsCard((session, tap, now, shown) => {
  const events = confirmOne(session, tap, now, shown);
  return [...keptFood(session, tap, events, now), ...events];
});

export function startOne(session: Session, tap: Tap, now: Instant, shown: Session): SessionEvent[] {
  const { meal, at } = checkedTap(session, tap, now);
  const settled = settleEarlier(session, meal, tap, at);
  const progress = session.progress[meal.id];
  if (progress) return [...(tap.minutesAgo === undefined ? [] : correctStart(session, meal, progress, at)), ...settled];
  const where = placeFor(session, meal, tap, shown);
  const deadline = iso(plus(at, durationOf(session, meal, where.cook).seconds));
  const ovens = ovenEvidence(shown, meal, where.oven, at);
  return [{ type: "StepStarted", step: meal.id, at: iso(at), deadline, ...where, ovens, ...howTimed(tap) }, ...settled];
}

/** The timer moves with the start, so that time which was added since is kept, unless a thermometer has set it. */
function correctStart(session: Session, { id }: MealStep, progress: Progress, at: Instant): SessionEvent[] {
  const { startedAt, deadline, doneAt } = progress;
  if (doneAt !== undefined || Math.abs(secondsBetween(startedAt, at)) < SAME_START_SECONDS) return [];
  const isMeasured = session.readings.some((reading) => reading.step === id && reading.deadline !== undefined);
  const moved = isMeasured ? deadline : deadline + at - startedAt;
  return [{ type: "StartCorrected", step: id, at: iso(at), deadline: iso(moved) }];
}

const howTimed = ({ minutesAgo, kept }: Tap): { recalled?: true } =>
  minutesAgo === undefined && !kept ? {} : { recalled: true };

export function confirmOne(session: Session, tap: Tap, now: Instant, shown: Session): SessionEvent[] {
  const { meal, at } = checkedTap(session, tap, now);
  const settled = settleEarlier(session, meal, tap, at);
  if (isDone(session, meal.id)) return settled;
  if (isExtendedSince(session, meal.id, tap)) throw refused({ why: "extendedSince", step: named(meal) });
  const progress = session.progress[meal.id];
  const where = progress
    ? { oven: ovenOf(session, { ...meal, progress }), cook: progress.cook, units: progress.units }
    : placeFor(session, meal, tap, shown);
  const possibleFrom = Math.max(
    session.plannedAt,
    ...meal.after.map((link) => session.progress[link.step]?.doneAt ?? 0),
  );
  const startedAt = Math.min(at, progress?.startedAt ?? Math.max(possibleFrom, plus(at, -meal.step.seconds)));
  const ovens = ovenEvidence(shown, meal, where.oven, at);
  const due = progress ? undefined : promised(shown).placed.get(meal.id);
  const called = due && calledAt(shown, meal, where.cook, due.start);
  const times = { startedAt: iso(startedAt), at: iso(at), calledAt: called === undefined ? undefined : iso(called) };
  return [{ type: "StepConfirmed", step: meal.id, ...times, ...where, ovens, ...howTimed(tap) }, ...settled];
}

export function extendStep(
  session: Session,
  wish: Late & { step: string; seconds: number },
  arrivedAt: Instant,
): SessionEvent[] {
  const { seconds } = wish;
  const { meal, at: now } = checkedTap(session, wish, arrivedAt);
  if (now < (session.progress[meal.id]?.doneAt ?? now)) throw refused({ why: "doneSince", step: named(meal) });
  const step = stepsUnderWay(session).find(({ id }) => id === meal.id);
  if (isDone(session, meal.id)) return reopen(session, meal, seconds, now);
  if (!step) {
    throw refused({ why: "stepNotBegun", step: named(meal), settleBy: [{ type: "startStep", step: meal.id }] });
  }
  // In a pause handwork stands still, and coming back adds that time.
  const stoodStill =
    session.pause && !hasTimer(step.step)
      ? Math.max(0, now - Math.max(session.pause.since, step.progress.startedAt))
      : 0;
  const deadline = iso(plus(Math.max(now, deadlineOf(session, step, now)) - stoodStill, seconds));
  return [{ type: "StepExtended", step: step.id, seconds, deadline, at: iso(now) }];
}

export function handOver(session: Session, name: string, to: string): SessionEvent[] {
  const { id, step } = findStep(session, name);
  const cook = findCook(session, to);
  if (isDone(session, id)) throw refused({ why: "tooLateToHandOver", step: named({ id, step }) });
  return session.handedTo[id] === cook ? [] : [{ type: "StepHandedOver", step: id, cook }];
}

export function checkedTap(session: Session, tap: Tap, now: Instant): { meal: MealStep; at: Instant } {
  mustBeOpen(session);
  const { step, seenRevision = Number.POSITIVE_INFINITY } = tap;
  const id = session.resetAt[step] && step.includes("/") ? step : findStep(session, step).id;
  if (seenRevision < (session.resetAt[id] ?? 0)) {
    throw refused({ why: "staleTap", step: stepEver(session, id) ?? { id, label: id }, revision: session.revision });
  }
  const at = notLongBefore(session, plus(madeAt(tap, now), -(tap.minutesAgo ?? 0) * MINUTE_SECONDS));
  return { meal: findStep(session, id), at };
}

function settleEarlier(session: Session, { id }: MealStep, { earlier: as }: Tap, at: Instant): SessionEvent[] {
  const earlier = as ? stepsPassedOver(session, id).map((step) => step.id) : [];
  if (!as || earlier.length === 0 || (as === "later" && session.progress[id]?.aheadOnPurpose)) return [];
  return [{ type: "EarlierStepsSettled", step: id, earlier, as, at: iso(at) }];
}

type Place = Pick<SessionEventOf<"StepStarted">, "oven" | "cook" | "units">;

/** The planned cook, oven and burner, unless the cook is early and another pan is still on that burner. */
function placeFor(session: Session, meal: MealStep, tap: Tap, shown: Session): Place {
  const planned = promised(shown).placed.get(meal.id);
  const baked = meal.step.ovenCelsius !== undefined && session.kitchen.ovens.length > 0;
  return {
    oven: baked ? (planned?.oven ?? 0) : undefined,
    cook: tap.cook === undefined ? planned?.cook : findCook(session, tap.cook),
    units: freeUnits(session, meal, planned?.units),
  };
}
