import { linesOf } from "../file-lines.ts";
import type { DatabaseOptions } from "../options.ts";
import { printable } from "../output.ts";
import { withDatabase } from "../with-database.ts";

export function load(file: string, { databasePath }: DatabaseOptions): Promise<void> {
  const lines = linesOf(file);
  return withDatabase({ databasePath, mayMake: true }, ({ log }) => {
    const { household, events } = log.loadExport(lines);
    console.log(`Loaded ${events} events of "${printable(household)}" into ${databasePath}.`);
  }).catch(({ message }) => Promise.reject(new Error(printable(`Nothing was loaded. ${message}`))));
}
