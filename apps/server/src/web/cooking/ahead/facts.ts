// The server and the browser both read this file. It imports nothing that a phone would not want to load.
import { type Pan, readyAt } from "@potwatch/cooking/reheating";
import { nextTending } from "@potwatch/cooking/tending";

export type Heat = Parameters<typeof readyAt>[1];

/** A step's timer, and what was said of its heat in this pause. */
export interface StepTimer extends Pan {
  report?: { heat: Heat; since: number };
  tendEverySeconds?: number;
}

/** A timer that the cook set. */
export interface OwnTimer {
  label: string;
  deadline: number;
}

/** What a page knows, by name. Instants are by the server's clock. A tap's facts are laid over the server's. */
export type Facts = Record<string, boolean | number | StepTimer | OwnTimer>;

/** The page shows taps that the server has not drawn yet. */
export const TAPPED = "tapped";
export const OFFLINE = "offline";
/** Either of those: the page must go on by itself. */
export const ALONE = "alone";
/** Holds when the pause began. */
export const PAUSED = "paused";
/** The cook skipped ahead, past a step that has a timer. */
export const PANS_PASSED = "pansPassed";
/** The cook came back after so long that food may have to be thrown away. It is named as the server's advice is. */
export const STOOD = { warmRoom: "warmRoom", discard: "discard", stoodTooLong: "stoodTooLong" } as const;

const about = (kind: string) => (name: string) => `${kind}:${name}`;
export const begun = about("begun");
export const done = about("done");
export const passed = about("passed");
/** A question about it has had its answer. */
export const seenTo = about("seenTo");
export const reported = about("reported");
export const unreported = about("unreported");
export const cooled = about("cooled");
export const timer = about("timer");
export const due = about("due");
export const held = about("held");
/** Holds when it is next to be stirred or basted. */
export const tend = about("tend");
/** A thermometer read less than its target. */
export const short = about("short");
export const dialled = (oven: number, celsius: number | null): string => `dial:${oven}:${celsius}`;
export const ownTimer = ({ label, deadline }: OwnTimer): string => `own:${deadline}:${label}`;

/** When a part of a page shows. */
export interface Condition {
  all?: string[];
  any?: string[];
  none?: string[];
  /** Not before this instant. */
  from?: number;
  /** Of the parts that name the same place, only the first shows. */
  takes?: string[];
}

export function holds({ all = [], any, none = [], from = 0 }: Condition, facts: Facts, now: number): boolean {
  const isSo = (name: string): boolean => Boolean(facts[name]);
  return from <= now && all.every(isSo) && (any?.some(isSo) ?? true) && !none.some(isSo);
}

/** The facts of one kind that hold, by what each is about. */
export function factsOf<Value>(kind: (name: string) => string, facts: Facts): [string, Value][] {
  const prefix = kind("");
  return Object.entries(facts).flatMap(([name, value]): [string, Value][] =>
    value && name.startsWith(prefix) ? [[name.slice(prefix.length), value as Value]] : [],
  );
}

export const ownTimersIn = (facts: Facts): OwnTimer[] => factsOf<OwnTimer>(about("own"), facts).map(([, own]) => own);

/** In a pause, that supposes that the cook comes back now. */
export function deadlineOf({ report, ...pan }: StepTimer, now: number): number {
  return report ? readyAt(pan, report.heat, report.since, now) : pan.deadline;
}

export const isHeld = ({ report, deadline }: StepTimer): boolean =>
  report !== undefined && report.heat !== "unchanged" && report.since < deadline;

/** With what follows from them, and from the time. */
export function factsAt(facts: Facts, now: number): Facts {
  const timers = factsOf<StepTimer>(timer, facts).flatMap(([step, running]) => [
    [held(step), isHeld(running)],
    [due(step), deadlineOf(running, now) <= now],
    [tend(step), running.tendEverySeconds && !isHeld(running) && nextTending(running, running.tendEverySeconds, now)],
  ]);
  const open = factsOf(begun, facts).map(([step]) => [unreported(step), !facts[done(step)] && !facts[reported(step)]]);
  return { ...facts, ...Object.fromEntries([...timers, ...open]) };
}
