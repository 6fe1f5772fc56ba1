import { checkNewFile } from "../new-file.ts";
import type { DataOptions } from "../options.ts";
import { withDatabase } from "../with-database.ts";

export function backup(file: string, options: DataOptions): Promise<void> {
  return withDatabase(options, ({ log }) => {
    checkNewFile(file, options);
    const { events, streams, differences } = log.backUp(file);
    if (differences.length > 0) {
      console.error(
        'A projection differed from the log, and was rebuilt in the copy. Run "potwatch rebuild" here too.',
      );
    }
    console.log(`Wrote and verified ${file}: ${events} events in ${streams} streams.`);
  });
}
