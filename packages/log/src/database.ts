import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { LOCK_WAIT_MS } from "./lock.ts";
import { explained, faultOf, LogError } from "./log-error.ts";
import { Sqlite } from "./sqlite.ts";

export type Database = InstanceType<typeof Sqlite>;

export const FORMAT = 1;
const APPLICATION_ID = 0x504f5457;
// The operating system caches the file too, and streams in use are kept folded.
const CACHE_KILOBYTES = 4000;
// One large transaction would otherwise leave a journal of its size for as long as the server runs.
const KEPT_JOURNAL_BYTES = 16 * 1024 * 1024;

const REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END";

// INSERT OR REPLACE deletes a row without firing a delete trigger, so it needs a guard of its own.
const TAKEN = {
  events: `EXISTS (SELECT 1 FROM events WHERE position = NEW.position) OR EXISTS
    (SELECT 1 FROM events WHERE stream = NEW.stream AND household = NEW.household AND revision = NEW.revision)`,
  receipts: "EXISTS (SELECT 1 FROM receipts WHERE household = NEW.household AND request_id = NEW.request_id)",
};

export const GUARDS = Object.entries(TAKEN).flatMap(([table, taken]) => [
  { name: `${table}_refuse_update`, sql: `BEFORE UPDATE ON ${table} ${REFUSE}` },
  { name: `${table}_refuse_replace`, sql: `BEFORE INSERT ON ${table} WHEN ${taken} ${REFUSE}` },
  {
    name: `${table}_refuse_delete`,
    sql: `BEFORE DELETE ON ${table} WHEN OLD.household NOT IN (SELECT household FROM erasing) ${REFUSE}`,
  },
]);

// AUTOINCREMENT keeps the positions of an erased household from being used again.
const TABLES = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    household TEXT NOT NULL,
    stream TEXT NOT NULL,
    revision INTEGER NOT NULL,
    type TEXT NOT NULL,
    version INTEGER NOT NULL,
    at INTEGER NOT NULL,
    request_id TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (stream, household, revision)
  ) STRICT;
  CREATE TABLE receipts (
    household TEXT NOT NULL,
    request_id TEXT NOT NULL,
    operation TEXT NOT NULL,
    input_hash TEXT NOT NULL,
    at INTEGER NOT NULL,
    revisions TEXT NOT NULL,
    memo TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (household, request_id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE erasing (household TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`;

/** Opens the file, or makes it. A file that is not ours, or is too new, is refused before anything is written. */
export function openDatabase(path: string, { mustExist = false } = {}): Database {
  if (mustExist && !existsSync(path)) throw new LogError("unusable", `There is no database at ${path}.`);
  makeFolder(path);
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    prepare(database, path, mustExist);
    return database;
  } catch (error) {
    database?.close();
    throw explained(error, path);
  }
}

function makeFolder(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new LogError("unusable", `The folder for ${path} cannot be made: ${(error as Error).message}`);
  }
}

function prepare(database: Database, path: string, mustExist: boolean): void {
  const isEmpty = (): boolean => database.prepare("SELECT 1 FROM sqlite_schema LIMIT 1").get() === undefined;
  const fresh = isEmpty();
  if (fresh && mustExist) throw new LogError("unusable", `${path} is empty: it holds no database.`);
  if (!fresh) checkFormat(database, path);
  useWriteAheadLog(database);
  database.pragma("synchronous = FULL");
  database.pragma(`cache_size = -${CACHE_KILOBYTES}`);
  database.pragma(`journal_size_limit = ${KEPT_JOURNAL_BYTES}`);
  if (!fresh) return;
  const create = database.transaction(() => {
    // Another process may have won the race to make it.
    if (!isEmpty()) return;
    database.exec(TABLES);
    for (const { name, sql } of GUARDS) database.exec(`CREATE TRIGGER ${name} ${sql}`);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${FORMAT}`);
  });
  create.immediate();
}

/** When two processes make the file at once, SQLite fails this change for one of them instead of making it wait. */
function useWriteAheadLog(database: Database): void {
  for (const began = performance.now(); ; ) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (faultOf(error)?.problem !== "locked" || performance.now() - began > LOCK_WAIT_MS) throw error;
    }
  }
}

export function bytesOf(database: Database): number {
  const size = database.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  return Number(size.pluck().get());
}

function checkFormat(database: Database, path: string): void {
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new LogError("unusable", `${path} is another program's database. Point DATABASE_PATH at another file.`);
  }
  const format = Number(database.pragma("user_version", { simple: true }));
  if (format > FORMAT) {
    const message = `${path} was written by a newer version (format ${format}; this one reads ${FORMAT}). Upgrade to open it.`;
    throw new LogError("newer", message);
  }
}
