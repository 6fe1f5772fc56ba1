import { rm } from "node:fs/promises";
import { join } from "node:path";
import { explained, type Service, tryLock } from "@potwatch/service";
import { logger } from "../logger.ts";
import { type Copy, clearPartials, copiesIn, copyName, markOf, surplus } from "./copies.ts";
import type { MakeCopy } from "./make-copy.ts";

const RETRY_MS = 3600_000;

export interface BackupSettings {
  folder: string;
  /** How many of each kind. */
  keep: number;
  daily: boolean;
}

export interface BackupStatus {
  copies: Copy[];
  running: boolean;
  /** The last attempt, if it failed. It is held in memory, since a full disk could not record it. */
  failure?: { at: number; message: string };
}

/** "busy" when this server or another is making one already. */
export type BackupOutcome = "made" | "failed" | "busy";

export interface BackupKeeper extends BackupSettings {
  status(): Promise<BackupStatus>;
  backUpNow(): Promise<BackupOutcome>;
  /** Makes the day's copy if there is none yet, whatever the hour, so a machine that is off at night misses nothing. */
  backUpIfDue(): Promise<void>;
  stop(): Promise<void>;
}

const dayOf = (at: number): string => new Date(at).toDateString();

export function backupKeeper({ log, clock }: Service, settings: BackupSettings, makeCopy: MakeCopy): BackupKeeper {
  const { folder, keep, daily } = settings;
  const stopping = new AbortController();
  let running: Promise<BackupOutcome> | undefined;
  let failure: BackupStatus["failure"];
  let dayDone: string | undefined;

  async function copyAndPrune(kind: Copy["kind"], at: number): Promise<void> {
    // Another file at that path would be copied under this one's mark, and push its copies out.
    const fault = await log.fault();
    if (fault?.problem === "moved") throw fault;
    const mark = markOf(log, true);
    const isDone = (copy: Copy): boolean => copy.kind === "daily" && dayOf(copy.at) === dayOf(at);
    if (kind === "daily" && (await copiesIn(folder, mark)).some(isDone)) return;
    const file = join(folder, copyName(mark, kind, at));
    await clearPartials(folder, mark);
    await makeCopy(file, stopping.signal).finally(() => clearPartials(folder, mark));
    logger.info("made a backup", { file });
    for (const { name } of surplus(await copiesIn(folder, mark), keep, at)) {
      await rm(join(folder, name), { force: true }).catch((error) => logger.warn("an old backup stays", { error }));
    }
  }

  async function attempt(kind: Copy["kind"]): Promise<BackupOutcome> {
    const at = clock();
    try {
      const unlock = tryLock(`${log.path}.backup-lock`);
      if (!unlock) return "busy";
      await copyAndPrune(kind, at).finally(unlock);
      if (kind === "daily") dayDone = dayOf(at);
      failure = undefined;
      return "made";
    } catch (error) {
      failure = { at: clock(), message: (explained(error, log.path) as Error).message };
      if (!stopping.signal.aborted) logger.error("a backup failed", { reason: failure.message });
      return "failed";
    }
  }

  async function start(kind: Copy["kind"]): Promise<BackupOutcome> {
    if (running || stopping.signal.aborted) return "busy";
    running = attempt(kind).finally(() => {
      running = undefined;
    });
    return running;
  }

  return {
    ...settings,
    async status() {
      const state = { running: running !== undefined, failure };
      try {
        return { ...state, copies: await copiesIn(folder, markOf(log)) };
      } catch (error) {
        return { ...state, copies: [], failure: failure ?? { at: clock(), message: (error as Error).message } };
      }
    },
    backUpNow: () => start("manual"),
    async backUpIfDue() {
      const hasJustFailed = failure && Math.abs(clock() - failure.at) < RETRY_MS;
      if (daily && dayDone !== dayOf(clock()) && !hasJustFailed) await start("daily");
    },
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
