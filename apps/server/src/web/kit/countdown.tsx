import type { FC } from "hono/jsx";
import { timeLeft, timeUntil } from "./time-left.ts";
import { millis, type When } from "./times.ts";
import { useView } from "./view.ts";

interface CountdownProps {
  deadline: When;
  /** How far ahead of the server the deadline's clock runs, as a rehearsal's does. */
  aheadMs?: number;
  /** It makes no sound when it ends. */
  silent?: boolean;
  /** It is this step's timer, which a tap may move. */
  step?: string;
  /** It counts to something that begins, and so is never over its time. */
  until?: boolean;
  /** It is this step's next stir, which chimes only once. */
  reminder?: string;
}

export const Countdown: FC<CountdownProps> = ({ deadline, aheadMs = 0, silent, step, until, reminder }) => {
  const ends = millis(deadline) - aheadMs;
  const left = ends - useView().now;
  return (
    <span
      class={left > 0 ? "countdown" : "countdown over"}
      role="timer"
      data-deadline={ends}
      data-step={step}
      data-reminder={reminder}
      data-until={until ? "" : undefined}
      data-rings={silent ? undefined : ""}
    >
      {(until ? timeUntil : timeLeft)(left)}
    </span>
  );
};
