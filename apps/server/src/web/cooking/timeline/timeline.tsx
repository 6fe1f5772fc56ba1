import type { FC } from "hono/jsx";
import { ArrowDown, Check, CookingPot, Flame, Heater, Microwave, User } from "lucide";
import { Button, Icon, millis, page } from "../../kit/index.ts";
import { type Dinner, type DinnerContext, loadDinner, type Placed, placedSteps, stepAddress } from "../dinner.ts";
import { DinnerHeading, Moved, StepFacts } from "../parts.tsx";
import { isNews } from "../stove/outlook.tsx";
import { Warnings } from "../stove/warnings.tsx";
import { agendaOf, type Entry } from "./agenda.ts";
import { Chart } from "./chart.tsx";
import { type Bar, type Lane, lanesOf, lanesWithin, sittingsOf } from "./lanes.ts";

/** More would leave a phone no room for the words. The chart above them has every lane. */
const MOST_RAILS = 10;
const WORTH_A_CHART = 3;

const presentStep = (dinner: Dinner): Placed | undefined => placedSteps(dinner).find(({ status }) => status !== "done");

export async function timelinePage(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  return page(
    c,
    { title: "Timeline", section: "cook", live: true },
    <>
      <DinnerHeading dinner={dinner} title="Timeline">
        {presentStep(dinner) && dinner.steps.some(({ status }) => status === "done") && (
          <Button href="#present" icon={ArrowDown}>
            Go to now
          </Button>
        )}
      </DinnerHeading>
      <Warnings dinner={dinner} grave />
      <Timeline dinner={dinner} linked />
    </>,
  );
}

/** Each sitting as a chart, and then row by row: a row is as tall as its words, however long or short its step. */
export const Timeline: FC<{ dinner: Dinner; linked?: boolean }> = ({ dinner, linked = false }) => {
  const { times } = dinner;
  const lanes = lanesOf(dinner);
  const sittings = sittingsOf(dinner, lanes);
  const agenda = agendaOf(dinner);
  // An oven is lit before its sitting begins, and all else that falls in a lull goes with the sitting before.
  const sittingOf = ({ kind, at }: Entry): number => {
    const ahead = kind === "oven" ? dinner.kitchen.ovenChangeSeconds * 1000 : 0;
    return Math.max(
      0,
      sittings.findLastIndex(({ from }) => from <= millis(at) + ahead),
    );
  };
  return (
    <>
      {sittings.map((span, at) => {
        const entries = agenda.filter((entry) => sittingOf(entry) === at);
        return (
          <section class="stack sitting">
            <h2>
              {times.day(span.from)}{" "}
              <small class="sitting-hours">
                {times.time(span.from)} to {times.time(span.until)}
              </small>
            </h2>
            {entries.length >= WORTH_A_CHART && <Chart dinner={dinner} lanes={lanes} span={span} />}
            <Rows dinner={dinner} entries={entries} lanes={lanesWithin(lanes, span)} linked={linked} />
          </section>
        );
      })}
    </>
  );
};

const ICONS = new Map(Object.entries({ burner: Flame, microwave: Microwave, oven: Heater }));
const iconOf = ({ kind, thing = "" }: Lane): typeof User => (kind === "cook" ? User : (ICONS.get(thing) ?? CookingPot));

const Rows: FC<{ dinner: Dinner; entries: Entry[]; lanes: Lane[]; linked: boolean }> = (props) => {
  const { dinner, entries, linked } = props;
  const rails = props.lanes
    .flatMap((lane) => (lane.kind === "aside" ? [] : lane.tracks.map((bars) => ({ lane, bars }))))
    .slice(0, MOST_RAILS);
  const rowOf = new Map(entries.flatMap((entry, row) => (entry.kind === "step" ? [[entry.step.id, row]] : [])));
  const moments = entries.map(({ at }) => millis(at));
  const present = rowOf.get(presentStep(dinner)?.id ?? "");
  const news = isNews(dinner);

  /** A bar runs from its step's row down past every row that begins before it ends. */
  const piece = (lane: Lane, bars: Bar[], row: number): string => {
    const covers = ({ step, until }: Bar, each: number): boolean => {
      const first = rowOf.get(step.id) ?? Number.POSITIVE_INFINITY;
      return each === first || (lane.kind !== "cook" && each > first && (moments[each] ?? until) < until);
    };
    const bar = bars.findLast((each) => covers(each, row) && each.from === millis(each.step.start));
    if (!bar) return "";
    return `on ${dinner.colour(bar.step.dish)}${covers(bar, row - 1) ? "" : " first"}${covers(bar, row + 1) ? "" : " last"}`;
  };

  return (
    <div class="card rows">
      <div class="rows-head" aria-hidden="true">
        <span class="grow" />
        <span class="rails">
          {rails.map(({ lane, bars }) => (
            <span title={lane.name}>
              {bars === lane.tracks[0] && <Icon of={iconOf(lane)} />}
              {lane.mark}
            </span>
          ))}
        </span>
      </div>
      <ol>
        {entries.map((entry, row) => (
          <li
            id={row === present ? "present" : undefined}
            class={entry.kind === "step" ? `is-${entry.step.status}` : entry.kind}
          >
            <Words dinner={dinner} entry={entry} linked={linked} news={news} />
            <span class="rails">
              {rails.map(({ lane, bars }) => (
                <i class={piece(lane, bars, row) || undefined} />
              ))}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
};

const Words: FC<{ dinner: Dinner; entry: Entry; linked: boolean; news: boolean }> = ({
  dinner,
  entry,
  linked,
  news,
}) => {
  const time = <time>{dinner.times.time(entry.at)}</time>;
  if (entry.kind !== "step") {
    return (
      <span class="grow">
        {time} {entry.text}
      </span>
    );
  }
  const { step } = entry;
  const Tag = linked ? "a" : "span";
  return (
    <Tag class="grow" href={linked ? stepAddress(dinner, step) : undefined}>
      {time} {step.label}{" "}
      {step.status === "done" && (
        <span class="ticked">
          <Icon of={Check} />
          <span class="unseen">Done</span>
        </span>
      )}
      {step.status === "running" && <span class="chip accent">Under way</span>}
      {step.status === "due" && <span class="chip bad">Due</span>}
      {news && <Moved step={step} />}
      <StepFacts dinner={dinner} step={step} />
    </Tag>
  );
};
