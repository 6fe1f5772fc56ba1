import * as cooking from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import { z } from "zod";
import { prefsOf } from "../household/prefs.ts";
import { returnStock, stockOf, takeStock } from "../household/stock.ts";
import type { Reader, Writer } from "../kernel/context.ts";
import { openSessionRows, sessionKind, timersKind } from "./streams.ts";

/** A request that keeps losing the race to quicker ones stops searching, so that its fact gets in. */
const MOST_SEARCHES = 3;

export const recordedSchema = z.object({ sessionId: z.string(), changed: z.boolean() });
export type Recorded = z.output<typeof recordedSchema>;

/** Appends what the cook did, and all that follows from it: the timers, the pantry, the plan. */
export async function record(write: Writer, sessionId: string, events: SessionEvent[]): Promise<Recorded> {
  if (events.length === 0) return { sessionId, changed: false };
  const before = write.load(sessionKind, sessionId).state;
  const after = write.append(sessionKind, events, sessionId);
  const { pantry, timers } = cooking.settlement(before, after, write.load(timersKind).state, write.now);
  if (pantry === "take") takeStock(write, sessionId, cooking.amountsUsed(after), cooking.recipeIdsOf(after));
  if (pantry === "return") returnStock(write, sessionId);
  write.append(timersKind, timers);
  const now = cooking.timeIn(after, write.now);
  const job = cooking.replanAfter(before, after, now, () => suppliesOf(write));
  await search(write, sessionId, job);
  if (pantry) await reviewSubstitutes(write);
  return { sessionId, changed: true };
}

/** For whatever changes the pantry or the preferences. */
export async function reviewSubstitutes(write: Writer): Promise<void> {
  for (const { stream } of write.rows(openSessionRows)) {
    const { state } = write.load(sessionKind, stream);
    await search(write, stream, cooking.replanForSupplies(state, cooking.timeIn(state, write.now), suppliesOf(write)));
  }
}

function suppliesOf(read: Reader): cooking.Supplies {
  const { diet, allergies, avoid } = prefsOf(read);
  return { stock: stockOf(read), preferences: { diet, allergies, avoid } };
}

async function search(write: Writer, sessionId: string, job: cooking.ReplanJob | undefined): Promise<void> {
  if (!job) return;
  const found = write.conflicts < MOST_SEARCHES ? await write.planner.replan(job).catch(() => undefined) : undefined;
  write.append(sessionKind, found ?? cooking.keepOrder(job), sessionId);
}
