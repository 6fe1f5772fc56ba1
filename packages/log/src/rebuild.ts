import type { ProjectionTable } from "./projection-table.ts";
import { historyOf, type Store, tablesFor, unknownEvent } from "./store.ts";
import { kindOf, type StoredEvent } from "./stream.ts";

const EVENTS_PER_TRANSACTION = 2000;

export interface RebuildProgress {
  events: number;
  totalEvents: number;
}

/**
 * Replaces projection rows a stream at a time, in short transactions, and yields after each. Stopping part-way is
 * safe: a stream's rows are all old or all new, and a projection counts as built only at the end.
 */
export function* rebuild(store: Store, tables: ProjectionTable[]): Generator<RebuildProgress> {
  const totalEvents = countKnownEvents(store);
  const streams = store.events.streams()[Symbol.iterator]();
  let events = 0;
  let finished = false;
  while (!finished) {
    store.transaction(() => {
      for (const limit = events + EVENTS_PER_TRANSACTION; events < limit && !finished; ) {
        const next = streams.next();
        finished = next.done === true;
        if (next.done) break;
        const own = tablesFor(tables, next.value.stream);
        const history = own.length > 0 ? historyOf(store, next.value) : [];
        for (const table of own) table.replace(next.value, history);
        events += store.events.head(next.value)?.revision ?? 0;
      }
    });
    yield { events, totalEvents: Math.max(events, totalEvents) };
  }
  for (const table of tables) {
    store.transaction(() => {
      table.strays("remove");
      const { name, version } = table.projection;
      store.database.prepare("INSERT OR REPLACE INTO projections VALUES (?, ?)").run(name, version);
    });
  }
}

/** An unknown event stops a rebuild before it changes anything; skipping it would hide part of the truth. */
function countKnownEvents(store: Store): number {
  const groups = store.database.prepare<[], Pick<StoredEvent, "type" | "version" | "stream"> & { count: number }>(
    "SELECT type, version, min(stream) AS stream, count(*) AS count FROM events GROUP BY type, version",
  );
  let total = 0;
  for (const group of groups.all()) {
    if (!store.codec.knows(kindOf(group.stream), group.type, group.version)) throw unknownEvent(group);
    total += group.count;
  }
  return total;
}
