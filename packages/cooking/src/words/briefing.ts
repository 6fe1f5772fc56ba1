import type { SessionEvent } from "@potwatch/events";
import type { Session } from "../session.ts";
import { pansOnHeat } from "../steps.ts";
import { MINUTE_SECONDS, secondsBetween } from "../time.ts";
import type { SessionView, StepView, TimerView, Warning } from "../view/shapes.ts";
import { tell } from "./journal.ts";
import { counted, dinnerTime, duration, listed, quoted } from "./phrases.ts";
import { render, type Style, type Text, text } from "./text.ts";

const MOST_TIMERS_SAID = 3;
const SOON_SECONDS = MINUTE_SECONDS;
const GRAVE: Warning["kind"][] = ["safety", "unattended", "allergy", "lacks", "thaw", "missing"];

export interface Occasion {
  /** What the request that is being answered did. Without it, the cook is asking where things stand. */
  events?: SessionEvent[];
  /** Speak of this cook's work alone. */
  cook?: string;
}

/** What to say, the most important first: a listener gets as many of these sentences as fit in one turn. */
export function briefing(session: Session, seen: SessionView, style: Style, { events, cook }: Occasion = {}): string[] {
  const now = Date.parse(seen.now);
  const say = (words: Text): string => render(words, style, now);
  const news = newsOf(session, events ?? []).map(say);
  const label = seen.rehearsal ? ["Rehearsal."] : [];
  if (seen.status === "served" || seen.status === "abandoned") {
    const ending =
      news.length > 0 ? news : [say(text`${seen.title} was ${seen.status} at ${{ time: session.changedAt }}.`)];
    const stillOn = seen.steps.filter(({ heated, status }) => heated && (status === "running" || status === "due"));
    const check = events && stillOn.length > 0 ? ["Check that the burners and the oven are off."] : [];
    return [...label, ...ending, ...check, ...timersSaid(seen.timers, now)];
  }
  const types = new Set(events?.map(({ type }) => type));
  const replanned = types.has("Replanned");
  const whole = !events || replanned || types.has("CookingPaused") || types.has("ClockAdvanced");
  const warned = (grave: boolean): string[] =>
    seen.warnings
      .filter(
        ({ kind }) => GRAVE.includes(kind) === grave && (whole || (kind === "safety" && types.has("HeatReported"))),
      )
      .map((each) => each.text);
  const [headline = [], ...otherNews] = news.map((sentence) => [sentence]);
  const dinner = say(text`Dinner is at ${dinnerTime(session, Date.parse(seen.serveAt), seen.lateSeconds)}.`);
  const asked = seen.questions.slice(0, 1).map((question) => question.text);
  const timers = timersSaid(
    whole ? seen.timers : seen.timers.filter((timer) => timer.due || isNew(timer, events)),
    now,
  );
  if (seen.pause) {
    const paused = events
      ? []
      : [
          say(text`Paused since ${{ time: Date.parse(seen.pause.since) }}.`),
          ...(seen.pause.note ? [`Your note: ${seen.pause.note.replace(/[.!?]?$/, ".")}`] : []),
        ];
    const heated = seen.steps.filter(({ heated, status }) => heated && (status === "running" || status === "due"));
    if (types.has("CookingPaused")) {
      const onHeat =
        heated.length > 0
          ? [`On the heat: ${listed(heated.map((step) => `“${step.label}”`))}.`, "Stay at home while it cooks."]
          : ["Nothing is on the heat."];
      return [...label, ...headline, ...warned(true), ...onHeat, ...timers];
    }
    return [
      ...label,
      ...paused,
      ...headline,
      ...warned(true),
      ...asked,
      ...otherNews.flat(),
      dinner,
      ...timers,
      ...(asked.length > 0 ? [] : ["Resume when you are back."]),
    ];
  }
  const done = seen.steps.filter(({ status }) => status === "done").length;
  const total = seen.steps.filter(({ status }) => status !== "skipped").length;
  const kept =
    done > 0 && (!events || types.has("CookingResumed"))
      ? [`${done} of ${counted(total, "step")} ${done === 1 ? "is" : "are"} done.`]
      : [];
  const cost =
    types.has("StepsRedone") && session.plan && session.plan.delaySeconds >= MINUTE_SECONDS
      ? [`That costs ${duration(session.plan.delaySeconds)}.`]
      : [];
  const offers = replanned || !events ? seen.offers.map((offer) => offer.text) : [];
  const work = [...(types.has("CookingResumed") ? backOnHeat(session, now) : []), ...whatNow(seen, cook).map(say)];
  const [gravest = [], ...grave] = warned(true).map((warning) => [warning]);
  const details = [...otherNews.flat(), ...grave.flat(), ...timers, ...kept, ...warned(false), ...offers];
  return [...label, ...headline, ...cost, dinner, ...gravest, ...asked, ...work, ...details];
}

/** A swap is the news that a cook least expects, so it goes with the headline. */
function newsOf(session: Session, events: SessionEvent[]): Text[] {
  const has = (type: SessionEvent["type"]): boolean => events.some((event) => event.type === type);
  const told = events
    .filter(
      ({ type }) =>
        type !== "Replanned" &&
        !(type === "DishScaled" && has("ServingsChanged")) &&
        !(type === "HeatReported" && has("CookingResumed")),
    )
    .map((event) => tell(event, session));
  const [first, ...rest] = told;
  if (!first) return [];
  const swap = rest.find(({ kind }) => kind === "substitution");
  return [
    swap ? text`${first.text} ${swap.text}` : first.text,
    ...rest.filter((each) => each !== swap).map((each) => each.text),
  ];
}

/** The new deadlines suppose it, unless the advice is to throw the food away. */
export function backOnHeat(session: Session, now: number): string[] {
  const pans = pansOnHeat(session).filter(({ progress: { cooled, deadline, advice = [] } }) => {
    return cooled && deadline > now && !advice.includes("discard") && !advice.includes("rice");
  });
  return pans.length > 0 ? [`Put ${listed(pans.map(({ step }) => quoted(step)))} back on the heat.`] : [];
}

function isNew({ step }: TimerView, events: SessionEvent[] = []): boolean {
  return events.some((event) => (event.type === "StepStarted" || event.type === "HeatReported") && event.step === step);
}

export function timersSaid(timers: TimerView[], now: number): string[] {
  const said = timers.slice(0, MOST_TIMERS_SAID).map(({ label, deadline, due }) => {
    return due ? `“${label}” is due.` : `“${label}” has ${duration(secondsBetween(now, Date.parse(deadline)))} left.`;
  });
  return timers.length > MOST_TIMERS_SAID
    ? [...said, `${counted(timers.length - MOST_TIMERS_SAID, "more timer")} running.`]
    : said;
}

function whatNow(seen: SessionView, cook: string | undefined): Text[] {
  const now = Date.parse(seen.now);
  const isSoon = (at: string | null): boolean => at !== null && secondsBetween(now, Date.parse(at)) <= SOON_SECONDS;
  const ovens = seen.ovenSettings.filter(({ at }) => isSoon(at)).map((setting) => text`${setting.text}.`);
  const turns = seen.next.filter((next) => cook === undefined || next.cook === cook);
  const work = turns.slice(0, 2).flatMap((next) => {
    const step = seen.steps.find(({ id }) => id === next.step);
    const who = seen.kitchen.cooks > 1 && cook === undefined ? ` for ${next.cook}` : "";
    // A pan that is due is named with the timers.
    return step && step.status !== "due" ? [nextSaid(step, who, isSoon(step.start))] : [];
  });
  const finished = seen.steps.every(({ status, lacks }) => status === "done" || status === "skipped" || lacks);
  return [
    ...ovens,
    ...work,
    ...(finished && seen.steps.every(({ lacks }) => !lacks) ? [text`Everything is ready to serve.`] : []),
  ];
}

function nextSaid({ status, label, start }: StepView, who: string, soon: boolean): Text {
  if (status === "running") return text`Under way${who}: “${label}”.`;
  if (soon) return text`${status === "ready" ? "Now" : "Then"}${who}: “${label}”.`;
  return text`Next${who}, at ${{ time: Date.parse(start ?? "") }}: “${label}”.`;
}
