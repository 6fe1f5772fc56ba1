import { type AttachmentTable, attachmentTable } from "./attachments.ts";
import type { Database } from "./database.ts";
import { type EventTable, eventTable } from "./event-table.ts";
import { type Health, health } from "./health.ts";
import { type Projection, snapshotProjection } from "./projection.ts";
import { type ProjectionTable, projectionTable } from "./projection-table.ts";
import { type FitsMemo, type ReceiptTable, receiptTable } from "./receipts.ts";
import { type Codec, kindOf, type StreamKind } from "./stream.ts";

/** What the log is told about the application. */
export interface Schema {
  codec: Codec;
  fitsMemo: FitsMemo;
  kinds: StreamKind[];
  projections: Projection[];
}

/** The tables of one open database. */
export interface Store extends Pick<Schema, "codec" | "fitsMemo"> {
  database: Database;
  events: EventTable;
  receipts: ReceiptTable;
  attachments: AttachmentTable;
  tables: ProjectionTable[];
  /** Projections that are new, missing or of another version, and must be rebuilt before they are read. */
  outdated: ProjectionTable[];
  kinds: Map<string, StreamKind>;
  health: Health;
  /** Runs `work` between BEGIN IMMEDIATE and COMMIT. */
  transaction<Result>(work: () => Result): Result;
}

export function openStore(database: Database, { codec, fitsMemo, kinds, projections }: Schema): Store {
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
  const events = eventTable(database);
  return {
    database,
    transaction,
    codec,
    fitsMemo,
    events,
    health: health(database, events),
    receipts: receiptTable(database, fitsMemo),
    attachments: attachmentTable(database),
    tables,
    outdated: tables.filter(({ projection }) => built.get(projection.name) !== projection.version),
    kinds: new Map(kinds.map((kind) => [kind.kind, kind])),
  };
}

export function tablesFor(tables: ProjectionTable[], stream: string): ProjectionTable[] {
  const kind = kindOf(stream);
  return tables.filter(({ projection }) => projection.of.kind === kind);
}
