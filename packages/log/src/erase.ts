import { bytesOf, type Database } from "./database.ts";
import { faultOf } from "./log-error.ts";
import type { Store } from "./store.ts";

/** How much the log holds of one household. */
export interface Holdings {
  household: string;
  events: number;
  receipts: number;
}

export function holdings({ database }: Store, household: string): Holdings {
  const count = (table: string): number =>
    Number(database.prepare(`SELECT count(*) FROM ${table} WHERE household = ?`).pluck().get(household));
  return { household, events: count("events"), receipts: count("receipts") };
}

/** The one exception to the append-only log. Tables are found by their column, so that a new one cannot be missed. */
export function erase(store: Store, household: string): Holdings {
  const { database } = store;
  const tables = database.prepare<[], string>(
    `SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.type = 'table' AND columns.name = 'household' AND tables.name != 'erasing'`,
  );
  database.pragma("secure_delete = ON");
  try {
    return store.transaction(() => {
      const erased = holdings(store, household);
      database.pragma("defer_foreign_keys = ON");
      database.prepare("INSERT INTO erasing VALUES (?)").run(household);
      for (const table of [...tables.pluck().all(), "erasing"]) {
        database.prepare(`DELETE FROM "${table}" WHERE household = ?`).run(household);
      }
      return erased;
    });
  } finally {
    database.pragma("secure_delete = OFF");
  }
}

/** Rows replaced long ago linger in free pages and in the journal. Rewriting holds the write lock throughout. */
export function scrub(database: Database, mostBytes = Number.POSITIVE_INFINITY): boolean {
  if (bytesOf(database) > mostBytes) return false;
  try {
    database.exec("VACUUM");
    return database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } catch (error) {
    if (faultOf(error)) return false;
    throw error;
  }
}
