import { statSync } from "node:fs";

/** Makes sure that writing `file` destroys nothing that the person did not mean to lose. */
export function checkNewFile(file: string, { databasePath, force }: { databasePath: string; force?: boolean }): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isFile()) throw new Error(`${file} is a folder or a device. Name a file.`);
  const isSame = (path: string): boolean => {
    const other = statSync(path, { throwIfNoEntry: false });
    return other?.ino === found.ino && other.dev === found.dev;
  };
  if (["", "-wal", "-shm"].some((ending) => isSame(databasePath + ending))) {
    throw new Error(`${file} is the database itself. Name another file.`);
  }
  if (found.size > 0 && !force) throw new Error(`${file} exists. Name another file, or add --force to replace it.`);
}
