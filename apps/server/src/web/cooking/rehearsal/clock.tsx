import { cookAdvanceClock } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { FastForward, SkipForward } from "lucide";
import { Button, Form, millis } from "../../kit/index.ts";
import { type Dinner, isToCome, placedSteps } from "../dinner.ts";
import { command, dinnerAction } from "../stove/actions.ts";

const JUMPS_MINUTES = [5, 25];

/** The next moment at which the cook is needed, if nothing needs them now. */
function minutesOfWaiting(dinner: Dinner): number | undefined {
  const starts = placedSteps(dinner).flatMap((step) => (isToCome(step) ? step.start : []));
  const moments = [
    ...starts,
    ...dinner.timers.map(({ deadline }) => deadline),
    ...dinner.ovenSettings.map(({ at }) => at),
  ];
  const ahead = moments.map((at) => (millis(at) - dinner.nowMs) / 60_000).filter((minutes) => minutes > 0.1);
  return ahead.length > 0 ? Math.min(...ahead) : undefined;
}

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
          <Form action={`${address}/clock`} fields={{ minutes }}>
            <Button look="wide">{minutes} min on</Button>
          </Form>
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

export const moveClock = dinnerAction(async (form, c) => {
  const minutes = form.number("minutes", "number of minutes") ?? 0;
  await command(form, c, cookAdvanceClock, { minutes, expectedRevision: form.revision });
});
