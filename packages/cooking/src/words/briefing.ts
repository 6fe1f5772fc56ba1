import type { SessionEvent } from "@potwatch/events";
import { isHeatUnknown, mayBeLeftAlone } from "../heat.ts";
import { isSpoilt } from "../safety.ts";
import { isOpen, type Session } from "../session.ts";
import { pansOnHeat, stepsOf } from "../steps.ts";
import { MINUTE_SECONDS, secondsBetween } from "../time.ts";
import { isGrave, type SessionView, type TimerView } from "../view/shapes.ts";
import { eventInWords } from "./journal.ts";
import { counted, dinnerTime, duration, exactDuration, listed, quoted } from "./phrases.ts";
import { render, type Style, type Text, text } from "./text.ts";
import { foodRead } from "./thermometer.ts";
import { isReady, whatNow } from "./what-now.ts";

const MOST_TIMERS_SAID = 3;
const SETS_TIMER: SessionEvent["type"][] = ["StepStarted", "StartCorrected", "HeatReported"];
/** With less than this on an egg timer, the seconds matter. */
const SHORT_SECONDS = 3 * MINUTE_SECONDS;

export interface Occasion {
  /** The view's questions and offers, as the catalogue words them. */
  worded: Record<"questions" | "offers", { text: string }[]>;
  /** What the request that is being answered did. Without it, the cook is asking where things stand. */
  events?: SessionEvent[];
  /** Speak of this cook's work alone. */
  cook?: string;
  /** The listener's own dialogue reads out the step that was started, and asks the question last. */
  handsFree?: boolean;
}

/** What to say, the most important first: a listener gets as many of these sentences as fit in one turn. */
export function briefing(session: Session, seen: SessionView, style: Style, occasion: Occasion): string[] {
  const { worded, events, cook, handsFree } = occasion;
  const now = Date.parse(seen.now);
  const say = (words: Text): string => render(words, style, now);
  const did = (type: SessionEvent["type"]): boolean => events?.some((event) => event.type === type) ?? false;
  const news = newsOf(session, events?.filter(({ type }) => !handsFree || type !== "StepStarted") ?? []).map(say);
  const [headline, otherNews] = [news.slice(0, 1), news.slice(1)];
  headline.push(...offTheHeat(session, events ?? []));
  const label = seen.rehearsal ? ["Rehearsal."] : [];
  const onHeat = seen.steps.filter(({ heated, status }) => heated && (status === "running" || status === "due"));
  if (!isOpen(seen)) {
    const ending = events ? news : [say(text`${seen.title} was ${seen.status} at ${{ time: session.changedAt }}.`)];
    const appliances = new Set(onHeat.flatMap(({ appliance }) => (appliance ? `the ${appliance}` : [])));
    const heaters = listed(["the burners", "the oven", ...appliances], 5);
    const check = events && onHeat.length > 0 ? [`Check that ${heaters} are off.`] : [];
    const lost = events && seen.rehearsal ? session.timers.running.map((timer) => `“${timer.label}”`) : [];
    const timers = lost.length > 1 ? `timers ${listed(lost)} end` : `timer ${lost[0]} ends`;
    const stopped =
      lost.length > 0 ? [`The ${timers} with the rehearsal, and will not ring. Set a new one if it was real.`] : [];
    return [...label, ...ending, ...stopped, ...check, ...timersSaid(seen.timers, now)];
  }

  // After a plain tap the cook hears only what is new.
  const whole = !events || did("Replanned") || did("CookingPaused") || did("ClockAdvanced") || did("Undone");
  const isJustDone = (id?: string): boolean =>
    events?.some((event) => event.type === "StepConfirmed" && event.step === id) ?? false;
  const warnings = seen.warnings.filter(({ kind, step }) =>
    kind === "undone"
      ? !events
      : whole || (kind === "safety" && did("HeatReported")) || (kind === "waiting" && isJustDone(step)),
  );
  const grave = warnings.filter(({ kind }) => isGrave(kind)).map((warning) => warning.text);
  const mild = warnings
    .filter(({ kind }) => !isGrave(kind) && !(kind === "short" && did("ServingsChanged")))
    .map((warning) => warning.text);
  const timers = seen.timers.filter((timer) => whole || timer.due || isNew(timer, events));
  const asked = seen.questions.slice(0, 1);
  const question = worded.questions.slice(0, handsFree ? 0 : 1).map((each) => each.text);
  const dinner = dinnerSaid(seen).map(say);
  if (did("CookingPaused")) return [...label, ...headline, ...grave, ...heatSaid(session), ...timersSaid(timers, now)];
  if (seen.pause) {
    const paused = events ? [] : pauseSaid(seen.pause).map(say);
    const resume = asked.length > 0 ? [] : ["Resume when you are back."];
    const details = [...otherNews, ...dinner, ...timersSaid(timers, now), ...resume];
    return [...label, ...paused, ...headline, ...grave, ...question, ...details];
  }

  const delaySeconds = did("StepsRedone") ? (session.plan?.delaySeconds ?? 0) : 0;
  const cost = delaySeconds >= MINUTE_SECONDS ? [`That costs ${duration(delaySeconds)}.`] : [];
  const safety = warnings.filter(({ kind }) => kind === "safety").length;
  const urgent = grave.splice(0, Math.max(1, safety));
  const isAskedAbout = ({ step }: TimerView): boolean => asked.some((each) => each.step.id === step);
  const due = timers.filter((timer) => timer.due && !isAskedAbout(timer));
  const running = timers.filter((timer) => !timer.due);
  const work = [
    ...(whole ? startSaid(seen).map(say) : []),
    ...backOnHeat(session, events ?? [], now),
    ...timersSaid(due, now),
    ...checksSaid(seen),
    ...whatNow(seen, cook, events ?? []).map(say),
  ];
  const kept = !events || did("CookingResumed") ? progressSaid(seen) : [];
  const offers = !events || did("Replanned") ? worded.offers.map((offer) => offer.text) : [];
  // What would spare the cook a redo, and what more guests leave short, are the answer to those requests.
  const upshot = [
    ...daysSaid(session, seen, events ?? []).map(say),
    ...(did("StepsRedone") ? offers.splice(0, 1) : []),
    ...(did("ServingsChanged") ? shortSaid(seen) : []),
  ];
  const readings = events
    ? []
    : seen.steps.flatMap(({ id, thermometer }) =>
        thermometer ? `${foodRead(session, id)} read ${thermometer.text}` : [],
      );
  const details = [...otherNews, ...grave, ...readings, ...timersSaid(running, now), ...kept, ...mild, ...offers];
  return [...label, ...headline, ...cost, ...dinner, ...urgent, ...question, ...upshot, ...work, ...details];
}

/** Of a dinner that cannot be cooked there is no time to give, and of one that is on the table only the next course's. */
function dinnerSaid({ dishes, steps, serveAt, lateSeconds, holdUp, now }: SessionView): Text[] {
  const served = dishes.filter(({ dropped }) => !dropped);
  if (served.every(({ id }) => steps.some(({ dish, lacks }) => dish === id && lacks))) return [];
  const [next] = served
    .filter((dish) => dish.serveOffsetSeconds > 0 && Date.parse(dish.serveAt) >= Date.parse(now))
    .sort((a, b) => a.serveOffsetSeconds - b.serveOffsetSeconds);
  if (!next || Date.parse(serveAt) > Date.parse(now) || !isReady(steps, served, 0)) {
    return [text`Dinner is at ${dinnerTime(Date.parse(serveAt), lateSeconds, holdUp)}.`];
  }
  return [text`${next.title} is at ${dinnerTime(Date.parse(next.serveAt), lateSeconds, holdUp)}.`];
}

/** When a dish that is now made ahead begins, which is on the day itself if the day before has no room for it. */
function daysSaid(session: Session, { steps }: SessionView, events: SessionEvent[]): Text[] {
  return events.flatMap((event) => {
    if (event.type !== "DishDayChosen" || !event.dayBefore) return [];
    const isAhead = new Map(event.steps.map(({ id, makeAhead }) => [`${event.dish}/${id}`, makeAhead === true]));
    const [ahead, rest] = [true, false].map((wanted) => {
      const { start } = steps.find(({ id }) => isAhead.get(id) === wanted && !session.progress[id]) ?? {};
      return start ? { time: Date.parse(start) } : undefined;
    });
    return ahead ? [text`Make it from ${ahead}${rest && text`, and finish it from ${rest}`}.`] : [];
  });
}

function startSaid({ startBy, steps }: SessionView): Text[] {
  if (startBy === null) return [];
  const isAheadFirst = steps.some(({ status, start }) => status !== "done" && start !== null && start < startBy);
  return [text`${isAheadFirst ? "After what is made ahead, start" : "Start"} by ${{ time: Date.parse(startBy) }}.`];
}

/** One dish has its own warning read out. Of several there is room only for the names. */
function shortSaid({ warnings, dishes }: SessionView): string[] {
  const short = warnings.filter(({ kind }) => kind === "short");
  if (short.length < 2) return short.map((warning) => warning.text);
  const titles = dishes.filter(({ id }) => short.some(({ dish }) => dish === id)).map(({ title }) => title);
  return [`${listed(titles, 4)} were begun for fewer, and fall short.`];
}

function pauseSaid({ since, note }: NonNullable<SessionView["pause"]>): Text[] {
  const noted = note ? [text`Your note: ${note.replace(/[.!?]?$/, ".")}`] : [];
  return [text`Paused since ${{ time: Date.parse(since) }}.`, ...noted];
}

function heatSaid(session: Session): string[] {
  const pans = pansOnHeat(session).map(({ step }) => step);
  if (pans.length === 0) return ["Nothing is on the heat."];
  const [sure, unsure] = [pans.filter((step) => !isHeatUnknown(step)), pans.filter(isHeatUnknown)];
  const mustStay = !sure.every(mayBeLeftAlone);
  return [
    ...(sure.length > 0 ? [`On the heat: ${listed(sure.map(quoted))}.`] : []),
    ...(unsure.length > 0 ? [`${listed(unsure.map(quoted))} may be on the heat: check before you go.`] : []),
    ...(mustStay ? ["Stay at home while it cooks."] : []),
  ];
}

/** What to check of the pans whose time is up. */
function checksSaid({ steps }: SessionView): string[] {
  const due = steps.filter(({ status, thermometer }) => status === "due" && thermometer?.verdict !== "reached");
  return due.flatMap(({ label, check }) => (check ? [due.length > 1 ? `“${label}”: ${check}` : check] : []));
}

function progressSaid({ steps }: SessionView): string[] {
  const done = steps.filter(({ status }) => status === "done").length;
  const total = steps.filter(({ status }) => status !== "skipped").length;
  return done > 0 ? [`${done} of ${counted(total, "step")} ${done === 1 ? "is" : "are"} done.`] : [];
}

/** Whether another event of the same request, or `backOnHeat`, already tells of it. */
export function goesWithoutSaying({ type }: SessionEvent, request: SessionEvent[]): boolean {
  const has = (other: SessionEvent["type"]): boolean => request.some((event) => event.type === other);
  if (type === "DishScaled") return has("ServingsChanged");
  if (type === "StepStarted" || type === "StepConfirmed" || type === "EarlierStepsSettled")
    return has("CaughtUp") || has("StepsKept");
  if (type === "SubstituteWithdrawn") return has("IngredientLeftOut");
  if (type === "IngredientPutBack") return has("Substituted");
  return type === "OvenSet" && (has("HeatReported") || has("CookingResumed"));
}

/** A swap is the news that a cook least expects, so it goes with the headline. */
function newsOf(session: Session, events: SessionEvent[]): Text[] {
  const cameBack = events.some(({ type }) => type === "CookingResumed");
  const [first, ...rest] = events
    .filter((event) => !goesWithoutSaying(event, events))
    .filter(({ type }) => type !== "Replanned" && !(type === "HeatReported" && cameBack))
    .map((event) => eventInWords(event, session));
  if (!first) return [];
  const swap = rest.find(({ kind }) => kind === "substitution");
  return [
    swap ? text`${first.text} ${swap.text}` : first.text,
    ...rest.filter((each) => each !== swap).map((each) => each.text),
  ];
}

/** Ruined food has lost its timer, so nothing else would tell the cook that it is still cooking. */
export function offTheHeat(session: Session, request: SessionEvent[]): string[] {
  const ids = request.flatMap((event) => (event.type === "StepsRedone" ? (event.onHeat ?? []) : []));
  const steps = stepsOf(session).filter(({ id }) => ids.includes(id));
  const baked = steps.filter(({ step }) => step.ovenCelsius !== undefined).length;
  const places = [...(baked < ids.length ? ["off the heat"] : []), ...(baked > 0 ? ["out of the oven"] : [])];
  return places.length > 0 ? [`Take the ruined food ${listed(places)} first.`] : [];
}

/** The deadlines that a request set suppose it, unless the advice is to throw the food away. */
export function backOnHeat(session: Session, request: SessionEvent[], now: number): string[] {
  const isAbout = (id: string): boolean =>
    request.some((event) => event.type === "CookingResumed" || (event.type === "HeatReported" && event.step === id));
  const pans = pansOnHeat(session).filter(({ id, progress: { cooled, deadline, advice } }) => {
    return isAbout(id) && cooled && deadline > now && !isSpoilt(advice);
  });
  const named = (baked: boolean): string =>
    listed(pans.filter(({ step }) => (step.ovenCelsius !== undefined) === baked).map(({ step }) => quoted(step)));
  const [ofHob, ofOven] = [named(false), named(true)];
  return [
    ...(ofHob ? [`Put ${ofHob} back on the heat.`] : []),
    ...(ofOven ? [`Bring the oven back up to heat for ${ofOven}.`] : []),
  ];
}

function isNew({ step }: TimerView, events: SessionEvent[] = []): boolean {
  return events.some((event) => SETS_TIMER.includes(event.type) && "step" in event && event.step === step);
}

export function timersSaid(timers: TimerView[], now: number): string[] {
  const said = timers.slice(0, MOST_TIMERS_SAID).map(({ label, deadline, due, step }) => {
    const left = secondsBetween(now, Date.parse(deadline));
    return due
      ? `“${label}” is due.`
      : `“${label}” has ${(!step && left < SHORT_SECONDS ? exactDuration : duration)(left)} left.`;
  });
  const more = timers.length - said.length;
  return more > 0 ? [...said, `There ${more > 1 ? "are" : "is"} ${counted(more, "more timer")}.`] : said;
}
