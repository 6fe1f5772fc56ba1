import { cookIngredients } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { CalendarPlus, ChevronLeft, Printer } from "lucide";
import { Button, duration, Icon, page, run, runsOf } from "../../kit/index.ts";
import { coursesOf, type Dinner, type DinnerContext, dishesOf, loadDinner, placesOf, secondsOf } from "../dinner.ts";
import { CookChips } from "../stove/whose-device.tsx";
import { agendaOf, type Entry } from "../timeline/agenda.ts";

/** The whole dinner on paper, by day, with who does what. With `?cook=`, one cook's own sheet. */
export async function timetablePage(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  const { times, address, kitchen } = dinner;
  const { ingredients } = await run(c, cookIngredients, { sessionId: dinner.sessionId });
  const cook = kitchen.cookNames.find((name) => name === c.req.query("cook"));
  const entries = agendaOf(dinner).filter(
    (entry) => entry.kind !== "step" || !cook || [entry.step.cook ?? cook, entry.step.endCook].includes(cook),
  );
  return page(
    c,
    { title: "Timetable", section: "cook", wide: true },
    <>
      <div class="stack not-printed">
        <a class="back" href={address}>
          <Icon of={ChevronLeft} />
          Back to the dinner
        </a>
        <div class="row">
          <Button type="button" look="primary" icon={Printer} data-print>
            Print
          </Button>
          {dinner.open && (
            <Button href={`${address}/calendar.ics?${new URLSearchParams(cook ? { cook } : {})}`} icon={CalendarPlus}>
              Calendar file
            </Button>
          )}
        </div>
        <CookChips dinner={dinner} cook={cook} address={`${address}/timetable`} />
      </div>
      <article class="card sheet">
        <header>
          <h1>
            {dinner.rehearsal && "Rehearsal: "}
            {times.date(dinner.serveAt)}, for {dinner.servings}
            {cook && ` · ${cook}`}
          </h1>
          {coursesOf(dinner).map(({ name, at, dishes }) => (
            <p>
              <strong>
                {name} at {times.time(at)}:
              </strong>{" "}
              {dishes.map(({ title }) => title).join(", ")}
            </p>
          ))}
        </header>
        <div class="sheet-columns">
          {runsOf(entries, ({ at }) => times.date(at)).map(([day, ofDay]) => (
            <section>
              <h2>{day}</h2>
              <ol>
                {ofDay.map((entry) => (
                  <Line dinner={dinner} entry={entry} />
                ))}
              </ol>
            </section>
          ))}
          {dinner.warnings.length > 0 && (
            <section>
              <h2>Mind</h2>
              {dinner.warnings.map(({ text }) => (
                <p>{text}</p>
              ))}
            </section>
          )}
        </div>
        {ingredients.length > 0 && (
          <section class="sheet-ingredients">
            <h2>To get out</h2>
            <ul>
              {ingredients.map(({ text }) => (
                <li>{text}</li>
              ))}
            </ul>
          </section>
        )}
      </article>
    </>,
  );
}

const Line: FC<{ dinner: Dinner; entry: Entry }> = ({ dinner, entry }) => {
  const { times, kitchen } = dinner;
  if (entry.kind !== "step") {
    return (
      <li class={entry.kind}>
        <time>{times.time(entry.at)}</time>
        <span>{entry.text}</span>
      </li>
    );
  }
  const { step } = entry;
  const who = kitchen.cooks > 1 && step.cook;
  const finisher = kitchen.cooks > 1 && step.endCook && step.endCook !== step.cook ? ` (${step.endCook} finishes)` : "";
  const amounts = step.amounts.length > 0 ? [step.amounts.join(", ")] : [];
  const length = step.timed
    ? `until ${times.asOf(step.start).dayAndTime(step.end)}${finisher}`
    : duration(secondsOf(step));
  return (
    <li class={`is-${step.status}`}>
      <time>{times.time(step.start)}</time>
      <span>
        {who && <b class="who">{who}</b>} {dishesOf(dinner).length > 1 && <b>{dinner.dishTitle(step.dish)}.</b>}{" "}
        {step.text} {step.check}{" "}
        {step.status !== "done" && <small>{[...amounts, ...placesOf(dinner, step), length].join(" · ")}</small>}
      </span>
    </li>
  );
};
