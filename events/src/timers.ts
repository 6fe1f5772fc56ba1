import { z } from "zod";
import { type EventOf, event, instant } from "./stream-events.ts";

/** A household's timers that belong to no cooking session. A session holds its own timers with the same events. */
export const timerEvents = {
  TimerSet: event(1, "A timer was set. One with the same label is replaced.", {
    label: z.string(),
    seconds: z.int(),
    deadline: instant,
  }),
  TimerCancelled: event(1, "A timer was cancelled or dismissed.", { label: z.string() }),
};

export type TimerEvent = EventOf<typeof timerEvents>;
