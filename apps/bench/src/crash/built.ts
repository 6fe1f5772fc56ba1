import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = resolve(process.env.POTWATCH_DIST ?? fileURLToPath(new URL("../../../../dist", import.meta.url)));
export const COMMAND = join(DIST, "potwatch.js");

const running = new Set<ChildProcess>();
const folders: string[] = [];
process.once("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

// Without a handler, a signal would end this process and leave its servers running.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "potwatch-"));
  folders.push(folder);
  return folder;
}

export interface Running {
  pid: number;
  output(): string;
  /** Resolves with the first match in what it prints, and rejects if it ends first. */
  printed(pattern: RegExp): Promise<string>;
  /** Its exit status, or the signal that ended it. */
  ended: Promise<number | string>;
  stop(signal?: NodeJS.Signals): Promise<number | string>;
}

/** Starts Node with these arguments, on a database. */
export function launch(args: string[], database: string, env: NodeJS.ProcessEnv = {}): Running {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, TZ: "UTC", HOST: "127.0.0.1", PORT: "0", DATABASE_PATH: database, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  let output = "";
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) pipe.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([status, signal]) => {
    running.delete(child);
    return status ?? signal;
  });
  return {
    pid: child.pid ?? 0,
    output: () => output,
    ended,
    printed: (pattern) =>
      new Promise((found, failed) => {
        const look = (): void => {
          const match = pattern.exec(output);
          if (match) found(match[0]);
        };
        for (const pipe of pipes) pipe.on("data", look);
        look();
        void ended.then(() => failed(new Error(`It ended, having printed: ${output}`)));
      }),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

export const potwatch = (args: string[], database: string, env?: NodeJS.ProcessEnv): Running =>
  launch([COMMAND, ...args], database, env);

export interface Serving extends Running {
  url: string;
}

export async function serving(server: Running): Promise<Serving> {
  return { ...server, url: await server.printed(/http:\/\/127\.0\.0\.1:\d+(?=\s)/) };
}

export const serve = (database: string, env?: NodeJS.ProcessEnv): Promise<Serving> =>
  serving(potwatch(["serve"], database, env));

/** The most memory that a process has held, in MB. Only Linux tells. */
export function peakMegabytes({ pid }: Running): number {
  try {
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  } catch {
    return Number.NaN;
  }
}

/** The processor time that a process has had, which hardly changes on a busy machine. Only Linux tells. */
export function cpuMilliseconds({ pid }: Running): number {
  try {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
    return (Number(user) + Number(system)) * 10;
  } catch {
    return Number.NaN;
  }
}
