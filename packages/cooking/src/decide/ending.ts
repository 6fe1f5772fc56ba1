import { Refusal, type SessionEvent } from "@potwatch/events";
import type { Session } from "../session.ts";
import { DAY_SECONDS } from "../time.ts";
import { mustBeOpen } from "./find.ts";

const MOST_AHEAD_SECONDS = 400 * DAY_SECONDS;

export function end(session: Session, outcome: "served" | "abandoned"): SessionEvent[] {
  if (session.status === outcome) return [];
  mustBeOpen(session);
  return [{ type: "SessionEnded", outcome }];
}

export function undo(session: Session): SessionEvent[] {
  if (session.undo) return [{ type: "Undone", request: session.undo.request }];
  throw new Refusal(
    "NOTHING_TO_UNDO",
    "Nothing has been done since this dinner was planned. Call cook_end to abandon it.",
  );
}

export function advanceClock(session: Session, seconds: number): SessionEvent[] {
  mustBeOpen(session);
  if (!session.rehearsal) {
    const message = "Only a rehearsal's clock can be moved. Call cook_plan with rehearsal: true to try a dinner out.";
    throw new Refusal("INVALID_INPUT", message);
  }
  const offsetSeconds = session.offsetSeconds + seconds;
  if (offsetSeconds > MOST_AHEAD_SECONDS)
    throw new Refusal("INVALID_INPUT", "A rehearsal can run at most 400 days ahead.");
  return seconds === 0 ? [] : [{ type: "ClockAdvanced", seconds, offsetSeconds }];
}
