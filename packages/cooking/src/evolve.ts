import type { SessionEvent, Stamp } from "@potwatch/events";
import { apply } from "./apply.ts";
import { stepsOf } from "./meal-steps.ts";
import { type Session, timeIn } from "./session.ts";

export function evolve(session: Session, event: SessionEvent, stamp: Stamp): Session {
  const opens = stamp.requestId !== session.request.id;
  const request = opens
    ? { id: stamp.requestId, events: [event] }
    : { ...session.request, events: [...session.request.events, event] };
  const { revision } = stamp;
  if (event.type === "ClockAdvanced") {
    const ahead = { ...session, revision, request, offsetSeconds: event.offsetSeconds };
    return { ...ahead, clock: timeIn(ahead, stamp.at) };
  }
  const now = timeIn(session, stamp.at);
  const timed = { ...session, revision, request, clock: now, changedAt: now };
  if (event.type === "Undone") return takenBack(timed, event.request);
  if (opens) timed.undo = undoAfter(session, event, stamp.requestId);
  // Coming back is the action, though the heat reports that it brings are written first.
  if (event.type === "CookingResumed" && timed.undo?.action.type === "HeatReported")
    timed.undo = { ...timed.undo, action: event };
  if (event.type === "Replanned") timed.lastChange = { at: now, events: request.events };
  return apply(timed, event);
}

/** `event` is the first of its request. */
function undoAfter(session: Session, event: SessionEvent, request: string): Session["undo"] {
  if (event.type === "SessionPlanned") return null;
  const byPotwatch =
    (event.type === "Substituted" && event.swap.reason !== "chosen") ||
    (event.type === "SubstituteWithdrawn" && event.reason !== "chosen");
  if (byPotwatch) return session.undo && { ...session.undo, followed: true };
  // A copy, so that the forecast remembered for this very object can be collected.
  return { request, action: event, before: { ...session }, followed: false };
}

/** The fold without that request of the cook's, and all that followed it. The clock stays where it is. */
function takenBack(session: Session, undone: string): Session {
  let { undo } = session;
  while (undo && undo.request !== undone) undo = undo.before.undo;
  if (!undo) throw new Error(`Revision ${session.revision} takes back the request ${undone}, which does not stand.`);
  const { before, action } = undo;
  const { revision, offsetSeconds, clock, changedAt } = session;
  const kept = new Set(stepsOf(before).map(({ id }) => id));
  const resetAt = { ...session.resetAt };
  for (const id of new Set([...kept, ...stepsOf(session).map((step) => step.id)])) {
    const [was, is] = [before.progress[id], session.progress[id]];
    if (!kept.has(id) || was?.startedAt !== is?.startedAt || was?.doneAt !== is?.doneAt) resetAt[id] = revision;
  }
  const request = { ...session.request, tookBack: action };
  return { ...before, revision, offsetSeconds, clock, changedAt, resetAt, request };
}
