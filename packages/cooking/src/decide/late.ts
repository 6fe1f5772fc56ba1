import type { SessionEvent } from "@potwatch/events";
import type { Session } from "../session.ts";
import { HOUR_SECONDS, type Instant, iso, MINUTE_SECONDS, plus } from "../time.ts";
import { refused } from "./refused.ts";

/** A cook may tell of work that was begun before the dinner was planned. */
const LONG_BEFORE_SECONDS = 12 * HOUR_SECONDS;
const CLOCK_SLACK_SECONDS = 2 * MINUTE_SECONDS;

/** For a tap that arrives late: when it was made, and the revision that was on the screen. */
export interface Late {
  occurredAt?: Instant;
  seenRevision?: number;
}

export function madeAt({ occurredAt }: Late, now: Instant): Instant {
  if (occurredAt === undefined) return now;
  if (occurredAt > plus(now, CLOCK_SLACK_SECONDS)) throw refused({ why: "tapInFuture", now });
  return Math.min(now, occurredAt);
}

export function notLongBefore({ plannedAt }: Session, at: Instant): Instant {
  if (at < plus(plannedAt, -LONG_BEFORE_SECONDS)) throw refused({ why: "tapTooEarly", plannedAt });
  return at;
}

/** The states that the cook's standing actions led to, the latest first. */
function* history(session: Session): Generator<Session> {
  for (let each: Session | undefined = session; each; each = each.undo?.before) yield each;
}

/** The session as the screen showed it. */
export function asSeen(session: Session, { seenRevision = session.revision }: Late): Session {
  for (const each of history(session)) if (each.revision <= seenRevision) return each;
  return session;
}

/** Someone has ended the interruption that this word is about, and has answered for the same pans. */
function isOvertaken(session: Session, { seenRevision = session.revision }: Late, at: Instant): boolean {
  for (const { undo, changedAt } of history(session)) {
    if (undo?.action.type !== "CookingResumed") continue;
    const { action, before } = undo;
    // An undo since then has moved `changedAt` on, so the pause's own length is asked too.
    const pauseEnded = before.pause ? plus(before.pause.since, action.awaySeconds) : changedAt;
    const backAt = action.at === undefined ? Math.min(changedAt, pauseEnded) : Date.parse(action.at);
    return backAt > at || (before.revision >= seenRevision && !session.pause);
  }
  return false;
}

/** Someone has looked at the step since this tap was made, and given it more time. Its timer must not go unheard. */
export function isExtendedSince(session: Session, step: string, { occurredAt, seenRevision }: Late): boolean {
  if (occurredAt === undefined || seenRevision === undefined) return false;
  for (const { undo, revision } of history(session)) {
    if (revision <= seenRevision) break;
    const action = undo?.action;
    // A probe that is left in a resting joint has not looked at it.
    const isMore =
      action?.type === "StepExtended" ||
      (action?.type === "TemperatureRead" && !action.probe && action.deadline && action.verdict !== "reached");
    if (isMore && action.step === step && Date.parse(action.at ?? "") > occurredAt) return true;
  }
  return false;
}

type Decide<Wish> = (session: Session, wish: Wish, now: Instant) => SessionEvent[];

/** Decides a word about an interruption as of when it was given, and dates its events so. */
export function asOfItsTime<Wish extends object>(decide: Decide<Wish>, isPause = false): Decide<Wish & Late> {
  return (session, wish, now) => {
    if (wish.occurredAt === undefined) return decide(session, wish, now);
    const at = notLongBefore(session, madeAt(wish, now));
    const isOver = isPause
      ? isOvertaken(session, {}, at)
      : isOvertaken(session, wish, at) || at < (session.pause?.since ?? at);
    if (isOver) throw refused({ why: "interruptionOver" });
    return decide(session, wish, at).map((event) =>
      at < now && (event.type === "CookingPaused" || event.type === "HeatReported" || event.type === "CookingResumed")
        ? { ...event, at: iso(at) }
        : event,
    );
  };
}
