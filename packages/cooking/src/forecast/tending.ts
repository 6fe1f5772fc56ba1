// A page that is offline reminds by this rule too, so it imports nothing but time.
import { type Instant, plus } from "../time.ts";

const MOST_REMINDERS = 48;
const SHOWN_AFTER_SECONDS = 60;

interface Timed {
  startedAt: Instant;
  deadline: Instant;
}

/** When to stir or baste, after `from`. There is none so near the end that the timer would ring first. */
export function tendingTimes({ startedAt, deadline }: Timed, everySeconds: number, from: Instant): Instant[] {
  const passed = Math.max(0, Math.floor((from - startedAt) / 1000 / everySeconds));
  const times = Array.from({ length: MOST_REMINDERS }, (_, turn) =>
    plus(startedAt, (passed + turn + 1) * everySeconds),
  );
  return times.filter((at) => at <= plus(deadline, -everySeconds / 4));
}

/** One that has just come stays for a minute. */
export const nextTending = (pan: Timed, everySeconds: number, now: Instant): Instant | undefined =>
  tendingTimes(pan, everySeconds, plus(now, -Math.min(SHOWN_AFTER_SECONDS, everySeconds / 2)))[0];
