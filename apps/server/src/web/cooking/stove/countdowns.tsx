import type { TimerView } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { RefreshCw } from "lucide";
import { Countdown, Icon, millis } from "../../kit/index.ts";
import { type Dinner, elementId, placedSteps, placesOf, stepAddress } from "../dinner.ts";
import { DishName, Section, TemperatureCheck } from "../parts.tsx";
import { OwnTimer } from "../timers.tsx";
import type { StepProps } from "./buttons.tsx";
import { CardButtons } from "./card.tsx";
import { Thermometer } from "./thermometer.tsx";

const MOST_AT_A_GLANCE = 3;

/** Every timer, soonest first, but for those of the steps that are `shown` elsewhere on the page. */
export const Countdowns: FC<{ dinner: Dinner; shown: string[]; cook?: string }> = ({ dinner, shown, cook }) => {
  const timers = dinner.timers.filter(({ step = "" }) => !shown.includes(step));
  const steps = placedSteps(dinner);
  if (timers.length === 0) return null;
  return (
    <Section id="timers" title="On the go">
      <ul class="stack">
        {timers.map((timer) => {
          const step = steps.find(({ id }) => id === timer.step);
          return step ? (
            <StepTimer dinner={dinner} step={step} cook={cook} timer={timer} />
          ) : (
            <OwnTimer dinner={dinner} timer={timer} />
          );
        })}
      </ul>
    </Section>
  );
};

/** On a phone the timers lie below the fold, so the soonest are also shown at the top. */
export const Glance: FC<{ dinner: Dinner; shown: string[] }> = ({ dinner, shown }) => {
  const timers = dinner.timers
    .filter(({ step = "", held }) => !held && !shown.includes(step))
    .slice(0, MOST_AT_A_GLANCE);
  if (timers.length === 0) return null;
  return (
    <a id="glance" class="glance" href="#timers">
      {timers.map(({ step, label, deadline }) => {
        const dish = dinner.steps.find(({ id }) => id === step)?.dish;
        return (
          <span class={dish && dinner.colour(dish)}>
            <Countdown deadline={deadline} aheadMs={dinner.aheadMs} silent />
            <small>{dish && dinner.dishes.length > 1 ? dinner.dishTitle(dish) : label}</small>
          </span>
        );
      })}
    </a>
  );
};

const StepTimer: FC<StepProps & { timer: TimerView }> = ({ timer, ...props }) => {
  const { dinner, step } = props;
  const reminder = dinner.reminders.find((each) => each.step === step.id);
  return (
    <li id={elementId("timer", step.id)} class={`card timer ${dinner.colour(step.dish)}${timer.due ? " due" : ""}`}>
      <div class="timer-face">
        <a class="grow" href={stepAddress(dinner, step)}>
          <strong>{timer.label}</strong>
          <small>
            <DishName dinner={dinner} id={step.dish} />
            {placesOf(dinner, step).map((place) => ` · ${place}`)}
          </small>
        </a>
        {timer.held ? (
          <span class="chip warn">Off the heat</span>
        ) : (
          <Countdown deadline={timer.deadline} aheadMs={dinner.aheadMs} />
        )}
      </div>
      <TemperatureCheck step={step} />
      {reminder && <Reminder dinner={dinner} {...reminder} />}
      <CardButtons {...props} card={[step]} calm={!timer.due} />
      <Thermometer dinner={dinner} step={step} />
    </li>
  );
};

const Reminder: FC<{ dinner: Dinner; verb: string; at: string }> = ({ dinner, verb, at }) => {
  const isNow = millis(at) <= dinner.nowMs;
  return (
    <p class={isNow ? "chip accent" : "chip"}>
      <Icon of={RefreshCw} />
      {isNow ? `${verb} now` : `${verb} again in `}
      {!isNow && <Countdown deadline={at} aheadMs={dinner.aheadMs} />}
    </p>
  );
};
