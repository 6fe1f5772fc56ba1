import type { SessionSummary, StepView } from "@potwatch/service";
import { minutesLate } from "@potwatch/words";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { Drama, Thermometer } from "lucide";
import { duration, Heading, Icon, millis } from "../kit/index.ts";
import { type Dinner, isToCome, type Placed, placesOf, secondsOf } from "./dinner.ts";

const MINUTE = 60;

const RehearsalChip: FC = () => (
  <span class="chip info">
    <Icon of={Drama} />
    Rehearsal
  </span>
);

export const StatusChips: FC<{ of: Pick<SessionSummary, "status" | "serveAt" | "lateSeconds" | "rehearsal"> }> = ({
  of,
}) => {
  const { status, serveAt = 0, lateSeconds = 0, rehearsal } = of;
  const late = minutesLate(millis(serveAt), lateSeconds);
  return (
    <>
      {status === "served" && <span class="chip good">Served</span>}
      {status === "abandoned" && <span class="chip">Given up</span>}
      {status !== "abandoned" && late > 0 && <span class="chip warn">{duration(late * MINUTE)} late</span>}
      {status === "active" && late === 0 && <span class="chip good">On time</span>}
      {status === "paused" && <span class="chip accent">Paused</span>}
      {rehearsal && <RehearsalChip />}
    </>
  );
};

/** The top of a page that belongs to a dinner. */
export const DinnerHeading: FC<PropsWithChildren<{ dinner: Dinner; title: Child }>> = ({ dinner, title, children }) => (
  <Heading
    title={title}
    lead={
      <>
        {dinner.title} {dinner.rehearsal && <RehearsalChip />}
      </>
    }
    back={[dinner.address, "Back to the dinner"]}
  >
    {children}
  </Heading>
);

export const DishName: FC<{ dinner: Dinner; id: string }> = ({ dinner, id }) => (
  <span class={`dish-name ${dinner.colour(id)}`}>{dinner.dishTitle(id)}</span>
);

/** Which dish, how long, where, and by whom. */
export const StepFacts: FC<{ dinner: Dinner; step: Placed; seconds?: number }> = ({
  dinner,
  step,
  seconds = secondsOf(step),
}) => {
  const who = dinner.kitchen.cooks > 1 && step.cook ? [step.cook] : [];
  const facts = [...(seconds > 0 ? [duration(seconds)] : []), ...placesOf(dinner, step), ...who];
  return (
    <small class="step-facts">
      <DishName dinner={dinner} id={step.dish} />
      {facts.map((fact) => (
        <>
          {" · "}
          <span>{fact}</span>
        </>
      ))}
    </small>
  );
};

export const hasMoved = ({ movedSeconds = 0 }: StepView): boolean => Math.abs(movedSeconds) >= MINUTE;

export const Moved: FC<{ step: StepView }> = ({ step }) => {
  const seconds = minutesLate(millis(step.start ?? 0), step.movedSeconds ?? 0) * MINUTE;
  if (!hasMoved(step)) return null;
  return <span class="chip info">{`${duration(Math.abs(seconds))} ${seconds > 0 ? "later" : "earlier"}`}</span>;
};

export const Amounts: FC<{ step: StepView }> = ({ step }) =>
  step.amounts.length === 0 ? null : (
    <ul class="amounts" aria-label="Amounts">
      {step.amounts.map((amount) => (
        <li>{amount}</li>
      ))}
    </ul>
  );

export const TemperatureCheck: FC<{ step: StepView }> = ({ step }) =>
  step.check ? (
    <p class="temperature-check">
      <Icon of={Thermometer} />
      {isToCome(step) && "At the end: "}
      {/* biome-ignore lint/plugin: keeps a figure with its unit, and reads nothing */}
      {step.check.replaceAll(" °", "\u00a0°")}
    </p>
  ) : null;

/** The step's own words may still give the recipe's figure. */
export const OvenNote: FC<{ dinner: Dinner; step: StepView }> = ({ dinner, step: { ovenCelsius, recipeCelsius } }) =>
  ovenCelsius === undefined || recipeCelsius === undefined ? null : (
    <p class="muted">The oven is at {dinner.degrees(ovenCelsius)} for this, which is near enough to the recipe.</p>
  );

export const Section: FC<PropsWithChildren<{ id: string; title: Child }>> = ({ id, title, children }) => (
  <section id={id} class="stack" aria-labelledby={`${id}-title`}>
    <h2 id={`${id}-title`} class="eyebrow">
      {title}
    </h2>
    {children}
  </section>
);
