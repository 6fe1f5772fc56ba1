import { refusal } from "../catalogue/refusals.ts";
import { EDITS } from "../recipes/edits.ts";
import { openScanner, type Scanner, scanFile } from "../scans/scanner.ts";
import type * as Files from "./file-jobs.ts";
import type { Host } from "./messages.ts";
import { type Pool, pool } from "./pool.ts";
import { startProcess } from "./start.ts";
import type { Line } from "./take-jobs.ts";

type Edits = typeof EDITS;
type FileJobs = typeof Files;
type HostOf<Job> = Job extends (input: never, line: Line<infer Of>) => unknown ? Of : never;

export type ReaderJob = { edit: keyof Edits; given: unknown[] } | { read: keyof FileJobs; input: unknown };

/** Where the work is done whose cost grows with what a user sends. What goes in and comes out is plain data. */
export interface Readers extends Scanner {
  edit<Name extends keyof Edits>(name: Name, ...given: Parameters<Edits[Name]>): Promise<ReturnType<Edits[Name]>>;
  read<Name extends keyof FileJobs>(
    name: Name,
    input: Parameters<FileJobs[Name]>[0],
    host?: HostOf<FileJobs[Name]>,
  ): Promise<Awaited<ReturnType<FileJobs[Name]>>>;
}

/** docs/importing.md states each of these. */
export const READER_LIMITS = {
  /** For one recipe, or for opening one file. */
  seconds: 30,
  heapMegabytes: 384,
  /** For calls, and as many again for uploads. */
  processes: 2,
  waiting: 64,
  idleSeconds: 120,
  /** An edit of less JSON than this takes less time than a process takes to start, and is done on the spot. */
  shortCharacters: 20_000,
};

export async function doJob(job: ReaderJob, line: Line<Host>): Promise<unknown> {
  if ("edit" in job) return (EDITS[job.edit] as (...given: unknown[]) => unknown)(...job.given);
  return (await import("./file-jobs.ts"))[job.read](job.input as never, line as never);
}

function readersOn(run: (job: ReaderJob, host: Host) => Promise<unknown>, rest: Scanner): Readers {
  return {
    edit: (edit, ...given) => run({ edit, given }, {}) as never,
    read: (read, input, host) => run({ read, input }, host ?? {}) as never,
    ...rest,
  };
}

function here(job: ReaderJob, host: Host): Promise<unknown> {
  const ask = async (name: string, ...given: never[]): Promise<unknown> => host[name]?.(...given);
  return doJob(job, { ask, tell: ask });
}

/** On the caller's thread, for commands that serve nobody else. */
export const inlineReaders: Readers = readersOn(here, { scan: scanFile, close: async () => {} });

/** In processes of their own, so that no input holds up an alarm or takes the server's memory. */
export function workerReaders(limits = READER_LIMITS): Readers {
  const open = (): Pool =>
    pool({
      start: () => startProcess(new URL("reader-process.js", import.meta.url), limits.heapMegabytes),
      workers: limits.processes,
      mostWaiting: limits.waiting,
      longestMs: limits.seconds * 1000,
      idleMs: limits.idleSeconds * 1000,
      fault: (why, cause) =>
        refusal(cause ? { why: "readerFailed", cause } : { why: why === "full" ? "readersBusy" : "readingStopped" }),
    });
  // An upload can take minutes, and nobody's paste waits for one.
  const [calls, uploads, scanner] = [open(), open(), openScanner()];
  return readersOn(
    (job, host) => {
      if ("edit" in job && JSON.stringify(job.given).length < limits.shortCharacters) return here(job, host);
      return ("read" in job && job.read === "recipesInUpload" ? uploads : calls).run(job, host);
    },
    {
      scan: scanner.scan,
      close: async () => void (await Promise.all([calls, uploads, scanner].map(({ close }) => close()))),
    },
  );
}
