import type { Database } from "./database.ts";
import type { Projection, Row } from "./projection.ts";
import type { Folded, StreamId } from "./stream.ts";

export interface StoredRow extends StreamId {
  key: string;
  at: number | null;
  value: string;
}

/** Where a page of rows ended. */
export interface Cursor {
  at: number;
  stream: string;
}

export interface ProjectionTable {
  projection: Projection;
  ofHousehold(household: string): StoredRow[];
  ofStream(id: StreamId): StoredRow[];
  /** Rows of every household whose `at` is in the range, soonest first. */
  between(from: number, until: number, limit: number): StoredRow[];
  latest(household: string, limit: number, before?: Cursor): StoredRow[];
  /** What must be written to make a stream's rows stand for this state. Undefined if they do already. */
  differenceFrom(id: StreamId, folded: Folded<unknown>): Difference | undefined;
  write(id: StreamId, difference: Difference): void;
  /** Counts or removes rows of streams that the log does not have. */
  strays(action: "count" | "remove"): number;
}

/** Makes the table if it is missing. Every projection has the same columns, so none ever needs a migration. */
export function projectionTable(database: Database, projection: Projection): ProjectionTable {
  const { name } = projection;
  database.exec(`
    CREATE TABLE IF NOT EXISTS ${name} (
      household TEXT NOT NULL, stream TEXT NOT NULL, key TEXT NOT NULL, at INTEGER, value TEXT NOT NULL,
      PRIMARY KEY (household, stream, key)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS ${name}_by_time ON ${name} (at) WHERE at IS NOT NULL;
    CREATE INDEX IF NOT EXISTS ${name}_latest ON ${name} (household, at, stream) WHERE at IS NOT NULL;
  `);
  const select = (where: string) => database.prepare<unknown[], StoredRow>(`SELECT * FROM ${name} WHERE ${where}`);
  const ofHousehold = select("household = ? ORDER BY stream, key");
  const ofStream = select("household = ? AND stream = ? ORDER BY key");
  const latest = select("household = ? AND at <= ? AND (at < ? OR stream < ?) ORDER BY at DESC, stream DESC LIMIT ?");
  const between = select("at BETWEEN ? AND ? ORDER BY at LIMIT ?");
  const put = database.prepare(`INSERT OR REPLACE INTO ${name} VALUES (?, ?, ?, ?, ?)`);
  const remove = database.prepare(`DELETE FROM ${name} WHERE household = ? AND stream = ? AND key = ?`);

  function write({ household, stream }: StreamId, { changed, gone }: Difference): void {
    for (const { key, at, value } of changed) put.run(household, stream, key, at, value);
    for (const key of gone) remove.run(household, stream, key);
  }

  return {
    projection,
    ofHousehold: (household) => ofHousehold.all(household),
    ofStream: ({ household, stream }) => ofStream.all(household, stream),
    latest: (household, limit, { at, stream } = { at: Number.MAX_SAFE_INTEGER, stream: "" }) =>
      latest.all(household, at, at, stream, limit),
    between: (from, until, limit) => between.all(from, until, limit),
    differenceFrom({ household, stream }, { state, revision }) {
      const found = difference(ofStream.all(household, stream), revision > 0 ? projection.rows(state, revision) : []);
      return found.changed.length + found.gone.length > 0 ? found : undefined;
    },
    write,
    strays(action) {
      const stray = `FROM (SELECT DISTINCT household, stream FROM ${name}) AS p
        WHERE p.stream NOT GLOB '${projection.of.kind}[^a-z]*' OR NOT EXISTS
          (SELECT 1 FROM events WHERE events.stream = p.stream AND events.household = p.household)`;
      const rows = `FROM ${name} WHERE (household, stream) IN (SELECT * ${stray})`;
      if (action === "remove") return database.prepare(`DELETE ${rows}`).run().changes;
      return Number(database.prepare(`SELECT count(*) ${rows}`).pluck().get());
    },
  };
}

export interface Difference {
  changed: Pick<StoredRow, "key" | "at" | "value">[];
  gone: string[];
}

/** Of wanted rows with one key the last counts, since the table can hold only one. */
function difference(stored: StoredRow[], wanted: Row<unknown>[]): Difference {
  const left = new Map(stored.map((row) => [row.key, row]));
  const changed = [...new Map(wanted.map((row) => [row.key, row])).values()]
    .map(({ key, at, value }) => ({ key, at: at ?? null, value: JSON.stringify(value) }))
    .filter(({ key, at, value }) => {
      const row = left.get(key);
      left.delete(key);
      return row?.value !== value || row.at !== at;
    });
  return { changed, gone: [...left.keys()] };
}
