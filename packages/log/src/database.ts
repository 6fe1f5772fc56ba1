import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { APPLICATION_ID, MIGRATIONS } from "./formats.ts";
import { LOCK_WAIT_MS } from "./lock.ts";
import { explained, faultOf, LogError } from "./log-error.ts";
import { loadBinary, Sqlite } from "./sqlite.ts";
import { writeWhole } from "./whole-file.ts";

export type Database = InstanceType<typeof Sqlite>;

// The operating system caches the file too, and streams in use are kept folded.
const CACHE_KILOBYTES = 4000;
// One large transaction would otherwise leave a journal of its size for as long as the server runs.
const KEPT_JOURNAL_BYTES = 16 * 1024 * 1024;

/** Opens the file, making or migrating it. A file that is not ours, or is too new, is refused before anything is written. */
export function openDatabase(path: string, { mustExist = false, migrations = MIGRATIONS } = {}): Database {
  if (mustExist && !existsSync(path)) throw new LogError("unusable", `There is no database at ${path}.`);
  loadBinary();
  makeFolder(path);
  let database: Database | undefined;
  try {
    if (path !== ":memory:") makePrivately(path);
    database = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    const format = formatOf(database, path, migrations.length);
    if (format === 0 && mustExist) throw new LogError("unusable", `${path} is empty: it holds no database.`);
    useWriteAheadLog(database);
    database.pragma("synchronous = FULL");
    database.pragma(`cache_size = -${CACHE_KILOBYTES}`);
    database.pragma(`journal_size_limit = ${KEPT_JOURNAL_BYTES}`);
    if (format < migrations.length) database.transaction(migrate).immediate(database, path, migrations);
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

/** It holds webhooks' passwords and the server's keys. SQLite gives its journal the same rights. */
function makePrivately(path: string): void {
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch {
    // It is there already, or SQLite will say why it cannot be.
  }
}

/** Under the write lock, so that the backup lacks nothing and two processes that start at once migrate only once. */
function migrate(database: Database, path: string, migrations: string[]): void {
  const format = formatOf(database, path, migrations.length);
  if (format === migrations.length) return;
  if (format > 0) keepCopy(path, `${path}.format-${format}.backup`);
  for (const sql of migrations.slice(format)) database.exec(sql);
  database.pragma(`user_version = ${migrations.length}`);
}

/** A connection cannot copy the file from inside a transaction, so another does. */
function keepCopy(path: string, file: string): void {
  const reader = new Sqlite(path, { readonly: true });
  try {
    writeWhole(file, (partial) => reader.prepare("VACUUM INTO ?").run(partial));
  } catch (error) {
    throw new LogError(
      "unusable",
      `${path} was not upgraded, as its backup ${file} failed: ${(error as Error).message}`,
    );
  } finally {
    reader.close();
  }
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

/** An empty file is of format 0. */
function formatOf(database: Database, path: string, latest: number): number {
  if (!database.prepare("SELECT 1 FROM sqlite_schema LIMIT 1").get()) return 0;
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new LogError("unusable", `${path} is another program's database. Point DATABASE_PATH at another file.`);
  }
  const format = Number(database.pragma("user_version", { simple: true }));
  if (format <= latest) return format;
  const message = `${path} was written by a newer version (format ${format}; this one reads ${latest}). Upgrade to open it.`;
  throw new LogError("newer", message);
}
