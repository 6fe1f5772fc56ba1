import { LRUCache } from "lru-cache";
import { beginning, type Replayed, replay } from "./replay.ts";
import type { Store } from "./store.ts";
import type { StreamId, StreamKind } from "./stream.ts";

const CACHED_STREAMS = 8000;
const CACHED_BYTES = 48 * 1024 * 1024;

export interface Loader {
  load<State>(kind: StreamKind<State>, id: StreamId, atRevision?: number): Replayed<State>;
  remember(id: StreamId, replayed: Replayed<unknown>): void;
}

/** Folds streams, and keeps the latest states. A kept state is trusted only while its position is the stream's last. */
export function loader(store: Store): Loader {
  const cache = new LRUCache<string, Replayed<unknown>>({
    max: CACHED_STREAMS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes + 1,
  });
  const keyOf = ({ household, stream }: StreamId): string => `${household.length}:${household}${stream}`;

  function startOf<State>(kind: StreamKind<State>, id: StreamId, revision: number): Replayed<State> {
    const table = store.tables.find(({ projection }) => projection.name === `${kind.kind}_snapshots`);
    const [row] = table && !store.outdated.includes(table) ? table.ofStream(id) : [];
    const snapshot = row && { ...JSON.parse(row.value), position: 0, bytes: row.value.length };
    return snapshot?.revision <= revision ? snapshot : beginning(kind);
  }

  const remember: Loader["remember"] = (id, replayed) => cache.set(keyOf(id), replayed);

  function load<State>(kind: StreamKind<State>, id: StreamId, atRevision: number): Replayed<State> {
    const fold = (revision: number) => replay(store, kind, id, startOf(kind, id, revision), revision);
    const head = store.events.head(id);
    if (!head || atRevision === 0) return beginning(kind);
    if (atRevision < head.revision) return fold(atRevision);
    const cached = cache.get(keyOf(id));
    if (cached?.position === head.position) return cached as Replayed<State>;
    const replayed = { ...fold(head.revision), position: head.position };
    remember(id, replayed);
    return replayed;
  }

  return {
    remember,
    load: (kind, id, atRevision = Number.MAX_SAFE_INTEGER) => store.health.read(() => load(kind, id, atRevision)),
  };
}
