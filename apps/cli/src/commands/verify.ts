import type { DatabaseOptions } from "../options.ts";
import { printable } from "../output.ts";
import { withDatabase } from "../with-database.ts";

export function verify(options: DatabaseOptions): Promise<void> {
  return withDatabase(options, ({ log }) => {
    const { events, streams, damage, differences } = log.verify();
    for (const problem of [...damage, ...differences]) console.error(printable(problem));
    if (damage.length > 0) throw new Error("The log is damaged. Restore a backup.");
    if (differences.length > 0)
      throw new Error('The log is whole, but a projection differs from it. Run "potwatch rebuild".');
    console.log(`The log is whole, and every projection matches it: ${events} events in ${streams} streams.`);
  });
}
