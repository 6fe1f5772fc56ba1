import type { SessionEvent } from "@potwatch/events";
import type { Session } from "../session.ts";
import { DAY_SECONDS, HOUR_SECONDS, type Instant, iso, plus } from "../time.ts";
import { refused } from "./refused.ts";

/** Guests who are already at the table make a target that has passed; the day before is a slip of the finger. */
const LONGEST_PAST_SECONDS = HOUR_SECONDS;
const FURTHEST_SECONDS = 366 * DAY_SECONDS;

export function checkTarget(serveAt: Instant, now: Instant): void {
  if (serveAt < plus(now, -LONGEST_PAST_SECONDS)) throw refused({ why: "targetPast", serveAt, now });
  if (serveAt > plus(now, FURTHEST_SECONDS)) throw refused({ why: "targetTooFar", serveAt, now });
}

export function changeTarget(session: Session, serveAt: Instant, now: Instant): SessionEvent[] {
  if (serveAt === session.target && !session.asSoonAsPossible) return [];
  checkTarget(serveAt, now);
  return [{ type: "TargetChanged", serveAt: iso(serveAt) }];
}
