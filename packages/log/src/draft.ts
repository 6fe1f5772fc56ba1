import type { Attached } from "./attachments.ts";
import type { NewEvent } from "./event-table.ts";
import type { Loader } from "./loader.ts";
import { WriteConflict } from "./log-error.ts";
import type { Transition } from "./projection.ts";
import type { Receipt } from "./receipts.ts";
import { type Store, tablesFor } from "./store.ts";
import type { Folded, LogEvent, StreamKind } from "./stream.ts";

/** One request's reads and writes. Nothing is stored or locked until `commit`. */
export interface Draft {
  /** A stream as this request first saw it, with the request's own events applied. */
  load<State>(kind: StreamKind<State>, stream: string): Folded<State>;
  append<State, Event extends LogEvent>(kind: StreamKind<State, Event>, stream: string, events: Event[]): State;
  /** Replaces all that is attached to a stream, in the same transaction as the events. */
  attach(stream: string, files: Attached): void;
  /** Makes the request depend on every stream of a kind, as when it chooses among them by a projection. */
  watch(kind: StreamKind): void;
  /** Stores the receipt, events and projections together, or throws WriteConflict if anything read has changed. */
  commit(receipt: Pick<Receipt, "operation" | "inputHash" | "memo">): Promise<void>;
}

export type Request = Pick<Receipt, "household" | "requestId" | "at">;

interface Touched {
  readRevision: number;
  folded: Folded<unknown>;
  bytes: number;
  rows: NewEvent[];
  transitions: Transition[];
}

export function draft(store: Store, streams: Loader, { household, requestId, at }: Request): Draft {
  const touched = new Map<string, Touched>();
  const watchedFrom = new Map<string, number>();
  const attached = new Map<string, Attached>();

  function touch(kind: StreamKind, stream: string): Touched {
    const known = touched.get(stream);
    if (known) return known;
    const { state, revision, bytes } = streams.load(kind, { household, stream });
    const fresh = { readRevision: revision, folded: { state, revision }, bytes, rows: [], transitions: [] };
    touched.set(stream, fresh);
    return fresh;
  }

  function write(receipt: Parameters<Draft["commit"]>[0]): Map<string, number> {
    if (store.receipts.find(household, requestId)) throw new WriteConflict(`${requestId} was accepted meanwhile`);
    for (const [kind, position] of watchedFrom) {
      if (store.events.wroteSince(position, household, kind)) throw new WriteConflict(`a ${kind} changed meanwhile`);
    }
    store.health.checkInPlace();
    const positions = new Map<string, number>();
    const revisions: Receipt["revisions"] = {};
    for (const [stream, { readRevision, folded, rows, transitions }] of touched) {
      const id = { household, stream };
      if ((store.events.head(id)?.revision ?? 0) !== readRevision)
        throw new WriteConflict(`${stream} changed meanwhile`);
      revisions[stream] = folded.revision;
      if (rows.length === 0) continue;
      for (const row of rows) positions.set(stream, store.events.insert(row));
      for (const table of tablesFor(store.tables, stream)) table.advance(id, transitions);
    }
    for (const [stream, files] of attached) store.attachments.replace({ household, stream }, files);
    store.receipts.insert({ household, requestId, at, revisions, ...receipt });
    return positions;
  }

  return {
    load: <State>(kind: StreamKind<State>, stream: string) => touch(kind, stream).folded as Folded<State>,
    append<State, Event extends LogEvent>(kind: StreamKind<State, Event>, stream: string, events: Event[]): State {
      const entry = touch(kind, stream);
      for (const given of events) {
        const { type } = given;
        const { version, data } = store.codec.encode(kind.kind, given);
        // Folding what was encoded, not what was given, keeps the live state equal to a later replay.
        const event = store.codec.decode(kind.kind, type, version, data) as Event;
        const stamp = { revision: entry.folded.revision + 1, at, requestId };
        const before = entry.folded.state as State;
        const after = kind.evolve(before, event, stamp);
        entry.rows.push({ household, stream, type, version, data, ...stamp });
        entry.transitions.push({ event, stamp, before, after });
        entry.bytes += data.length;
        entry.folded = { state: after, revision: stamp.revision };
      }
      return entry.folded.state as State;
    },
    attach: (stream, files) => void attached.set(stream, files),
    watch({ kind }) {
      if (!watchedFrom.has(kind)) watchedFrom.set(kind, store.events.lastPosition());
    },
    async commit(receipt) {
      const positions = await store.health.write(() => store.transaction(() => write(receipt)));
      for (const [stream, { folded, bytes }] of touched) {
        const position = positions.get(stream);
        if (position !== undefined) streams.remember({ household, stream }, { ...folded, bytes, position });
      }
    },
  };
}
