import { minutesOfWaiting } from "@potwatch/cooking";
import type { FC } from "hono/jsx";
import { FastForward, SkipForward } from "lucide";
import { Button, Form, PostButton } from "../../kit/index.ts";
import type { Dinner } from "../dinner.ts";

const JUMPS_MINUTES = [5, 25];

export const RehearsalClock: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { address, times, now, revision } = dinner;
  const waiting = minutesOfWaiting(dinner);
  return (
    <section id="rehearsal-clock" class="stack rehearsal-clock">
      <h2>
        The rehearsal’s clock says <time>{times.time(now)}</time>
        {dinner.aheadMs > 0 && times.date(now) !== times.date(dinner.nowMs - dinner.aheadMs) && `, ${times.date(now)}`}
      </h2>
      <div class="row">
        <Form action={`${address}/clock`} revision={revision}>
          <Button name="minutes" value={waiting} disabled={waiting === undefined} icon={SkipForward} look="wide">
            Skip the wait
          </Button>
        </Form>
        {JUMPS_MINUTES.map((minutes) => (
          <PostButton action={`${address}/clock`} fields={{ minutes }} look="wide">
            {minutes} min on
          </PostButton>
        ))}
        <Form action={`${address}/play`} revision={revision}>
          <Button icon={FastForward} look="wide" disabled={dinner.pause !== null}>
            Play a step
          </Button>
        </Form>
      </div>
    </section>
  );
};
