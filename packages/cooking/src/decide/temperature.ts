import type { SessionEvent } from "@potwatch/events";
import { weightOf } from "../dish/scale.ts";
import { deadlineOf, isHeld } from "../forecast/deadline.ts";
import type { Session } from "../session.ts";
import { type BegunStep, isDone, type MealStep, named, stepsUnderWay } from "../steps.ts";
import { meets, type Outlook, outlookFrom } from "../thermometer/outlook.ts";
import {
  byTime,
  readingsOf,
  spellUpTo,
  stepWithTarget,
  type TemperatureRead,
  targetOf,
} from "../thermometer/readings.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween, wholeSecond } from "../time.ts";
import { refused } from "./refused.ts";
import { checkedTap } from "./steps.ts";

export interface TemperatureReport {
  step: string;
  celsius: number;
  targetCelsius?: number;
  occurredAt?: Instant;
  source?: "cook" | "probe";
}

type Taken = Omit<TemperatureRead, "verdict">;

/** Nobody gives a third reading this soon after a first by hand, and a probe that is silent this long has stopped. */
const PROBE_SECONDS = { third: 5 * MINUTE_SECONDS, silent: 20 * MINUTE_SECONDS };
/** About this many of a probe's readings are kept of a whole roast. */
const KEPT_READINGS = 40;
const KEPT_EVERY_SECONDS = { least: 30, most: 10 * MINUTE_SECONDS };
const MOST_READINGS = 1000;
/** A probe moves the end only by more than this share of the time that is left: more at first, when it knows least. */
const WORTH_MOVING = { atFirst: 0.25, atLast: 0.07 };
/** A joint at its target may read this much less without having cooled. */
const WAVERING_CELSIUS = 3;
const LEAST_LEFT_SECONDS = 2 * MINUTE_SECONDS;

export function reportTemperature(session: Session, report: TemperatureReport, now: Instant): SessionEvent[] {
  const { meal: given, at } = checkedTap(session, report, now);
  const meal = stepWithTarget(session, given) ?? given;
  if (isDone(session, meal.id)) return [];
  const spell = spellUpTo(session, meal).filter((each) => each === meal || session.progress[each.id]);
  if (!spell.some(({ id }) => session.progress[id])) {
    throw refused({ why: "stepNotBegun", step: named(given), settleBy: [{ type: "startStep", step: given.id }] });
  }
  const earlier = readingsOf(session, meal.id);
  const reading: Taken = {
    type: "TemperatureRead",
    step: meal.id,
    at: iso(wholeSecond(at)),
    celsius: Math.round(report.celsius * 10) / 10,
    targetCelsius: report.targetCelsius ?? targetOf(session, meal),
    ...sourceOf(report, earlier, at),
  };
  const pan = stepsUnderWay(session).find(({ id }) => id === meal.id);
  const times = [reading, ...earlier].map((each) => Date.parse(each.at));
  const since = Math.min(
    ...times,
    ...spell.flatMap(({ id }) => session.progress[id]?.firstStartedAt ?? session.progress[id]?.startedAt ?? []),
  );
  const recipeSeconds = Math.max(
    MINUTE_SECONDS,
    spell.reduce((all, { step }) => all + step.seconds, 0),
  );
  const secondsToGo = pan ? secondsBetween(now, deadlineOf(session, pan, now)) : Infinity;
  const isNewTarget = reading.targetCelsius !== targetOf(session, meal);
  const wholeSeconds = Math.max(recipeSeconds, secondsBetween(since, at));
  if (!isNewTarget && !isNews(reading, earlier, wholeSeconds, secondsToGo)) return [];
  if (earlier.length >= MOST_READINGS)
    throw refused({ why: "tooManyReadings", step: named(meal), most: MOST_READINGS });

  const all = [...earlier, reading].sort(byTime);
  const latestAt = Math.max(...times);
  const pressed = secondsToGo < Math.max(LEAST_LEFT_SECONDS, 0.1 * recipeSeconds);
  const outlook = outlookOf(meal, all, reading.targetCelsius, { since, recipeSeconds, pressed });
  const read: TemperatureRead = { ...reading, verdict: outlook.verdict };
  if (outlook.verdict === "rising") read.spreadSeconds = Math.round(outlook.spreadSeconds);
  if ("secondsLeft" in outlook) read.readyAt = iso(plus(latestAt, Math.max(LEAST_LEFT_SECONDS, outlook.secondsLeft)));
  // The end of a pan that is off its heat follows from the heat report.
  if (!pan || isHeld(session, pan)) return [read];
  // More time that the cook gave to food at its target stands, whatever a probe says.
  const rose =
    isNewTarget || (earlier.findLast(({ verdict }) => verdict !== "doubted")?.verdict ?? "reached") !== "reached";
  if (outlook.verdict === "reached" && read.probe && !rose) return [read];
  const deadline = movedTo(pan, read, earlier.at(-1), now);
  return [deadline === undefined ? read : { ...read, deadline: iso(deadline) }];
}

/** A probe that does not say what it is gives itself away by its haste. */
function sourceOf(
  { source }: TemperatureReport,
  earlier: TemperatureRead[],
  at: Instant,
): Pick<Taken, "probe" | "alsoProbe"> {
  if (source !== undefined) return { probe: source === "probe" };
  const within = (seconds: number): TemperatureRead[] =>
    earlier.filter((each) => Math.abs(secondsBetween(Date.parse(each.at), at)) <= seconds);
  if (within(PROBE_SECONDS.silent).some(({ probe }) => probe)) return { probe: true };
  return within(PROBE_SECONDS.third).length >= 2 ? { probe: true, alsoProbe: 2 } : { probe: false };
}

/** All that a cook says is kept. Of a probe's readings, one now and then is, and those that the alarm turns on. */
function isNews(reading: Taken, earlier: TemperatureRead[], wholeSeconds: number, secondsToGo: number): boolean {
  const { at, celsius, targetCelsius = Infinity, probe } = reading;
  if (!probe) return !earlier.some((each) => each.at === at && each.celsius === celsius);
  const last = earlier.at(-1);
  if (!last?.probe) return true;
  if (last.verdict === "reached" && celsius >= targetCelsius - WAVERING_CELSIUS) return false;
  const gap = Math.min(...earlier.map((each) => Math.abs(secondsBetween(Date.parse(each.at), Date.parse(at)))));
  const { least, most } = KEPT_EVERY_SECONDS;
  if (gap >= Math.min(most, Math.max(least, wholeSeconds / KEPT_READINGS))) return true;
  if (last.verdict !== "rising" && last.verdict !== "stalled") return false;
  const getsThere = meets(celsius, targetCelsius) && celsius - last.celsius <= 3 * WAVERING_CELSIUS;
  return getsThere || (secondsToGo <= MINUTE_SECONDS && gap >= least);
}

function outlookOf(
  { step, dish }: MealStep,
  readings: (Taken & Partial<TemperatureRead>)[],
  targetCelsius: number | undefined,
  { since, recipeSeconds, pressed }: { since: Instant; recipeSeconds: number; pressed: boolean },
): Outlook {
  if (targetCelsius === undefined) return { verdict: "noted" };
  const points = readings.map(({ at, celsius, probe, verdict }) => {
    return { seconds: secondsBetween(since, Date.parse(at)), celsius, probe, doubted: verdict === "doubted" };
  });
  const roast = {
    targetCelsius,
    recipeSeconds,
    ovenCelsius: step.ovenCelsius,
    weightGrams: weightOf(dish.recipe, dish),
  };
  return outlookFrom(points, roast, pressed);
}

/** The step's new end, unless the one that it has is near enough. */
function movedTo(
  { progress: { startedAt, deadline } }: BegunStep,
  { verdict, readyAt, probe }: TemperatureRead,
  last: TemperatureRead | undefined,
  now: Instant,
): Instant | undefined {
  if (verdict === "reached") return deadline > now || !probe ? now : undefined;
  if (readyAt === undefined) return undefined;
  const forecast = Math.max(Date.parse(readyAt), now);
  const left = secondsBetween(now, forecast);
  if (verdict === "stalled") return secondsBetween(deadline, forecast) > left / 4 ? forecast : undefined;
  if (!probe) return Math.abs(secondsBetween(deadline, forecast)) >= MINUTE_SECONDS ? forecast : undefined;
  const shareLeft = left / Math.max(1, secondsBetween(startedAt, forecast));
  // While there is time, the end goes only as far as two forecasts running agree that it should.
  const canWait = last?.readyAt !== undefined && shareLeft > 0.3 && secondsBetween(now, deadline) > left / 2;
  const [, end = forecast] = canWait ? [deadline, forecast, Date.parse(last.readyAt ?? "")].sort((a, b) => a - b) : [];
  const worth = left * Math.max(WORTH_MOVING.atLast, WORTH_MOVING.atFirst * shareLeft ** 2);
  return Math.abs(secondsBetween(deadline, end)) >= Math.max(MINUTE_SECONDS, worth) ? end : undefined;
}
