import type { FC } from "hono/jsx";
import { ChevronRight, Heater, UtensilsCrossed } from "lucide";
import { Button, Countdown, Form, Icon, millis } from "../../kit/index.ts";
import { type Dinner, elementId, isSoon, isToCome, isUnderWay, stepAddress } from "../dinner.ts";
import { Amounts, StepFacts, TemperatureCheck } from "../parts.tsx";
import { Choice, Done, Longer, Start, type StepProps } from "./buttons.tsx";

const COUNTED_DOWN_MS = 3 * 3_600_000;

/** The one thing that a cook should turn to. */
export const NowCard: FC<StepProps & { whose?: string }> = (props) => {
  const { dinner, step, whose } = props;
  const isLater = isToCome(step) && !isSoon(dinner, step.start);
  const state = step.status === "due" ? "due" : isLater || step.status === "waiting" ? "later" : "at-hand";
  return (
    <section id={elementId("now", step.id)} class={`card stack now ${state}`}>
      <div class="now-top">
        <h2 class="grow">
          {whose && `${whose} · `}
          {when(props, isLater)}
        </h2>
        {step.status === "due" && <Countdown deadline={deadlineOf(props)} aheadMs={dinner.aheadMs} />}
        {isLater && millis(step.start) - dinner.nowMs < COUNTED_DOWN_MS && (
          <span>
            in <Countdown deadline={step.start} aheadMs={dinner.aheadMs} />
          </span>
        )}
      </div>
      <p class="now-text">{step.text}</p>
      <Amounts step={step} />
      <TemperatureCheck step={step} />
      <a class="step-link" href={stepAddress(dinner, step)}>
        <StepFacts dinner={dinner} step={step} />
        <Icon of={ChevronRight} />
      </a>
      <StepButtons {...props} size="large" calm={state === "later"} />
    </section>
  );
};

function when({ dinner, step }: StepProps, isLater: boolean): string {
  if (step.status === "due") return "Time is up";
  if (step.status === "running") return "Under way";
  if (isLater) return `Next · ${dinner.times.dayAndTime(step.start)}`;
  return step.status === "ready" ? "Now" : "Next";
}

const deadlineOf = ({ dinner, step }: StepProps): string =>
  dinner.timers.find((timer) => timer.step === step.id)?.deadline ?? step.end;

/** The likeliest tap comes first, and is the widest. */
export const StepButtons: FC<StepProps & { size?: string; calm?: boolean }> = ({ size = "", calm, ...props }) => {
  const main = (colour: string): string => (calm ? size : `${size} ${colour}`);
  const { step } = props;
  if (!isToCome(step)) {
    return (
      <div class="taps">
        <Done {...props} look={main("good")} />
        <Longer {...props} minutes={2} look={size} />
        <Longer {...props} minutes={5} look={size} />
      </div>
    );
  }
  return (
    <div class="taps">
      {step.timed ? <Start {...props} look={main("primary")} /> : <Done {...props} look={main("good")} />}
      {step.timed ? <Done {...props} look={size} /> : <Start {...props} look={size} />}
    </div>
  );
};

/** An oven is switched off once its food is out, whatever the clock says. */
function isDialDue(dinner: Dinner, { oven, at, celsius }: Dinner["ovenSettings"][number]): boolean {
  if (!isSoon(dinner, at) || celsius === dinner.kitchen.ovens[oven]?.celsius) return false;
  return celsius !== null || !dinner.steps.some((step) => step.oven === oven && isUnderWay(step));
}

export const OvenPrompts: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <>
    {dinner.ovenSettings
      .filter((setting) => isDialDue(dinner, setting))
      .map(({ oven, celsius, text }) => (
        <div class="card prompt">
          <Icon of={Heater} class="badge" />
          <strong class="grow">{text}</strong>
          <Choice
            dinner={dinner}
            call={{ tool: "cook_change", input: { setOven: { oven, celsius } } }}
            look="primary"
            anyTime
          >
            {celsius === null ? "It is off" : "It is set"}
          </Choice>
        </div>
      ))}
  </>
);

export const ReadyToServe: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <section class="card stack now at-hand">
    <h2 class="now-text">Nothing is left to do.</h2>
    <Form action={`${dinner.address}/end`} fields={{ outcome: "served" }}>
      <Button look="good large wide" icon={UtensilsCrossed}>
        Dinner is served
      </Button>
    </Form>
  </section>
);
