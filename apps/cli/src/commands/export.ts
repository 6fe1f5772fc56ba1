import { appendFileSync } from "node:fs";
import { DEFAULT_HOUSEHOLD, inChunks, writeWhole } from "@potwatch/service";
import { checkNewFile } from "../new-file.ts";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { withDatabase } from "../with-database.ts";

export function exportHousehold(file: string, options: DataOptions): Promise<void> {
  const { household = DEFAULT_HOUSEHOLD } = options;
  return withDatabase(options, async ({ log }) => {
    if (log.holdings(household).receipts === 0) {
      throw new Error(`The database holds nothing of "${printable(household)}". Name a household with --household.`);
    }
    if (file === "-") {
      for (const line of log.export(household)) await printLine(line);
      return;
    }
    checkNewFile(file, options);
    writeWhole(file, (partial) => {
      for (const chunk of inChunks(log.export(household))) appendFileSync(partial, chunk);
    });
    console.log(`Exported "${printable(household)}" to ${file}.`);
  });
}
