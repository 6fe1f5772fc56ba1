// A page that is offline counts down by these rules too, so it imports nothing but time.
import type { HeatLevel } from "@potwatch/events";
import { HOUR_SECONDS, type Instant, plus, secondsBetween } from "../time.ts";

/** How much a minute over a lowered heat counts for. It errs low: a check will show if the food is further on. */
const LOWERED_CREDIT = 0.25;
const LEAST_REHEAT_SECONDS = 60;
const REHEAT = {
  pan: { perSecondOff: 0.25, mostSeconds: 300 },
  oven: { perSecondOff: 0.5, mostSeconds: 900 },
};

/** After so long off the heat, food may have to be thrown away, and then must be. */
export const STOOD_SECONDS = { long: HOUR_SECONDS, tooLong: 2 * HOUR_SECONDS };

/** `deadline` is what it was before its heat changed. */
export interface Pan {
  startedAt: Instant;
  deadline: Instant;
  inOven: boolean;
}

/** When a pan will be ready if it goes back on its full heat now, coming up to heat included. */
export function readyAt({ startedAt, deadline, inOven }: Pan, heat: HeatLevel, since: Instant, now: Instant): Instant {
  const from = Math.max(since, startedAt);
  const leftSeconds = secondsBetween(from, deadline);
  if (heat === "unchanged" || leftSeconds <= 0) return deadline;
  // A word that arrives late can be older than the report that it is timed by.
  const back = Math.max(now, from);
  const coolSeconds = secondsBetween(from, back);
  if (heat === "off") return plus(back, leftSeconds + secondsToReheat(inOven, coolSeconds));
  const stillSeconds = Math.max(leftSeconds - coolSeconds * LOWERED_CREDIT, leftSeconds * LOWERED_CREDIT);
  return plus(back, stillSeconds + secondsToReheat(inOven, coolSeconds) / 2);
}

export function secondsToReheat(inOven: boolean, offSeconds: number): number {
  const { perSecondOff, mostSeconds } = inOven ? REHEAT.oven : REHEAT.pan;
  return Math.min(mostSeconds, Math.max(LEAST_REHEAT_SECONDS, offSeconds * perSecondOff));
}
