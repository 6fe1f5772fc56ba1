import { explained, openService } from "@potwatch/service";
import { linesOf } from "../file-lines.ts";
import type { DatabaseOptions } from "../options.ts";
import { printable } from "../output.ts";

export async function load(file: string, { databasePath }: DatabaseOptions): Promise<void> {
  const lines = linesOf(file);
  const service = openService({ databasePath });
  try {
    const { household, events } = service.log.loadExport(lines);
    console.log(`Loaded ${events} events of "${printable(household)}" into ${databasePath}.`);
  } catch (error) {
    throw new Error(printable(`Nothing was loaded. ${(explained(error, databasePath) as Error).message}`));
  } finally {
    await service.close();
  }
}
