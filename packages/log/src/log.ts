import { type Database, openDatabase } from "./database.ts";
import { type Draft, draft, type Request } from "./draft.ts";
import type { EventTable } from "./event-table.ts";
import { type Loader, loader } from "./loader.ts";
import { explained } from "./log-error.ts";
import type { Projection } from "./projection.ts";
import type { ProjectionTable, StoredRow } from "./projection-table.ts";
import { type RebuildProgress, rebuild } from "./rebuild.ts";
import type { ReceiptTable } from "./receipts.ts";
import { openStore, type Schema } from "./store.ts";
import type { StreamId } from "./stream.ts";
import { type Verdict, verify } from "./verify.ts";

export interface Projected<Value> extends StreamId {
  key: string;
  at: number | null;
  value: Value;
}

export interface Log {
  path: string;
  /** For ordinary tables that are not history, such as credentials. */
  database: Database;
  events: Omit<EventTable, "insert">;
  load: Loader["load"];
  receipt: ReceiptTable["find"];
  draft(request: Request): Draft;
  /** A projection's rows for one household, or for one of its streams. */
  rows<Value>(projection: Projection<Value>, household: string, stream?: string): Projected<Value>[];
  /** A projection's rows of all households whose `at` is in the range, soonest first. */
  rowsBetween<Value>(projection: Projection<Value>, from: number, until: number, limit: number): Projected<Value>[];
  rebuild(): Iterable<RebuildProgress>;
  verify(): Verdict;
  close(): void;
}

export interface LogOptions extends Schema {
  path: string;
  mustExist?: boolean;
  /** Do not rebuild outdated projections on opening: for looking at a log that may be damaged. */
  leaveProjections?: boolean;
}

export function openLog(options: LogOptions): Log {
  const database = openDatabase(options.path, options);
  try {
    return logIn(database, options);
  } catch (error) {
    database.close();
    throw explained(error, options.path);
  }
}

function logIn(database: Database, options: LogOptions): Log {
  const store = openStore(database, options);
  if (store.outdated.length > 0 && !options.leaveProjections) Array.from(rebuild(store, store.outdated));
  const streams = loader(store);

  function tableOf(projection: Projection): ProjectionTable {
    const table = store.tables.find((each) => each.projection === projection);
    if (!table) throw new Error(`The log was not opened with the projection ${projection.name}.`);
    return table;
  }
  const parsed = <Value>(rows: StoredRow[]): Projected<Value>[] =>
    rows.map((row) => ({ ...row, value: JSON.parse(row.value) }));

  return {
    path: options.path,
    database,
    events: store.events,
    load: streams.load,
    receipt: store.receipts.find,
    draft: (request) => draft(store, streams, request),
    rows(projection, household, stream) {
      const table = tableOf(projection);
      return parsed(stream === undefined ? table.ofHousehold(household) : table.ofStream({ household, stream }));
    },
    rowsBetween: (projection, from, until, limit) => parsed(tableOf(projection).between(from, until, limit)),
    rebuild: () => rebuild(store, store.tables),
    verify: () => verify(store),
    close: () => database.close(),
  };
}
