import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { ChevronRight, Heater, UtensilsCrossed } from "lucide";
import { Button, Countdown, Form, Icon, millis } from "../../kit/index.ts";
import * as fact from "../ahead/facts.ts";
import { When } from "../ahead/when.tsx";
import { type Dinner, elementId, isSoon, isToCome, isUnderWay, placedSteps, stepAddress } from "../dinner.ts";
import { StepFacts } from "../parts.tsx";
import { Change, type StepProps } from "./buttons.tsx";
import { CardButtons, type CardProps, CardWords } from "./card.tsx";
import { lastOf, secondsIn } from "./cards.ts";
import { Thermometer } from "./thermometer.tsx";

const COUNTED_DOWN_MS = 3 * 3_600_000;

/** How a card is headed. `later` counts down to its start. */
export type Stage = "due" | "running" | "now" | "next" | "waiting" | "later";

export function stageOf({ dinner, step }: StepProps): Stage {
  if (step.status === "due" || step.status === "running") return step.status;
  if (!isSoon(dinner, step.start)) return "later";
  return step.status === "ready" ? "now" : "waiting";
}

const HEADS: Record<Stage, [heading: string, look: string]> = {
  due: ["Time is up", "due"],
  running: ["Under way", "at-hand"],
  now: ["Now", "at-hand"],
  next: ["Next", "at-hand"],
  waiting: ["Next", "later"],
  later: ["Next", "later"],
};

/** The one thing that a cook should turn to. Its children stand above its words. */
export const NowCard: FC<PropsWithChildren<CardProps & { whose?: string; stage: Stage }>> = ({
  children,
  ...props
}) => {
  const { dinner, card, whose, stage } = props;
  const [step] = card;
  const [heading, state] = HEADS[stage];
  const begun = [fact.begun(step.id)];
  const head = (words: string): Child => (
    <h2 class="grow">
      {whose && `${whose} · `}
      {words}
    </h2>
  );
  const top = (
    <div class="now-top">
      {head(stage === "later" ? `${heading} · ${dinner.times.dayAndTime(step.start)}` : heading)}
      {stage === "due" && <Countdown deadline={deadlineOf({ dinner, step })} aheadMs={dinner.aheadMs} step={step.id} />}
      {stage === "later" && millis(step.start) - dinner.nowMs < COUNTED_DOWN_MS && (
        <Countdown deadline={step.start} aheadMs={dinner.aheadMs} until />
      )}
    </div>
  );
  return (
    <section id={elementId("now", step.id)} class={`card stack now ${state}`}>
      {isToCome(step) && !step.timed ? (
        <>
          <When none={begun}>{top}</When>
          <When all={begun}>
            <div class="now-top">{head(HEADS.running[0])}</div>
          </When>
        </>
      ) : (
        top
      )}
      {children}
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

const deadlineOf = ({ dinner, step }: StepProps): string =>
  dinner.timers.find((timer) => timer.step === step.id)?.deadline ?? step.end;

/** An oven is switched off, or set for the next tray, once its food is out, whatever the clock says. */
function isDialDue(dinner: Dinner, { oven, at, celsius }: Dinner["ovenSettings"][number]): boolean {
  if (!isSoon(dinner, at) || celsius === dinner.kitchen.ovens[oven]?.celsius) return false;
  const inside = placedSteps(dinner).filter((step) => step.oven === oven && isUnderWay(step));
  return celsius === null ? inside.length === 0 : inside.every(({ end }) => millis(end) > millis(at));
}

/** A page that is offline asks once the food that was to be out by then is out: to heat, not before the time last heard. */
function dialAhead(dinner: Dinner, { oven, at, celsius }: Dinner["ovenSettings"][number]): fact.Condition {
  const before = placedSteps(dinner).filter((step) => step.oven === oven && millis(step.end) <= millis(at));
  const out = before.filter(({ status }) => status !== "done").map(({ id }) => fact.done(id));
  return { all: [fact.OFFLINE, ...out], from: celsius === null && out.length > 0 ? 0 : millis(at) - dinner.aheadMs };
}

export const OvenPrompts: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <>
    {dinner.ovenSettings.map((setting, place) => {
      const { oven, celsius, text } = setting;
      const isFirst = dinner.ovenSettings.findIndex((each) => each.oven === oven) === place;
      if (isFirst && celsius === dinner.kitchen.ovens[oven]?.celsius) return null;
      return (
        <When
          {...(!isDialDue(dinner, setting) && dialAhead(dinner, setting))}
          none={[fact.PAUSED, fact.dialled(oven, celsius)]}
        >
          <div class="card prompt">
            <Icon of={Heater} class="badge" />
            <strong class="grow">{text}</strong>
            <Change dinner={dinner} to={{ setOven: { oven, celsius } }} look="primary">
              {celsius === null ? "It is off" : "It is set"}
            </Change>
          </div>
        </When>
      );
    })}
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
