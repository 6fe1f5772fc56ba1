import { crc32 } from "node:zlib";
import type { Database } from "./database.ts";
import type { StoredEvent, StreamId } from "./stream.ts";

export type NewEvent = Omit<StoredEvent, "position" | "checksum">;

export interface Head {
  revision: number;
  position: number;
}

export interface EventFilter {
  household?: string;
  stream?: string;
}

export interface EventTable {
  insert(event: NewEvent): number;
  head(id: StreamId): Head | undefined;
  /** The events with revisions from `first` to `last`. */
  between(id: StreamId, first: number, last: number): StoredEvent[];
  /** Every event that matches, in the order written, read a page at a time. */
  scan(filter?: EventFilter): Iterable<StoredEvent>;
  /** Every stream, read a page at a time. */
  streams(): Iterable<StreamId>;
  lastPosition(): number;
  changedSince(position: number): (StreamId & { position: number })[];
  householdsWith(stream: string): string[];
}

const COLUMNS = "position, household, stream, revision, type, version, at, request_id AS requestId, data, checksum";
const PAGE = 1000;

export function checksumOf({ household, stream, revision, type, version, at, requestId, data }: NewEvent): number {
  return crc32(`${household}\n${stream}\n${revision}\n${type}\n${version}\n${at}\n${requestId}\n${data}`);
}

export function eventTable(database: Database): EventTable {
  const insert = database.prepare(
    `INSERT INTO events (household, stream, revision, type, version, at, request_id, checksum, data)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const ofStream = "FROM events WHERE stream = ? AND household = ?";
  const head = database.prepare<unknown[], Head>(
    `SELECT revision, position ${ofStream} ORDER BY revision DESC LIMIT 1`,
  );
  const between = database.prepare<unknown[], StoredEvent>(
    `SELECT ${COLUMNS} ${ofStream} AND revision BETWEEN ? AND ? ORDER BY revision`,
  );
  const streams = database.prepare<unknown[], StreamId>(
    `SELECT DISTINCT stream, household FROM events WHERE (stream, household) > (?, ?)
     ORDER BY stream, household LIMIT ${PAGE}`,
  );
  const last = database.prepare<[], number | null>("SELECT max(position) FROM events").pluck();
  const changed = database.prepare<[number], StreamId & { position: number }>(
    `SELECT household, stream, position FROM events WHERE position > ? ORDER BY position LIMIT ${PAGE}`,
  );
  const households = database
    .prepare<[string], string>("SELECT DISTINCT household FROM events WHERE stream = ?")
    .pluck();

  return {
    insert(event) {
      const { household, stream, revision, type, version, at, requestId, data } = event;
      const row = insert.run(household, stream, revision, type, version, at, requestId, checksumOf(event), data);
      return Number(row.lastInsertRowid);
    },
    head: ({ stream, household }) => head.get(stream, household),
    between: ({ stream, household }, first, end) => between.all(stream, household, first, end),
    scan(filter = {}) {
      const given = (["household", "stream"] as const).filter((column) => filter[column] !== undefined);
      const page = database.prepare<unknown[], StoredEvent>(
        `SELECT ${COLUMNS} FROM events WHERE position > ? ${given.map((column) => `AND ${column} = ?`).join(" ")}
         ORDER BY position LIMIT ${PAGE}`,
      );
      return paged<StoredEvent>((after) => page.all(after?.position ?? 0, ...given.map((column) => filter[column])));
    },
    streams: () => paged<StreamId>((after) => streams.all(after?.stream ?? "", after?.household ?? "")),
    lastPosition: () => last.get() ?? 0,
    changedSince: (position) => changed.all(position),
    householdsWith: (stream) => households.all(stream),
  };
}

/** An open cursor would keep the connection from running other statements, so long reads go by pages. */
function* paged<Row>(pageAfter: (last: Row | undefined) => Row[]): Generator<Row> {
  for (let page = pageAfter(undefined); page.length > 0; page = pageAfter(page.at(-1))) yield* page;
}
