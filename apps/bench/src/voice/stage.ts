import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openService, type Service } from "@potwatch/service";
import { SITUATIONS } from "./situations.ts";

const OPENING = Date.parse("2027-03-05T17:00:00Z");
const settings = { timeZone: "UTC" };
const staged = new Map<string, { database: Buffer; now: number }>();

async function stage(name: string): Promise<{ database: Buffer; now: number }> {
  const situation = SITUATIONS[name];
  if (!situation) throw new Error(`There is no situation "${name}". There are: ${Object.keys(SITUATIONS).join(", ")}.`);
  let now = OPENING;
  const service = openService({ databasePath: ":memory:", clock: () => now, settings });
  for (const move of situation.moves) {
    if (typeof move === "number") now += move * 60_000;
    else await service.call(move[0], move[1] ?? {});
  }
  const database = service.log.database.serialize();
  await service.close();
  return { database, now };
}

/** Gives `use` a real service, on a copy of its own of that situation. */
export async function inSituation<Result>(name: string, use: (service: Service) => Promise<Result>): Promise<Result> {
  const { database, now } = staged.get(name) ?? (await stage(name));
  staged.set(name, { database, now });
  const folder = mkdtempSync(join(tmpdir(), "potwatch-voice-"));
  const databasePath = join(folder, "kitchen.sqlite");
  writeFileSync(databasePath, database);
  const service = openService({ databasePath, clock: () => now, settings });
  try {
    return await use(service);
  } finally {
    await service.close();
    rmSync(folder, { recursive: true });
  }
}
