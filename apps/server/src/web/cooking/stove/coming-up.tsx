import type { Child, FC } from "hono/jsx";
import { Button, Panel } from "../../kit/index.ts";
import { type Dinner, elementId, isSoon, type Placed, runsOf, stepAddress } from "../dinner.ts";
import { Amounts, Moved, Section, StepFacts, TemperatureCheck } from "../parts.tsx";
import { agendaOf, type Entry } from "../timeline/agenda.ts";
import type { StepProps } from "./buttons.tsx";
import { StepButtons } from "./now.tsx";
import { isNews } from "./outlook.tsx";

const IN_SIGHT = 5;
/** These can be tapped without a connection. */
const IN_REACH = 20;

/** What follows, but for the steps that are `shown` elsewhere on the page. Each unfolds, to be begun out of turn. */
export const ComingUp: FC<{ dinner: Dinner; shown: string[]; cook?: string }> = ({ dinner, shown, cook }) => {
  const entries = agendaOf(dinner).filter((entry) => {
    if (entry.kind !== "step") return !isSoon(dinner, entry.at);
    const { id, status, timed, cook: whose = cook } = entry.step;
    const hasCard = shown.includes(id) || (timed && status !== "ready" && status !== "waiting");
    return status !== "done" && !hasCard && (!cook || whose === cook);
  });
  if (entries.length === 0) return null;
  const list = (some: Entry[], dayBefore: string): Child => (
    <>
      {runsOf(some, ({ at }) => dinner.times.day(at)).map(([day, ofDay], run) => (
        <>
          {(run > 0 || day !== dayBefore) && <h3>{day}</h3>}
          {ofDay.map((entry) => (
            <Row dinner={dinner} entry={entry} cook={cook} />
          ))}
        </>
      ))}
    </>
  );
  const later = entries.slice(IN_SIGHT, IN_REACH);
  return (
    <Section id="coming-up" title="Coming up">
      <div class="card coming">
        {list(entries.slice(0, IN_SIGHT), "Today")}
        {later.length > 0 && (
          <Panel id="later" title={`${entries.length - IN_SIGHT} more`}>
            {list(later, dinner.times.day(entries[IN_SIGHT - 1]?.at ?? dinner.now))}
            {entries.length > IN_REACH && <Button href={`${dinner.address}/timeline`}>See the rest</Button>}
          </Panel>
        )}
      </div>
    </Section>
  );
};

const Row: FC<{ dinner: Dinner; entry: Entry; cook?: string }> = ({ dinner, entry, cook }) =>
  entry.kind === "step" ? (
    <StepRow dinner={dinner} step={entry.step} cook={cook} />
  ) : (
    <p class={`coming-row ${entry.kind}`}>
      <time>{dinner.times.time(entry.at)}</time>
      <span class="grow">{entry.text}</span>
    </p>
  );

const StepRow: FC<StepProps> = (props) => {
  const { dinner, step } = props;
  return (
    <Panel id={elementId("step", step.id)} title={<Summary dinner={dinner} step={step} />}>
      <p>{step.text}</p>
      <Amounts step={step} />
      <TemperatureCheck step={step} />
      <StepButtons {...props} />
      <Button href={stepAddress(dinner, step)} look="quiet">
        {dinner.kitchen.cooks > 1 ? "Hand over, and more" : "More about this step"}
      </Button>
    </Panel>
  );
};

const Summary: FC<{ dinner: Dinner; step: Placed }> = ({ dinner, step }) => (
  <span class="coming-row">
    <time>{dinner.times.time(step.start)}</time>
    <span class="grow">
      {step.label} {step.movedSeconds !== undefined && isNews(dinner) && <Moved step={step} />}
      <StepFacts dinner={dinner} step={step} />
    </span>
  </span>
);
