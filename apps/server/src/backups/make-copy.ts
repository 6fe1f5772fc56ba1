import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, constants as fileModes } from "node:fs";
import { access, mkdir, stat, statfs } from "node:fs/promises";
import { constants, setPriority } from "node:os";
import { dirname } from "node:path";

const MB = 1024 * 1024;
/** The copy may share the database's disk, where the next dinner must still fit. */
const SPARE_BYTES = 64 * MB;
const LONGEST_MS = 6 * 3600_000;
const MOST_SAID = 1000;

/** Writes a verified copy to `file`, or throws and leaves no such file. */
export type MakeCopy = (file: string, signal: AbortSignal) => Promise<void>;

/** Runs "potwatch backup" at a low priority. Unlike a thread, a process can be stopped in the middle of SQLite's work. */
export function copyByCommand(command: string, databasePath: string): MakeCopy {
  return async (file, signal) => {
    await makeFolder(dirname(file));
    await checkRoom(dirname(file), (await stat(databasePath)).size + SPARE_BYTES);
    signal.throwIfAborted();
    const child = spawn(process.execPath, [command, "backup", file, "--force", `--database-path=${databasePath}`], {
      stdio: ["ignore", "ignore", "pipe"],
      timeout: LONGEST_MS,
      windowsHide: true,
    });
    const stop = (): void => void child.kill();
    signal.addEventListener("abort", stop);
    child.once("spawn", () => lowerPriority(child.pid));
    let said = "";
    child.stderr.on("data", (chunk) => {
      said = (said + chunk).slice(0, MOST_SAID);
    });
    const [status, endedBy] = await once(child, "close").finally(() => signal.removeEventListener("abort", stop));
    if (status !== 0) throw new Error(said.replace(/^potwatch: /, "").trim() || `It was ended by ${endedBy}.`);
  };
}

/** The folders above it are not made: on a disk that is not mounted, they would come to lie on another. */
async function makeFolder(folder: string): Promise<void> {
  try {
    if (!existsSync(folder)) await mkdir(folder, { mode: 0o700 });
    await access(`${folder}/.`, fileModes.W_OK);
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    const why = isAbsent
      ? `There is no ${dirname(folder)}. Is its disk mounted?`
      : `${folder} is no folder that can be written to.`;
    throw new Error(`${why} Mend that, or change BACKUP_FOLDER.`, { cause: error });
  }
}

async function checkRoom(folder: string, neededBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= neededBytes) return;
  const [free, needed] = [Math.floor((bavail * bsize) / MB), Math.ceil(neededBytes / MB)];
  throw new Error(
    `The disk is too full: ${free} MB are free, and ${needed} are needed. Make room, or set BACKUP_FOLDER.`,
  );
}

function lowerPriority(pid: number | undefined): void {
  try {
    setPriority(Number(pid), constants.priority.PRIORITY_LOW);
  } catch {
    // A sandbox may forbid it, and the backup is still wanted.
  }
}
