import { LRUCache } from "lru-cache";
import { replay, type Store } from "./store.ts";
import type { Folded, StreamId, StreamKind } from "./stream.ts";

const CACHED_STREAMS = 4000;

export interface Loader {
  /** The stream's state now, or as it stood at an earlier revision. */
  load<State>(kind: StreamKind<State>, id: StreamId, atRevision?: number): Folded<State>;
  remember(id: StreamId, folded: Folded<unknown>, position: number): void;
}

/** Folds streams, and keeps the latest states. A kept state is trusted only while its position is the stream's last. */
export function loader(store: Store): Loader {
  const cache = new LRUCache<string, Folded<unknown> & { position: number }>({ max: CACHED_STREAMS });
  const keyOf = ({ household, stream }: StreamId): string => `${household.length}:${household}${stream}`;

  function snapshotOf<State>(kind: StreamKind<State>, id: StreamId): Folded<State> | undefined {
    const table = store.tables.find(({ projection }) => projection.name === `${kind.kind}_snapshots`);
    const [row] = table?.ofStream(id) ?? [];
    return row && JSON.parse(row.value);
  }

  function fold<State>(kind: StreamKind<State>, id: StreamId, revision: number): Folded<State> {
    const snapshot = snapshotOf(kind, id);
    const from = snapshot && snapshot.revision <= revision ? snapshot : { state: kind.initial, revision: 0 };
    const last = replay(store, kind, from.state, store.events.between(id, from.revision + 1, revision)).at(-1);
    return last ? { state: last.after, revision: last.stamp.revision } : from;
  }

  const remember: Loader["remember"] = (id, folded, position) => cache.set(keyOf(id), { ...folded, position });

  return {
    remember,
    load<State>(kind: StreamKind<State>, id: StreamId, atRevision = Number.MAX_SAFE_INTEGER): Folded<State> {
      const head = store.events.head(id);
      if (!head) return { state: kind.initial, revision: 0 };
      if (atRevision < head.revision) return fold(kind, id, atRevision);
      const cached = cache.get(keyOf(id));
      if (cached?.position === head.position) return cached as Folded<State>;
      const folded = fold(kind, id, head.revision);
      remember(id, folded, head.position);
      return folded;
    },
  };
}
