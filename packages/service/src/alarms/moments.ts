import { kindOf, type Log, type Projected, type Projection, type StreamId } from "@potwatch/log";
import { looseTimerAlarms, sessionAlarms } from "../cooking/index.ts";
import { mealEvenings, mealReminders } from "../household/meal-reminders.ts";
import { taskReminders } from "../tasks/index.ts";
import type { Moment } from "./moment.ts";

interface Source {
  streamKind: string;
  between(log: Log, from: number, until: number): Moment[];
  of(log: Log, household: string, now: number, stream?: string): Moment[];
}

type Told = Omit<Moment, keyof StreamId | "dueAt">;

const NO_LIMIT = -1;

function source<Value>(projection: Projection<Value>, tell: (row: Projected<Value>) => Told): Source {
  const moments = (rows: Projected<Value>[]): Moment[] =>
    rows.flatMap((row) =>
      row.at === null ? [] : [{ household: row.household, stream: row.stream, dueAt: row.at, ...tell(row) }],
    );
  return {
    streamKind: projection.of.kind,
    between: (log, from, until) => moments(log.rowsBetween(projection, from, until, NO_LIMIT)),
    of: (log, household, _now, stream) => moments(log.rows(projection, household, stream)),
  };
}

const evenings: Source = {
  streamKind: mealEvenings.of.kind,
  between(log, from, until) {
    const households = new Set(log.rowsBetween(mealEvenings, from, until, NO_LIMIT).map(({ household }) => household));
    const all = [...households].flatMap((household) => mealReminders(log, household, until));
    return all.filter(({ dueAt }) => dueAt >= from && dueAt <= until);
  },
  of: (log, household, now, stream) =>
    stream === undefined || kindOf(stream) === mealEvenings.of.kind ? mealReminders(log, household, now) : [],
};

const SOURCES = [
  evenings,
  source(sessionAlarms, ({ stream, value }) => ({ ...value, path: `/cook/${stream}` })),
  source(looseTimerAlarms, ({ value }) => ({ ...value, path: "/" })),
  source(taskReminders, ({ stream, at, value }) => ({
    key: String(at),
    kind: "reminder",
    title: value.title,
    text: `Next: ${value.nextStep}`,
    path: `/tasks/${stream}`,
  })),
];

export function canHaveMoments({ stream }: StreamId): boolean {
  return SOURCES.some(({ streamKind }) => streamKind === kindOf(stream));
}

/** Those of every household. */
export function momentsBetween(log: Log, from: number, until: number): Moment[] {
  return SOURCES.flatMap((each) => each.between(log, from, until));
}

export function momentsOf(log: Log, household: string, now: number, stream?: string): Moment[] {
  return SOURCES.flatMap((each) => each.of(log, household, now, stream));
}
