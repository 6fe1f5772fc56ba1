import type { FC } from "hono/jsx";
import { Route } from "lucide";
import { millis, Panel } from "../../kit/index.ts";
import * as fact from "../ahead/facts.ts";
import { When } from "../ahead/when.tsx";
import { coursesOf, type Dinner, isToCome, placedSteps } from "../dinner.ts";
import { hasMoved, Moved, Section, StatusChips } from "../parts.tsx";
import { Choice } from "./buttons.tsx";

const NEWS_MS = 15 * 60_000;

/** When dinner will be, and how far it has got. */
export const Forecast: FC<{ dinner: Dinner; level?: "h1" | "h2" }> = ({ dinner, level: Title = "h1" }) => {
  const { times, serveAt, status, holdUp } = dinner;
  const steps = dinner.steps.filter((step) => step.status !== "skipped");
  const done = steps.filter((step) => step.status === "done").length;
  const courses = coursesOf(dinner);
  const day = times.isToday(serveAt) ? "Dinner" : times.day(serveAt);
  return (
    <div class="forecast">
      <Title>{status === "abandoned" ? "No dinner" : `${day} at ${times.time(serveAt)}`}</Title>
      <When none={[fact.OFFLINE]}>
        <p class="row">
          <StatusChips of={dinner} />
        </p>
      </When>
      <When all={[fact.OFFLINE]}>
        <p class="chip">As last heard, at {times.time(dinner.now)}</p>
      </When>
      <p class="forecast-note muted">
        {courses.length > 1
          ? courses.map(({ name, at }) => `${name}\u00a0${times.time(at)}`).join(" · ")
          : dinner.title}
      </p>
      {dinner.startBy && (
        <p class="forecast-note">
          <strong>Start by {times.dayAndTime(dinner.startBy)}</strong>
          {steps.some(({ status, start }) => status !== "done" && (start ?? "9") < (dinner.startBy ?? "")) &&
            ", after what is made ahead"}
        </p>
      )}
      {holdUp && !isNews(dinner) && (
        <p class="forecast-note muted">
          Meant for {times.time(dinner.targetServeAt)}, held up by {holdUp}.
        </p>
      )}
      <label class="forecast-progress">
        <progress value={done} max={steps.length} />
        <small>
          <span>{done}</span> of {steps.length} done
        </small>
      </label>
    </div>
  );
};

/** A new plan is news until the cook has gone on with it. */
export function isNews(dinner: Dinner): boolean {
  const at = millis(dinner.lastChange?.at ?? 0);
  const tapped = placedSteps(dinner).filter((step) => !isToCome(step));
  const wentOn = tapped.some(({ status, start, end }) => millis(status === "done" ? end : start) > at);
  return dinner.nowMs - at < NEWS_MS && !wentOn && !dinner.pause;
}

export const LastChange: FC<{ dinner: Dinner; news?: boolean }> = ({ dinner, news }) => {
  const { lastChange, times } = dinner;
  if (!lastChange) return null;
  const moved = placedSteps(dinner).filter(hasMoved);
  const list = moved.length > 0 && (
    <ul class="list moved">
      {moved.map((step) => (
        <li>
          <span class="grow">
            {step.label}
            <small>{times.dayAndTime(step.start)}</small>
          </span>
          <Moved step={step} />
        </li>
      ))}
    </ul>
  );
  if (!news) {
    return (
      <Panel id="last-change" title={`Replanned at ${times.time(lastChange.at)}`} icon={Route}>
        <p>{lastChange.text}</p>
        {list}
      </Panel>
    );
  }
  return (
    <div id="news" class="card news" role="status">
      {lastChange.toDo.map((each) => (
        <strong>{each} </strong>
      ))}
      <p>{lastChange.why}</p>
      {list && (
        <Panel id="what-moved" title={`What moved (${moved.length})`}>
          {list}
        </Panel>
      )}
    </div>
  );
};

export const Offers: FC<{ dinner: Dinner }> = ({ dinner }) =>
  dinner.offers.length === 0 ? null : (
    <Section id="offers" title="To win time back">
      <ul class="list card">
        {dinner.offers.map((offer) => (
          <li>
            <span class="grow">{offer.text}</span>
            <Choice dinner={dinner} call={offer}>
              Do it<span class="unseen">: {offer.text}</span>
            </Choice>
          </li>
        ))}
      </ul>
    </Section>
  );
