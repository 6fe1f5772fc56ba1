import type { SessionEvent } from "@potwatch/events";
import { storedAbsence } from "../decide/away.ts";
import { HOUR_SECONDS, iso, plus } from "../time.ts";
import { secondsSaved, type Trial, tried } from "./trial.ts";

const QUARTER_HOUR_SECONDS = 900;
const STAYING_UP_SECONDS = 1800;
const WORTH_SLEEP_SECONDS = 600;

/** The free nights are only Potwatch's guess, so they give way to the target: by staying up a little, or getting up early. */
export function withShorterNights(base: Trial): Trial {
  return [stayingUp, gettingUpEarly].reduce((trial, shorten) => {
    const event = trial.outlook.lateSeconds >= WORTH_SLEEP_SECONDS ? shorten(trial) : undefined;
    const shorter = event && tried(trial, [event]);
    return shorter && secondsSaved(trial, shorter) >= trial.outlook.lateSeconds / 2 ? shorter : trial;
  }, base);
}

function stayingUp({ session, outlook: { now } }: Trial): SessionEvent | undefined {
  const [night, ...rest] = session.nights.filter(({ until }) => until > now);
  const from = plus(now, STAYING_UP_SECONDS);
  if (!night || night.from >= from || night.until <= from) return undefined;
  return { type: "NightsKeptFree", nights: [{ ...night, from }, ...rest].map(storedAbsence), upUntil: iso(from) };
}

function gettingUpEarly({ session, outlook: { now, lateSeconds } }: Trial): SessionEvent | undefined {
  const night = session.nights.at(-1);
  if (!night || night.until <= now || session.target > plus(night.until, 16 * HOUR_SECONDS)) return undefined;
  const until = plus(night.until, -Math.ceil(lateSeconds / QUARTER_HOUR_SECONDS + 0.5) * QUARTER_HOUR_SECONDS);
  const nights = [...session.nights.slice(0, -1), ...(until > night.from ? [{ ...night, until }] : [])];
  return { type: "NightsKeptFree", nights: nights.map(storedAbsence), wakeAt: iso(Math.max(until, night.from, now)) };
}
