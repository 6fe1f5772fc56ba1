import { kindOf, type Log, type Projected, type Projection, type StreamId } from "@potwatch/log";
import { looseTimerAlarms, sessionAlarms } from "../cooking/index.ts";
import { taskReminders } from "../tasks/index.ts";

/** A time at which someone must be told something. It follows from the log, and is gone once it no longer applies. */
export interface Moment extends StreamId {
  /** Unique within its stream, and rung once. A moment that is put off gets another. */
  key: string;
  dueAt: number;
  kind: string;
  title: string;
  text: string;
  /** The page that deals with it. */
  path: string;
  step?: string;
}

interface Source {
  streamKind: string;
  between(log: Log, from: number, until: number): Moment[];
  of(log: Log, household: string, stream?: string): Moment[];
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
    of: (log, household, stream) => moments(log.rows(projection, household, stream)),
  };
}

const SOURCES = [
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

export function momentsOf(log: Log, household: string, stream?: string): Moment[] {
  return SOURCES.flatMap((each) => each.of(log, household, stream));
}
