import { OVERDUE_SECONDS } from "../decide/interruption.ts";
import { isHeld } from "../forecast/deadline.ts";
import { ovenSettingsIn, promised } from "../forecast/forecast.ts";
import { beginningOf, lastChance } from "../forecast/start-by.ts";
import { tendingTimes } from "../forecast/tending.ts";
import { isHeated } from "../heat.ts";
import { isOpen, type Session } from "../session.ts";
import { hasTimer, isDone, linksOf, stepsOf, stepsUnderWay } from "../steps.ts";
import { readingsOf, targetOf } from "../thermometer/readings.ts";
import { type Instant, MINUTE_SECONDS, plus } from "../time.ts";
import type { Timers } from "../timers.ts";
import { labelOf } from "../words/label.ts";
import { capitalised, cookName, ovenName, quoted } from "../words/phrases.ts";
import { temperature, temperatureCheck } from "../words/text.ts";
import { tendingText } from "./timers.ts";

/** A time at which the cook must be called. */
export interface AlarmTime {
  /** The same for as long as the time is. */
  key: string;
  kind: "timer" | "overdue" | "start" | "oven" | "stir";
  at: Instant;
  title: string;
  text: string;
  step?: string;
}

/** Anything sooner than this after the cook's last word is on their screen already. */
const NOTICE_SECONDS = MINUTE_SECONDS;
const LAST_CALL_SECONDS = 3 * MINUTE_SECONDS;
/** A pan that wants stirring more often than this has its cook beside it. */
const LEAST_TEND_SECONDS = 5 * MINUTE_SECONDS;

const isUnseen = (session: Session, at: Instant): boolean => at >= plus(session.changedAt, NOTICE_SECONDS);

/** `name` tells it from others of its kind at that time. */
function alarm(kind: AlarmTime["kind"], at: Instant, name: string, title: string, text: string): AlarmTime {
  return { key: `${kind}:${at}:${name}`, kind, at, title, text };
}

const stepAlarm: typeof alarm = (kind, at, step, title, text) => ({ ...alarm(kind, at, step, title, text), step });

export function timerAlarmTimes({ running }: Timers): AlarmTime[] {
  return running.map(({ label, deadline }) => alarm("timer", deadline, label, label, "The timer has run out."));
}

/** They follow from the session as of its last event, and never from the present. */
export function alarmTimes(session: Session): AlarmTime[] {
  if (!isOpen(session) || session.rehearsal) return [];
  const ahead = session.pause ? [] : [...starts(session), ...lastCall(session), ...ovenTurns(session)];
  return [...timerAlarmTimes(session.timers), ...ofPans(session), ...ahead];
}

function ofPans(session: Session): AlarmTime[] {
  return stepsUnderWay(session).flatMap((begun) => {
    const { id: step, dish, progress } = begun;
    if (!hasTimer(begun.step) || isHeld(session, begun)) return [];
    const title = labelOf(begun.step);
    const { tendEverySeconds = 0 } = begun.step;
    const tended =
      tendEverySeconds >= LEAST_TEND_SECONDS ? tendingTimes(progress, tendEverySeconds, session.changedAt) : [];
    const found = tended.map((at) => stepAlarm("stir", at, step, tendingText(begun), dish.recipe.title));
    if ((progress.checkedAt ?? 0) >= progress.deadline) return found;
    const targetCelsius = targetOf(session, begun);
    const reached = readingsOf(session, step).at(-1)?.verdict === "reached";
    const why = reached
      ? `The thermometer in ${dish.recipe.title} is at its target`
      : `Time is up for ${dish.recipe.title}`;
    const check = targetCelsius === undefined ? "Check it." : temperatureCheck(targetCelsius, "original");
    found.push(stepAlarm("timer", progress.deadline, step, title, `${why}. ${check}`));
    if (!isHeated(begun.step)) return found;
    const text = `${quoted(begun.step)} is two minutes overdue, and may still be on the heat.`;
    const asked = session.pause ? "A pan is overdue" : "Were you away?";
    return [...found, stepAlarm("overdue", plus(progress.deadline, OVERDUE_SECONDS), step, asked, text)];
  });
}

/** Each cook's next step, if it begins after a lull. One that follows a timer or handwork needs no call of its own. */
function starts(session: Session): AlarmTime[] {
  const { now, placed } = promised(session);
  const underWay = stepsUnderWay(session);
  const waiting = stepsOf(session)
    .flatMap((meal) => {
      const place = placed.get(meal.id);
      return place && !session.progress[meal.id] ? [{ meal, start: place.start, cook: place.cook ?? 0 }] : [];
    })
    .sort((a, b) => a.start - b.start);
  return waiting
    .filter(
      (next) => waiting.find(({ cook }) => cook === next.cook) === next && isUnseen(session, plus(now, next.start)),
    )
    .filter(({ meal }) => linksOf(session, meal).every((link) => isDone(session, link.step)))
    .filter(({ start }) => !underWay.some(({ id }) => Math.abs((placed.get(id)?.end ?? 0) - start) < NOTICE_SECONDS))
    .map(({ meal: { id, dish, step }, start, cook }) => {
      const who = session.kitchen.cooks > 1 ? `${cookName(session, cook)}: start` : "Start";
      return stepAlarm("start", plus(now, start), id, labelOf(step), `${who} this now, for ${dish.recipe.title}.`);
    });
}

/** A second call for a cook who has not come, just before the time in hand is gone. It replaces a start at its instant. */
function lastCall(session: Session): AlarmTime[] {
  const beginning = beginningOf(session, promised(session));
  const last = beginning && beginning.at >= plus(session.promisedAt, NOTICE_SECONDS) && lastChance(session, beginning);
  if (!last || last < plus(beginning.at, 2 * LAST_CALL_SECONDS)) return [];
  const [at, step] = [plus(last, -LAST_CALL_SECONDS), beginning.first.id];
  return [stepAlarm("start", at, step, "Last call", "Start now, or dinner will be late.")];
}

function ovenTurns(session: Session): AlarmTime[] {
  const { now } = promised(session);
  const settings = ovenSettingsIn(promised(session));
  return [...session.kitchen.ovens.keys()].flatMap((oven) => {
    const { at = 0, celsius = null } = settings.find((each) => each.oven === oven && each.celsius !== null) ?? {};
    if (celsius === null || !isUnseen(session, plus(now, at))) return [];
    const name = ovenName(session, oven);
    const title = `Set ${name} to ${temperature(celsius, "metric")} (${temperature(celsius, "us")})`;
    return [alarm("oven", plus(now, at), String(oven), title, `${capitalised(name)} needs this time to heat.`)];
  });
}
