import type { SessionSummary, StepView } from "@potwatch/service";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { Drama, Thermometer } from "lucide";
import { duration, Heading, Icon } from "../kit/index.ts";
import { type Dinner, isToCome, type Placed, placesOf, secondsOf } from "./dinner.ts";

const MINUTE = 60;

const RehearsalChip: FC = () => (
  <span class="chip info">
    <Icon of={Drama} />
    Rehearsal
  </span>
);

export const StatusChips: FC<{ of: Pick<SessionSummary, "status" | "lateSeconds" | "rehearsal"> }> = ({ of }) => {
  const { status, lateSeconds = 0, rehearsal } = of;
  return (
    <>
      {status === "served" && <span class="chip good">Served</span>}
      {status === "abandoned" && <span class="chip">Given up</span>}
      {status !== "abandoned" && lateSeconds >= MINUTE && <span class="chip warn">{duration(lateSeconds)} late</span>}
      {status === "active" && lateSeconds < MINUTE && <span class="chip good">On time</span>}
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
  const seconds = step.movedSeconds ?? 0;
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

export const Section: FC<PropsWithChildren<{ id: string; title: Child }>> = ({ id, title, children }) => (
  <section id={id} class="stack" aria-labelledby={`${id}-title`}>
    <h2 id={`${id}-title`} class="eyebrow">
      {title}
    </h2>
    {children}
  </section>
);
