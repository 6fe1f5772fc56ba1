import { Refusal, type TimerEvent } from "@potwatch/events";
import { type Instant, iso, plus } from "./time.ts";

const MOST_TIMERS = 1000;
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

export function hasLabel(timers: Timers, label: string): boolean {
  return timers.running.some((timer) => sameLabel(timer.label, label));
}

export function setTimer(timers: Timers, label: string, seconds: number, now: Instant): TimerEvent[] {
  const deadline = plus(now, seconds);
  if (timers.running.some((timer) => timer.label === label && timer.deadline === deadline)) return [];
  if (timers.running.length >= MOST_TIMERS && !hasLabel(timers, label)) {
    throw new Refusal("INVALID_INPUT", `There are already ${MOST_TIMERS} timers, which is the most. Cancel one first.`);
  }
  return [{ type: "TimerSet", label, seconds, deadline: iso(deadline) }];
}

export function cancelTimer(timers: Timers, label: string): TimerEvent[] {
  const timer = timers.running.find((each) => sameLabel(each.label, label));
  return timer ? [{ type: "TimerCancelled", label: timer.label }] : [];
}
