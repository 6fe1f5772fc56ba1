import type { SessionEvent } from "@potwatch/events";
import { HOUR_SECONDS, MINUTE_SECONDS, secondsBetween } from "../time.ts";
import type { DishView, SessionView, StepView } from "../view/shapes.ts";
import { isOver } from "../view/status.ts";
import { listed } from "./phrases.ts";
import { type Text, text } from "./text.ts";

const SOON_SECONDS = MINUTE_SECONDS;
const MOST_COOKS_SAID = 2;

/** The dials to turn, each cook's next step, and what can go to the table. `events` are the request's. */
export function whatNow(seen: SessionView, cook: string | undefined, events: SessionEvent[]): Text[] {
  const secondsTo = (at: string | null): number => secondsBetween(Date.parse(seen.now), Date.parse(at ?? seen.now));
  const tapped = events.flatMap((event) =>
    event.type === "StepStarted" || event.type === "StepConfirmed" || event.type === "StepReopened" ? [event.step] : [],
  );
  const turns = seen.next
    .filter((next) => cook === undefined || next.cook === cook)
    .flatMap((next) => seen.steps.filter(({ id }) => id === next.step).map((step) => ({ ...step, cook: next.cook })))
    .sort((a, b) => secondsTo(a.start) - secondsTo(b.start));
  const work = turns
    // A helper who comes tomorrow is not worth a word at every tap.
    .filter((step, at) => at === 0 || tapped.length === 0 || secondsTo(step.start) < HOUR_SECONDS)
    // A pan that is due is named with the timers, and a step just started in the news.
    .filter(({ id, status }) => status !== "due" && !tapped.includes(id))
    .slice(0, MOST_COOKS_SAID)
    .map((step) => {
      const who = seen.kitchen.cooks > 1 && cook === undefined ? ` for ${step.cook}` : "";
      return nextSaid(step, who, secondsTo(step.start) <= SOON_SECONDS);
    });
  // The next tap is taken as a sign that the oven was set, so the cook must have heard of it by then.
  const [first] = turns;
  const nextTap = first ? secondsTo(first.status === "running" ? first.end : first.start) : 0;
  const dials = seen.ovenSettings.filter(({ at }) => secondsTo(at) <= SOON_SECONDS);
  const ahead = seen.ovenSettings.find(({ at, celsius }) => {
    return celsius !== null && secondsTo(at) > SOON_SECONDS && secondsTo(at) < nextTap;
  });
  return [
    ...dials.map((setting) => text`${setting.text}.`),
    ...(ahead ? [text`${ahead.text} at ${{ time: Date.parse(ahead.at) }}.`] : []),
    ...readySaid(seen, tapped),
    ...work,
  ];
}

function nextSaid({ status, label, start }: StepView, who: string, soon: boolean): Text {
  if (status === "running") return text`Under way${who}: “${label}”.`;
  if (soon) return text`${status === "ready" ? "Now" : "Then"}${who}: “${label}”.`;
  return text`Next${who}, at ${{ time: Date.parse(start ?? "") }}: “${label}”.`;
}

/** Whether every step of the course at that offset is behind the cook. */
export function isReady(steps: StepView[], dishes: DishView[], offsetSeconds: number): boolean {
  const course = dishes.filter((dish) => dish.serveOffsetSeconds === offsetSeconds);
  return steps.every((step) => isOver(step) || !course.some(({ id }) => id === step.dish));
}

/** The whole meal, or else the course that a tap has just finished. */
function readySaid({ steps, dishes }: SessionView, tapped: string[]): Text[] {
  if (steps.every(isOver)) return [text`Everything is ready to serve.`];
  const last = steps.find(({ id }) => tapped.includes(id));
  const dish = dishes.find(({ id }) => id === last?.dish);
  if (!dish || !isReady(steps, dishes, dish.serveOffsetSeconds)) return [];
  if (dish.serveOffsetSeconds === 0) return [text`The main course is ready to serve.`];
  const course = dishes.filter((each) => !each.dropped && each.serveOffsetSeconds === dish.serveOffsetSeconds);
  const titles = listed(course.map(({ title }) => title));
  return [text`${titles} can be served at ${{ time: Date.parse(dish.serveAt) }}.`];
}
