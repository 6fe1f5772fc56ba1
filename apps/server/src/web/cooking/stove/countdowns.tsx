import type { TimerView } from "@potwatch/service";
import type { Child, FC } from "hono/jsx";
import { RefreshCw } from "lucide";
import { Countdown, Icon } from "../../kit/index.ts";
import * as fact from "../ahead/facts.ts";
import { ownTimerOf } from "../ahead/heard.ts";
import { When } from "../ahead/when.tsx";
import { type Dinner, elementId, isToCome, type Placed, placesOf, stepAddress, stepsInReach } from "../dinner.ts";
import { DishName, Section, TemperatureCheck } from "../parts.tsx";
import { BlankTimer, OwnTimer } from "../timers.tsx";
import type { StepProps } from "./buttons.tsx";
import { CardButtons } from "./card.tsx";
import { Thermometer } from "./thermometer.tsx";
import { cardPlace } from "./turns.tsx";

const MOST_AT_A_GLANCE = 3;

interface TimersProps {
  dinner: Dinner;
  /** The steps that have a card elsewhere on the page. */
  shown: string[];
  cook?: string;
}

interface Listed {
  timer: TimerView;
  step?: Placed;
  when: fact.Condition;
}

/** Every timer, soonest first, and then those that a tap may start or bring back from a card. */
function timersOf({ dinner, shown }: TimersProps): Listed[] {
  const steps = stepsInReach(dinner);
  const running = dinner.timers.map((timer): Listed => {
    const step = steps.find(({ id }) => id === timer.step);
    if (!step) return { timer, when: timer.step ? {} : { all: [fact.ownTimer(ownTimerOf(timer, dinner.aheadMs))] } };
    return { timer, step, when: { all: [fact.timer(step.id), ...(shown.includes(step.id) ? [fact.ALONE] : [])] } };
  });
  const toCome = steps
    .filter((step) => step.timed && isToCome(step))
    .map((step): Listed => {
      const timer = { step: step.id, label: step.label, deadline: step.end, due: false };
      return { timer, step: { ...step, status: "running" }, when: { all: [fact.timer(step.id)] } };
    });
  return [...running, ...toCome];
}

/** A list that is empty waits for a timer to be started. */
const listedIf = (any: boolean): fact.Condition => (any ? {} : { all: [fact.ALONE] });

export const Countdowns: FC<TimersProps> = (props) => {
  const { dinner, shown, cook } = props;
  return (
    <When {...listedIf(dinner.timers.some(({ step = "" }) => !shown.includes(step)))}>
      <Section id="timers" title="On the go">
        <ul class="stack" data-soonest="">
          {timersOf(props).map(({ timer, step, when }) => (
            <When {...when} takes={step && [cardPlace(step)]}>
              {step ? (
                <StepTimer dinner={dinner} step={step} cook={cook} timer={timer} />
              ) : (
                <OwnTimer dinner={dinner} timer={timer} />
              )}
            </When>
          ))}
          <BlankTimer dinner={dinner} />
        </ul>
      </Section>
    </When>
  );
};

/** On a phone the timers lie below the fold, so the soonest are also shown at the top. */
export const Glance: FC<TimersProps> = (props) => {
  const { dinner, shown } = props;
  const inSight = dinner.timers.filter(({ step = "", held }) => !held && !shown.includes(step));
  const face = (timer: Pick<TimerView, "step" | "label" | "deadline">, dish?: string, hidden?: boolean): Child => (
    <span class={dish && dinner.colour(dish)} hidden={hidden}>
      <Countdown deadline={timer.deadline} aheadMs={dinner.aheadMs} step={timer.step} silent />
      <small data-label="">{dish && dinner.dishes.length > 1 ? dinner.dishTitle(dish) : timer.label}</small>
    </span>
  );
  return (
    <When {...listedIf(inSight.length > 0)}>
      <a id="glance" class="glance" href="#timers" data-soonest={MOST_AT_A_GLANCE}>
        {timersOf(props).map(({ timer, step, when }) => (
          <When {...when} none={step && [fact.held(step.id), ...(shown.includes(step.id) ? [fact.due(step.id)] : [])]}>
            {face(timer, step?.dish, inSight.indexOf(timer) >= MOST_AT_A_GLANCE)}
          </When>
        ))}
        <template data-blank-timer>{face({ label: "", deadline: dinner.now })}</template>
      </a>
    </When>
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
        <When all={[fact.held(step.id)]}>
          <span class="chip warn">Off the heat</span>
        </When>
        <When none={[fact.held(step.id)]}>
          <Countdown deadline={timer.deadline} aheadMs={dinner.aheadMs} step={step.id} />
        </When>
      </div>
      <TemperatureCheck step={step} />
      {step.tend && (
        <When all={[fact.tend(step.id)]}>
          <p class="chip reminder">
            <Icon of={RefreshCw} />
            {step.tend.verb}{" "}
            <Countdown deadline={reminder?.at ?? timer.deadline} aheadMs={dinner.aheadMs} reminder={step.id} until />
          </p>
        </When>
      )}
      <CardButtons {...props} card={[step]} calm={!timer.due} />
      <Thermometer dinner={dinner} step={step} />
    </li>
  );
};
