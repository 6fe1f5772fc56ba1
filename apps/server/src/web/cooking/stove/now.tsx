import type { FC } from "hono/jsx";
import { ChevronRight, Heater, UtensilsCrossed } from "lucide";
import { Button, Countdown, Form, Icon, millis } from "../../kit/index.ts";
import { type Dinner, elementId, isSoon, isToCome, isUnderWay, placedSteps, stepAddress } from "../dinner.ts";
import { StepFacts } from "../parts.tsx";
import { Change, type StepProps } from "./buttons.tsx";
import { CardButtons, type CardProps, CardWords } from "./card.tsx";
import { lastOf, secondsIn } from "./cards.ts";
import { Thermometer } from "./thermometer.tsx";

const COUNTED_DOWN_MS = 3 * 3_600_000;

/** The one thing that a cook should turn to. */
export const NowCard: FC<CardProps & { whose?: string }> = (props) => {
  const { dinner, card, whose } = props;
  const [step] = card;
  const isLater = isToCome(step) && !isSoon(dinner, step.start);
  const state = step.status === "due" ? "due" : isLater || step.status === "waiting" ? "later" : "at-hand";
  return (
    <section id={elementId("now", step.id)} class={`card stack now ${state}`}>
      <div class="now-top">
        <h2 class="grow">
          {whose && `${whose} · `}
          {when({ dinner, step }, isLater)}
        </h2>
        {step.status === "due" && <Countdown deadline={deadlineOf({ dinner, step })} aheadMs={dinner.aheadMs} />}
        {isLater && millis(step.start) - dinner.nowMs < COUNTED_DOWN_MS && (
          <span>
            in <Countdown deadline={step.start} aheadMs={dinner.aheadMs} />
          </span>
        )}
      </div>
      <CardWords {...props} />
      <a class="step-link" href={stepAddress(dinner, step)}>
        <StepFacts dinner={dinner} step={lastOf(card)} seconds={secondsIn(card)} />
        <Icon of={ChevronRight} />
      </a>
      <CardButtons {...props} size="large" calm={state === "later"} />
      <Thermometer dinner={dinner} step={step} />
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

/** An oven is switched off, or set for the next tray, once its food is out, whatever the clock says. */
function isDialDue(dinner: Dinner, { oven, at, celsius }: Dinner["ovenSettings"][number]): boolean {
  if (!isSoon(dinner, at) || celsius === dinner.kitchen.ovens[oven]?.celsius) return false;
  const inside = placedSteps(dinner).filter((step) => step.oven === oven && isUnderWay(step));
  return celsius === null ? inside.length === 0 : inside.every(({ end }) => millis(end) > millis(at));
}

export const OvenPrompts: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <>
    {dinner.ovenSettings
      .filter((setting) => isDialDue(dinner, setting))
      .map(({ oven, celsius, text }) => (
        <div class="card prompt">
          <Icon of={Heater} class="badge" />
          <strong class="grow">{text}</strong>
          <Change dinner={dinner} to={{ setOven: { oven, celsius } }} look="primary">
            {celsius === null ? "It is off" : "It is set"}
          </Change>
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
