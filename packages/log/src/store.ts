import type { Database } from "./database.ts";
import { checksumOf, type EventTable, eventTable } from "./event-table.ts";
import { LogError } from "./log-error.ts";
import { type Projection, snapshotProjection, type Transition } from "./projection.ts";
import { type ProjectionTable, projectionTable } from "./projection-table.ts";
import { type ReceiptTable, receiptTable } from "./receipts.ts";
import { type Codec, kindOf, type StoredEvent, type StreamId, type StreamKind } from "./stream.ts";

/** What the log is told about the application. */
export interface Schema {
  codec: Codec;
  kinds: StreamKind[];
  projections: Projection[];
}

/** The tables of one open database. */
export interface Store {
  database: Database;
  codec: Codec;
  events: EventTable;
  receipts: ReceiptTable;
  tables: ProjectionTable[];
  /** Projections that are new, missing or of another version, and must be rebuilt before they are read. */
  outdated: ProjectionTable[];
  kinds: Map<string, StreamKind>;
  /** Runs `work` between BEGIN IMMEDIATE and COMMIT. */
  transaction<Result>(work: () => Result): Result;
}

export function openStore(database: Database, { codec, kinds, projections }: Schema): Store {
  const snapshots = kinds.flatMap((kind) =>
    kind.snapshotVersion ? [snapshotProjection(kind, kind.snapshotVersion)] : [],
  );
  const wanted = [...projections, ...snapshots];
  const existing = new Set(database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all());
  const missing = wanted.filter(({ name }) => !existing.has(name));
  const open = (): ProjectionTable[] => {
    database.exec("CREATE TABLE IF NOT EXISTS projections (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT");
    for (const { name } of missing) database.prepare("DELETE FROM projections WHERE name = ?").run(name);
    return wanted.map((projection) => projectionTable(database, projection));
  };
  const { immediate } = database.transaction((work: () => unknown) => work());
  const transaction = immediate as Store["transaction"];
  const tables = missing.length > 0 ? transaction(open) : open();
  const built = new Map(database.prepare<[], [string, number]>("SELECT name, version FROM projections").raw().all());
  return {
    database,
    transaction,
    codec,
    events: eventTable(database),
    receipts: receiptTable(database),
    tables,
    outdated: tables.filter(({ projection }) => built.get(projection.name) !== projection.version),
    kinds: new Map(kinds.map((kind) => [kind.kind, kind])),
  };
}

export function tablesFor(tables: ProjectionTable[], stream: string): ProjectionTable[] {
  const kind = kindOf(stream);
  return tables.filter(({ projection }) => projection.of.kind === kind);
}

export function unknownEvent({ type, version, stream }: Pick<StoredEvent, "type" | "version" | "stream">): LogError {
  const message = `The log holds an event that this version does not know: ${type} version ${version}, in ${stream}.`;
  return new LogError("unknown-event", `${message} Open it with the version that wrote it.`);
}

/** Folds stored events onto a state, and keeps each step on the way. */
export function replay<State>(
  store: Store,
  kind: StreamKind<State>,
  from: State,
  stored: StoredEvent[],
): Transition<State>[] {
  let after = from;
  return stored.map((row) => {
    if (!store.codec.knows(kind.kind, row.type, row.version)) throw unknownEvent(row);
    if (row.checksum !== checksumOf(row)) {
      throw new LogError("damaged", `The event at position ${row.position} is damaged. Restore a backup.`);
    }
    const event = store.codec.decode(kind.kind, row.type, row.version, row.data);
    const stamp = { revision: row.revision, at: row.at, requestId: row.requestId };
    const before = after;
    after = kind.evolve(before, event, stamp);
    return { event, stamp, before, after };
  });
}

/** A stream folded from its first event, trusting no snapshot. */
export function historyOf(store: Store, id: StreamId): Transition[] {
  const stored = store.events.between(id, 1, Number.MAX_SAFE_INTEGER);
  const kind = store.kinds.get(kindOf(id.stream));
  if (kind) return replay(store, kind, kind.initial, stored);
  if (stored[0]) throw unknownEvent(stored[0]);
  return [];
}
