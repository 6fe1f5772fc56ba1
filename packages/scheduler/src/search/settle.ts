import { NEVER } from "../limits.ts";
import type { Draft } from "../schedule.ts";
import type { TimePoint, Timing } from "./timing.ts";

/** When a moment would best be, in seconds from now. No other moment's wish brings it sooner than `notBefore`. */
export interface Wish {
  at: number;
  notBefore?: number;
}

/** By moment, given the latest at which each costs nothing more. */
export type Wishes = (latest: number[]) => Wish[];

export function stayingPut({ starts }: Draft): Wishes {
  return (latest) => latest.map((last, index) => ({ at: starts[index] ?? last }));
}

/**
 * Of all the timings that cost the same, takes the latest in which no moment is later than it wishes, unless it
 * must be. Those timings are the ones that keep every rule with flow tight, so three longest-path sweeps find it.
 */
export function settle(timing: Timing, moments: TimePoint[], now: TimePoint, wishes: Wishes): void {
  const origin = now.time;
  const extreme = (
    start: (index: number) => number,
    sweep: (timing: Timing, moments: TimePoint[]) => void,
  ): number[] => {
    moments.forEach((moment, index) => {
      moment.distance = moment === now ? 0 : start(index);
    });
    sweep(timing, moments);
    return moments.map((moment) => moment.distance);
  };
  const latest = extreme(() => NEVER, lower);
  const wished = wishes(latest);
  const earliest = extreme((index) => Math.min(wished[index]?.notBefore ?? -NEVER, latest[index] ?? 0), raise);
  moments.forEach((moment, index) => {
    const last = latest[index] ?? 0;
    moment.distance = Math.min(last, Math.max(earliest[index] ?? 0, wished[index]?.at ?? last));
  });
  lower(timing, moments);
  for (const moment of moments) timing.move(moment, origin + moment.distance);
}

function raise(timing: Timing, moments: TimePoint[]): void {
  spread(timing, moments, (moment, bound) => {
    for (let rule = moment.firstOut; rule !== null; rule = rule.nextOut) {
      const time = moment.distance + rule.gap;
      if (rule.flow < rule.price && time > rule.to.distance) bound(rule.to, time);
    }
    for (let rule = moment.firstIn; rule !== null; rule = rule.nextIn) {
      const time = moment.distance - rule.gap;
      if (rule.flow > 0 && time > rule.from.distance) bound(rule.from, time);
    }
  });
}

function lower(timing: Timing, moments: TimePoint[]): void {
  spread(timing, moments.toReversed(), (moment, bound) => {
    for (let rule = moment.firstIn; rule !== null; rule = rule.nextIn) {
      const time = moment.distance - rule.gap;
      if (rule.flow < rule.price && time < rule.from.distance) bound(rule.from, time);
    }
    for (let rule = moment.firstOut; rule !== null; rule = rule.nextOut) {
      const time = moment.distance + rule.gap;
      if (rule.flow > 0 && time < rule.to.distance) bound(rule.to, time);
    }
  });
}

type Bound = (moment: TimePoint, time: number) => void;

/** Bellman-Ford with a queue. It ends because the present times already meet every bound. */
function spread(timing: Timing, moments: TimePoint[], relax: (moment: TimePoint, bound: Bound) => void): void {
  const QUEUED = -1;
  const queue = moments.filter((moment) => Math.abs(moment.distance) < NEVER);
  for (const moment of queue) moment.visit = QUEUED;
  const bound: Bound = (moment, time) => {
    moment.distance = time;
    if (moment.visit === QUEUED) return;
    moment.visit = QUEUED;
    queue.push(moment);
  };
  for (const moment of queue) {
    moment.visit = 0;
    relax(moment, bound);
  }
  timing.work += 10 * queue.length;
}
