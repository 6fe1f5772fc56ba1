import type { FC } from "hono/jsx";
import { timeLeft } from "./time-left.ts";
import { millis, type When } from "./times.ts";
import { useView } from "./view.ts";

interface CountdownProps {
  deadline: When;
  /** How far ahead of the server the deadline's clock runs, as a rehearsal's does. */
  aheadMs?: number;
  /** It makes no sound when it ends. */
  silent?: boolean;
}

export const Countdown: FC<CountdownProps> = ({ deadline, aheadMs = 0, silent }) => {
  const ends = millis(deadline) - aheadMs;
  const left = ends - useView().now;
  return (
    <span
      class={left > 0 ? "countdown" : "countdown over"}
      role="timer"
      data-deadline={ends}
      data-rings={silent ? undefined : ""}
    >
      {timeLeft(left)}
    </span>
  );
};
