import { createHash, randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Service } from "@potwatch/service";

export interface Copy {
  name: string;
  kind: "daily" | "manual";
  at: number;
}

const NAME = /^potwatch-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|manual)-([\da-f]{8})\.db$/;
const PARTIAL_ENDING = /\.partial-\d+\.tmp(-wal|-shm|-journal)?$/;

/**
 * What marks the names of this database's copies. Another database that shares the folder has another mark, and so has
 * an empty one that took a lost one's place: neither can push these copies out.
 */
export function markOf({ database, path }: Service["log"], orMake = false): string | undefined {
  if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'backup_series'").get()) {
    if (!orMake) return undefined;
    database.exec(`CREATE TABLE IF NOT EXISTS backup_series AS SELECT '${randomUUID()}' AS id`);
  }
  const id = database.prepare("SELECT id FROM backup_series").pluck().get();
  return createHash("sha256")
    .update(`${id} ${resolve(path)}`)
    .digest("hex")
    .slice(0, 8);
}

export function copyName(mark: string | undefined, kind: Copy["kind"], at: number): string {
  return `potwatch-${new Date(at).toISOString().slice(0, 19).replaceAll(":", "")}Z-${kind}-${mark}.db`;
}

function copyNamed(name: string, mark: string | undefined): Copy | undefined {
  const [, hour, minute, second, kind, its] = NAME.exec(name) ?? [];
  const at = Date.parse(`${hour}:${minute}:${second}Z`);
  return mark && its === mark && !Number.isNaN(at) ? { name, kind: kind as Copy["kind"], at } : undefined;
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
    throw error;
  });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

/** The latest first. A copy gets its name only once it is verified, so the folder is the record of what succeeded. */
export async function copiesIn(folder: string, mark: string | undefined): Promise<Copy[]> {
  return (await filesIn(folder)).flatMap((name) => copyNamed(name, mark) ?? []).sort((a, b) => b.at - a.at);
}

/**
 * Each kind is counted alone, so that the button cannot push out the days. A manual copy goes too once the daily ones
 * have moved past it. A copy dated after `now` is left alone, as it may be the clock that is wrong.
 */
export function surplus(copies: Copy[], keep: number, now: number): Copy[] {
  const past = (kind: Copy["kind"]): Copy[] => copies.filter((copy) => copy.kind === kind && copy.at <= now);
  const oldestDay = past("daily")[keep - 1]?.at ?? 0;
  return [...past("daily").slice(keep), ...past("manual").filter(({ at }, place) => place >= keep || at < oldestDay)];
}

/** What a backup that was killed left behind. */
export async function clearPartials(folder: string, mark: string | undefined): Promise<void> {
  for (const name of await filesIn(folder)) {
    if (PARTIAL_ENDING.test(name) && copyNamed(name.replace(PARTIAL_ENDING, ""), mark)) {
      await rm(join(folder, name), { force: true });
    }
  }
}
