import { STOOD_SECONDS } from "@potwatch/cooking/reheating";
import { typedNumber } from "../../kit/typed-number.ts";
import * as fact from "./facts.ts";

/** What a form's tap will do, so far as a page can know it before the server answers. */
export type Move =
  | { type: "steps"; done?: string[]; passed?: string[]; pansPassed?: boolean; start?: Start }
  /** Without `seconds`, the form's minutes. */
  | { type: "longer"; step: string; seconds?: number }
  | { type: "dial"; oven: number; celsius: number | null }
  | { type: "cancelTimer"; timer: fact.OwnTimer }
  | { type: "reading"; step: string; targetCelsius?: number }
  | { type: "pause" | "back" | "setTimer" | "undo" };

/** It has `seconds` if it sets a timer. */
export interface Start {
  step: string;
  seconds?: number;
  inOven?: boolean;
  agoSeconds?: number;
  tendEverySeconds?: number;
}

const MINUTE_MS = 60_000;
const MOST_MINUTES = 30 * 1440;

const each = (names: string[], kind: (name: string) => string, value: boolean): fact.Facts =>
  Object.fromEntries(names.map((name) => [kind(name), value]));

/** Undefined if it is blank. NaN if the server must say what is wrong with it. */
function minutesIn(fields: URLSearchParams, name: string): number | undefined {
  const typed = fields.get(name)?.trim();
  if (!typed) return undefined;
  const minutes = typedNumber(typed) ?? Number.NaN;
  return minutes >= 0 && minutes <= MOST_MINUTES ? minutes : Number.NaN;
}

export const inCelsius = (degrees: number, scale?: string | null): number =>
  scale === "F" ? Math.round(((degrees - 32) / 1.8) * 10) / 10 : degrees;

const wholeSeconds = (minutes = Number.NaN): number => Math.round(minutes * 60);

/** The facts that a tap at `at` changes, or undefined if they cannot be told from its fields. */
export function factsAfter(move: Move, fields: URLSearchParams, facts: fact.Facts, at: number): fact.Facts | undefined {
  switch (move.type) {
    case "steps": {
      const { done = [], passed = [], pansPassed, start } = move;
      const over = {
        ...each(done, fact.timer, false),
        ...each(done, fact.cooled, false),
        ...each(done, fact.short, false),
        ...each(done, fact.done, true),
        ...each(done, fact.seenTo, true),
      };
      const skipped = { ...each(passed, fact.passed, true), ...(pansPassed && { [fact.PANS_PASSED]: true }) };
      return { ...over, ...skipped, ...(start && !facts[fact.begun(start.step)] && started(start, at)) };
    }
    case "longer": {
      const seconds = move.seconds ?? wholeSeconds(minutesIn(fields, "minutes"));
      const running = facts[fact.timer(move.step)] as fact.StepTimer | undefined;
      if (!(seconds > 0)) return undefined;
      if (!running) return {};
      const deadline = Math.max(at, fact.deadlineOf(running, at)) + seconds * 1000;
      const longer = { ...running, deadline, report: undefined };
      const answered = {
        [fact.seenTo(move.step)]: true,
        [fact.cooled(move.step)]: false,
        [fact.short(move.step)]: false,
      };
      return { [fact.timer(move.step)]: longer, ...answered };
    }
    case "setTimer": {
      const minutes = minutesIn(fields, "minutes");
      const seconds = wholeSeconds(minutes);
      const timer = { label: fields.get("label")?.trim() || `${minutes} min`, deadline: at + seconds * 1000 };
      return seconds > 0 ? { [fact.ownTimer(timer)]: timer } : undefined;
    }
    case "cancelTimer":
      return { [fact.ownTimer(move.timer)]: false };
    case "reading": {
      const [celsius, targetCelsius = move.targetCelsius] = ["degrees", "target"].map((name) => {
        const degrees = typedNumber(fields.get(name)?.trim() ?? "");
        return degrees === null ? undefined : inCelsius(degrees, fields.get("scale"));
      });
      if (celsius === undefined) return undefined;
      return {
        [fact.short(move.step)]: targetCelsius !== undefined && Math.round(celsius) < Math.round(targetCelsius),
      };
    }
    case "dial":
      return { [fact.dialled(move.oven, move.celsius)]: true };
    case "pause":
      return { [fact.PAUSED]: facts[fact.PAUSED] || at };
    case "back":
      return back(fields, facts, at);
    default:
      return {};
  }
}

function started({ step, seconds, inOven = false, agoSeconds = 0, tendEverySeconds }: Start, at: number): fact.Facts {
  const startedAt = at - agoSeconds * 1000;
  const timer = seconds !== undefined && { startedAt, deadline: startedAt + seconds * 1000, inOven, tendEverySeconds };
  return { [fact.begun(step)]: true, [fact.timer(step)]: timer };
}

/** The pans of the form that asks about the heat, each with the number that its answer's fields end in. */
export function pansAsked(fields: URLSearchParams): [step: string, place: string][] {
  const places = fields.getAll("place");
  return fields.getAll("pan").map((step, at) => [step, places[at] ?? String(at)]);
}

function back(fields: URLSearchParams, facts: fact.Facts, at: number): fact.Facts | undefined {
  const before = (name: string): number | undefined => {
    const minutes = minutesIn(fields, name);
    return minutes === undefined ? undefined : at - Math.round((minutes * MINUTE_MS) / 1000) * 1000;
  };
  const leftAt = Math.min(Number(facts[fact.PAUSED] || at), before("awayMinutes") ?? at);
  const timers = new Map(fact.factsOf<fact.StepTimer>(fact.timer, facts));
  const changed: fact.Facts = {};
  for (const [step, place] of pansAsked(fields)) {
    const report = { heat: fields.get(`heat${place}`) as fact.Heat, since: before(`minutesAgo${place}`) ?? leftAt };
    const running = timers.get(step);
    if (Number.isNaN(report.since)) return undefined;
    if (running) timers.set(step, { ...running, report });
    Object.assign(changed, { [fact.reported(step)]: true, [fact.seenTo(step)]: true });
  }
  const stays = fields.has("leaving");
  for (const [step, running] of timers) {
    changed[fact.timer(step)] = stays
      ? running
      : { ...running, deadline: fact.deadlineOf(running, at), report: undefined };
    if (!stays) Object.assign(changed, { [fact.reported(step)]: false, [fact.cooled(step)]: fact.isHeld(running) });
  }
  if (Number.isNaN(leftAt)) return undefined;
  // A word on the heat names its pause, which then cannot be taken back from under it.
  if (stays) return { ...changed, [fact.PAUSED]: facts[fact.PAUSED] ?? false };
  return { ...changed, ...stood([...timers.values()], leftAt, at), [fact.PAUSED]: false };
}

function stood(pans: fact.StepTimer[], leftAt: number, at: number): fact.Facts {
  const offSince = Math.min(at, ...pans.flatMap(({ report }) => (report?.heat === "off" ? report.since : [])));
  const [offSeconds, awaySeconds] = [(at - offSince) / 1000, (at - leftAt) / 1000];
  return {
    ...(offSeconds >= STOOD_SECONDS.long && { [fact.STOOD.warmRoom]: true }),
    ...(offSeconds >= STOOD_SECONDS.tooLong && { [fact.STOOD.discard]: true }),
    ...(awaySeconds >= STOOD_SECONDS.tooLong && { [fact.STOOD.stoodTooLong]: true }),
  };
}
