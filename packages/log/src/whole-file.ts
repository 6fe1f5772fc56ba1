import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const OWNER_ONLY = 0o600;

/**
 * Has `write` fill a file beside the wanted one, which takes its name only once it is whole and on the disk. A crash
 * leaves the earlier file, if there was one, and a partial file that the next attempt clears away.
 */
export function writeWhole<Result>(file: string, write: (partial: string) => Result): Result {
  const folder = dirname(file);
  const prefix = `${basename(file)}.partial-`;
  const clear = (start: string): void => {
    for (const name of readdirSync(folder)) if (name.startsWith(start)) rmSync(join(folder, name), { force: true });
  };
  const own = `${prefix}${process.pid}.tmp`;
  const partial = join(folder, own);
  mkdirSync(folder, { recursive: true });
  clear(prefix);
  try {
    writeFileSync(partial, "", { mode: OWNER_ONLY });
    const result = write(partial);
    flush(partial, "r+");
    renameSync(partial, file);
    // Windows cannot flush a folder.
    if (process.platform !== "win32") flush(folder, "r");
    return result;
  } finally {
    clear(own);
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
