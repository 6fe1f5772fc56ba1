import type { SessionEvent } from "@potwatch/events";
import type { Session } from "../session.ts";
import { DAY_SECONDS, MINUTE_SECONDS } from "../time.ts";
import { mustBeOpen } from "./find.ts";
import { refused } from "./refused.ts";

const MOST_DAYS_AHEAD = 400;

export function end(session: Session, { outcome }: { outcome: "served" | "abandoned" }): SessionEvent[] {
  if (session.status === outcome) return [];
  mustBeOpen(session);
  return [{ type: "SessionEnded", outcome }];
}

export function undo(session: Session): SessionEvent[] {
  if (session.undo) return [{ type: "Undone", request: session.undo.request }];
  throw refused({ why: "nothingToUndo", settleBy: [{ type: "end", outcome: "abandoned" }] });
}

export function advanceClock(session: Session, { minutes }: { minutes: number }): SessionEvent[] {
  mustBeOpen(session);
  if (!session.rehearsal) {
    throw refused({ why: "notARehearsal" });
  }
  const seconds = Math.round(minutes * MINUTE_SECONDS);
  const offsetSeconds = session.offsetSeconds + seconds;
  if (offsetSeconds > MOST_DAYS_AHEAD * DAY_SECONDS) throw refused({ why: "clockTooFar", mostDays: MOST_DAYS_AHEAD });
  return seconds === 0 ? [] : [{ type: "ClockAdvanced", seconds, offsetSeconds }];
}
