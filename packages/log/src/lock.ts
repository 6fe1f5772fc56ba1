import { setTimeout } from "node:timers/promises";
import type { Database } from "better-sqlite3";
import { faultOf } from "./log-error.ts";

/** How long a write waits for another process to finish its own. */
export const LOCK_WAIT_MS = 5000;
const LONGEST_NAP_MS = 20;

/**
 * Runs a transaction as soon as the write lock is free. SQLite's own way of waiting would stop the whole process, so
 * that one locked write held up every read, countdown and health check.
 */
export async function whenUnlocked<Result>(database: Database, waitMs: number, work: () => Result): Promise<Result> {
  const began = performance.now();
  for (;;) {
    database.exec("PRAGMA busy_timeout = 0");
    try {
      return work();
    } catch (error) {
      if (faultOf(error)?.problem !== "locked" || performance.now() - began >= waitMs) throw error;
    } finally {
      database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    }
    await setTimeout(Math.min(LONGEST_NAP_MS, (performance.now() - began) / 50));
  }
}
