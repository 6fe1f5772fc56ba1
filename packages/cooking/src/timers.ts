import type { TimerEvent } from "@potwatch/events";
import type { Instant } from "./time.ts";

const REMEMBERED_CANCELS = 20;

/** Timers with a label of their own, in a session or outside any. */
export interface Timers {
  running: { label: string; deadline: Instant }[];
  /** The latest labels to go, so that cancelling twice is no error. */
  cancelled: string[];
}

export const noTimers: Timers = { running: [], cancelled: [] };

export function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function evolveTimers(timers: Timers, event: TimerEvent): Timers {
  const running = timers.running.filter(({ label }) => !sameLabel(label, event.label));
  if (event.type === "TimerCancelled") {
    return { running, cancelled: [...timers.cancelled, event.label].slice(-REMEMBERED_CANCELS) };
  }
  return { ...timers, running: [...running, { label: event.label, deadline: Date.parse(event.deadline) }] };
}
