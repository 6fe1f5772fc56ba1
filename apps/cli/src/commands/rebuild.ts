import { setTimeout } from "node:timers/promises";
import type { DatabaseOptions } from "../options.ts";
import { progressBar } from "../progress.ts";
import { withDatabase } from "../with-database.ts";

// SQLite keeps no queue for its write lock, so a server only gets a turn if the lock is left free for a moment.
const BREATHER_MS = 2;

export function rebuild(options: DatabaseOptions): Promise<void> {
  return withDatabase(options, async ({ log }) => {
    const bar = progressBar("events");
    let replayed = 0;
    for (const { events, totalEvents } of log.rebuild()) {
      replayed = events;
      bar.show(events, totalEvents);
      await setTimeout(BREATHER_MS);
    }
    bar.end();
    console.log(`Rebuilt every projection from ${replayed} events.`);
  });
}
