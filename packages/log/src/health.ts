import { statfsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { bytesOf, type Database } from "./database.ts";
import { checkWhole, type EventTable } from "./event-table.ts";
import { LOCK_WAIT_MS, whenUnlocked } from "./lock.ts";
import { faultOf, LogError, type LogProblem } from "./log-error.ts";

const PROBE_WAIT_MS = 1500;
/** More than a dinner's largest write, so that a disk with room for a page or two does not pass for well. */
const PROBE_BYTES = 256 * 1024;
/** A file up to this size is read through in a moment. In a larger one, damage shows when a request meets it. */
const INSPECTED_BYTES = 8 * 1024 * 1024;
const INSPECT_EVERY_MS = 10 * 60_000;
const LASTING: LogProblem[] = ["damaged", "unknown-event", "unusable"];

/** Keeps track of what goes wrong with the file, so that a health check can tell the truth. */
export interface Health {
  read<Result>(work: () => Result): Result;
  /** Waits for the write lock without stopping the process. */
  write<Result>(transaction: () => Result): Promise<Result>;
  /** Throws if the path no longer leads to the open file, since whatever was written to that would be lost. */
  checkInPlace(): void;
  fault(): Promise<LogError | undefined>;
}

export function health(database: Database, events: EventTable): Health {
  const path = resolve(database.name);
  const inode = (): number | undefined => (database.memory ? 0 : statSync(path, { throwIfNoEntry: false })?.ino);
  const opened = inode();
  let lasting: LogError | undefined;
  let lastWriteFailed = false;
  let inspectedAt = Number.NEGATIVE_INFINITY;

  function noted(error: unknown): unknown {
    const fault = faultOf(error);
    if (fault && LASTING.includes(fault.problem)) lasting = fault;
    return error;
  }

  function read<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw noted(error);
    }
  }

  async function write<Result>(transaction: () => Result, waitMs = LOCK_WAIT_MS): Promise<Result> {
    try {
      return await whenUnlocked(database, waitMs, transaction);
    } catch (error) {
      lastWriteFailed ||= faultOf(error) !== undefined;
      throw noted(error);
    }
  }

  function checkInPlace(): void {
    if (inode() === opened) return;
    throw new LogError("moved", "The database was moved, replaced or deleted while it was open. Restart the server.");
  }

  function inspect(): void {
    if (performance.now() - inspectedAt < INSPECT_EVERY_MS || bytesOf(database) > INSPECTED_BYTES) return;
    inspectedAt = performance.now();
    if (database.pragma("quick_check(1)", { simple: true }) !== "ok") {
      throw new LogError("damaged", "The database is damaged. Restore a backup.");
    }
    for (const event of events.scan()) checkWhole(event);
  }

  function freeBytes(): number {
    const disk = database.memory ? undefined : statfsSync(path);
    return disk?.blocks ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY;
  }

  /** While all is well it only takes the lock. After a failed write, or on a disk nearly full, only a real one tells. */
  function probe(): void {
    database.exec("DELETE FROM erasing WHERE false");
    if (!lastWriteFailed && freeBytes() >= PROBE_BYTES) return;
    database.exec(`CREATE TABLE IF NOT EXISTS ballast (id INTEGER PRIMARY KEY, filling BLOB) STRICT;
      INSERT OR REPLACE INTO ballast VALUES (1, randomblob(${PROBE_BYTES}))`);
  }

  return {
    read,
    write,
    checkInPlace,
    async fault() {
      try {
        checkInPlace();
        read(inspect);
        if (lasting) return lasting;
        await write(database.transaction(probe).immediate, PROBE_WAIT_MS);
        lastWriteFailed = false;
        return undefined;
      } catch (error) {
        const fault = faultOf(error);
        if (fault) return fault;
        throw error;
      }
    },
  };
}
