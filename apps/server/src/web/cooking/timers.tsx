import { type TimerView, timerCancel, timerSet } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { AlarmClockPlus } from "lucide";
import { actions, Button, Countdown, Decimal, Field, Form, Panel } from "../kit/index.ts";
import { type Dinner, elementId } from "./dinner.ts";

/** A timer that the cook set, in a dinner or outside one. */
export const OwnTimer: FC<{ timer: TimerView; dinner?: Dinner }> = ({ timer, dinner }) => (
  <li id={elementId("timer", timer.label)} class={timer.due ? "card timer due" : "card timer"}>
    <div class="timer-face">
      <strong class="grow">{timer.label}</strong>
      <Countdown deadline={timer.deadline} aheadMs={dinner?.aheadMs} />
    </div>
    <Form action="/timers/cancel" fields={{ label: timer.label, sessionId: dinner?.sessionId }}>
      <Button look={timer.due ? "good wide" : "wide"}>
        {timer.due ? "Dismiss" : "Cancel"}
        <span class="unseen"> the timer {timer.label}</span>
      </Button>
    </Form>
  </li>
);

export const NewTimer: FC<{ dinner?: Dinner }> = ({ dinner }) => (
  <Panel id="new-timer" title="Set a timer" icon={AlarmClockPlus} closes>
    <Form action="/timers" fields={{ sessionId: dinner?.sessionId }} class="stack">
      <div class="fields">
        <Decimal label="Minutes" name="minutes" required autocomplete="off" />
        <Field label="What for" name="label" placeholder="Eggs" maxlength={100} />
      </div>
      <Button look="primary">Start the timer</Button>
    </Form>
  </Panel>
);

export const timerRoutes = actions({
  "/timers": async (form) => {
    const label = form.text("label") ?? `${form.number("minutes", "number of minutes") ?? 0} min`;
    const timer = { label, seconds: form.seconds("minutes") ?? 0, another: true };
    await form.send(timerSet, { ...timer, sessionId: form.text("sessionId") });
  },
  "/timers/cancel": async (form) => {
    await form.send(timerCancel, { label: form.required("label"), sessionId: form.text("sessionId") });
  },
});
