import {
  amountsUsed,
  cancelTimer,
  dishesOn,
  expectedOf,
  forecast,
  isOpen,
  iso,
  isWorthSearching,
  keepOrder,
  type Need,
  needAfter,
  promised,
  type ReplanJob,
  type Session,
  timeIn,
} from "@potwatch/cooking";
import type { SessionEvent, TimerEvent } from "@potwatch/events";
import { prefsOf } from "../household/prefs.ts";
import { returnStock, stockOf, takeStock } from "../household/stock.ts";
import type { Writer } from "../kernel/context.ts";
import { openSessionRows, sessionKind, timersKind } from "./streams.ts";

/** A request that keeps losing the race to quicker ones stops searching, so that its fact gets in. */
const MOST_SEARCHES = 3;

/** Records what the cook did, and then all that follows from it: the plan, the pantry, the timers. */
export async function act(write: Writer, sessionId: string, before: Session, events: SessionEvent[]): Promise<void> {
  if (events.length === 0) return;
  const after = write.append(sessionKind, events, sessionId);
  const now = timeIn(after, write.now);
  const settles = before.plan !== null && isOpen(before) !== isOpen(after) && !after.rehearsal;
  if (settles) settleHousehold(write, sessionId, before, after);
  const need = needAfter(before, events, after, now);
  if (need) await replan(write, sessionId, need, before.plan && expectedBefore(before, events, now));
  if (settles && [before.status, after.status].includes("served")) await judgeOpenSessions(write);
}

/** A cook who comes back compares the plan with the one that they left, and not with how it slid meanwhile. */
function expectedBefore(before: Session, events: SessionEvent[], now: number): ReplanJob["was"] {
  const cameBack = events.some(({ type }) => type === "CookingResumed");
  return expectedOf(cameBack ? promised(before) : forecast(before, now));
}

/** After the pantry or the preferences change, a substitute may have become possible, or wrong. */
export async function judgeOpenSessions(write: Writer): Promise<void> {
  for (const { stream } of write.rows(openSessionRows)) {
    const { state } = write.load(sessionKind, stream);
    const job = jobFor(write, state, "substitutes", null);
    if (isOpen(state) && isWorthSearching(job))
      await replan(write, stream, "substitutes", expectedOf(forecast(state, job.now)));
  }
}

function jobFor(write: Writer, session: Session, need: Need, was: ReplanJob["was"]): ReplanJob {
  const { diet, allergies, avoid } = prefsOf(write);
  const larder = { stock: stockOf(write), preferences: { diet, allergies, avoid } };
  const events =
    session.request.id === write.requestId ? session.request.events.filter(({ type }) => type === "StepsRedone") : [];
  // The history would only be copied to the worker and ignored there.
  const bare = { ...session, undo: null, lastChange: null, request: { id: write.requestId, events } };
  return { session: bare, now: timeIn(session, write.now), need, larder, was };
}

async function replan(write: Writer, sessionId: string, need: Need, was: ReplanJob["was"]): Promise<void> {
  const job = jobFor(write, write.load(sessionKind, sessionId).state, need, was);
  if (!isWorthSearching(job)) return;
  const found = write.conflicts < MOST_SEARCHES ? await write.planner.replan(job).catch(() => undefined) : undefined;
  write.append(sessionKind, found ?? keepOrder(job), sessionId);
}

/** A real dinner ended, or its ending was undone. Timers that the cook set outlive it, as the household's. */
function settleHousehold(write: Writer, sessionId: string, before: Session, after: Session): void {
  const running = after.timers.running.filter(({ deadline }) => deadline > write.now);
  if (isOpen(after)) {
    if (before.status === "served") returnStock(write, sessionId);
    const loose = write.load(timersKind).state;
    const handedOn = loose.running.filter((timer) =>
      after.timers.running.some((own) => own.label === timer.label && own.deadline === timer.deadline),
    );
    write.append(
      timersKind,
      handedOn.flatMap(({ label }) => cancelTimer(loose, label)),
    );
    return;
  }
  if (after.status === "served")
    takeStock(
      write,
      sessionId,
      amountsUsed(after),
      dishesOn(after).flatMap(({ recipeId }) => recipeId ?? []),
    );
  const kept = running.map(({ label, deadline }): TimerEvent => {
    return {
      type: "TimerSet",
      label,
      seconds: Math.ceil((deadline - write.now) / 1000),
      deadline: iso(deadline),
    };
  });
  write.append(timersKind, kept);
}
