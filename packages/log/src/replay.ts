import { checkWhole } from "./event-table.ts";
import { LogError } from "./log-error.ts";
import { entryRow, type Row, type Transition } from "./projection.ts";
import type { ProjectionTable } from "./projection-table.ts";
import type { Store } from "./store.ts";
import { type Folded, kindOf, type StoredEvent, type StreamId, type StreamKind } from "./stream.ts";

export interface Replayed<State> extends Folded<State> {
  /** Of the last event folded. */
  position: number;
  /** The length of the stored text that the state was made from, as a measure of the memory that it takes. */
  bytes: number;
}

export function unknownEvent({ type, version, stream }: Pick<StoredEvent, "type" | "version" | "stream">): LogError {
  const found = `${type} version ${version}, in a ${kindOf(stream)} stream`;
  const message = `The log holds an event that this version does not know: ${found}. Open it with the version that wrote it.`;
  return new LogError("unknown-event", message);
}

export function beginning<State>(kind: StreamKind<State>): Replayed<State> {
  return { state: kind.initial, revision: 0, position: 0, bytes: 0 };
}

/** Folds a stream's events after `from`, up to a revision. Only the latest state is held, however long the stream. */
export function replay<State>(
  store: Store,
  kind: StreamKind<State>,
  id: StreamId,
  from: Replayed<State>,
  until: number,
  each?: (transition: Transition<State>) => void,
): Replayed<State> {
  let { state, revision, position, bytes } = from;
  for (const row of store.events.between(id, revision + 1, until)) {
    checkWhole(row);
    if (!store.codec.knows(kind.kind, row.type, row.version)) throw unknownEvent(row);
    if (row.revision !== ++revision) {
      throw new LogError("damaged", `The event before position ${row.position} is missing. Restore a backup.`);
    }
    const event = store.codec.decode(kind.kind, row.type, row.version, row.data);
    const stamp = { revision, at: row.at, requestId: row.requestId };
    const before = state;
    state = kind.evolve(before, event, stamp);
    each?.({ event, stamp, before, after: state });
    position = row.position;
    bytes += row.data.length;
  }
  return { state, revision, position, bytes };
}

export interface FreshRows extends Replayed<unknown> {
  rows: Map<ProjectionTable, Row<unknown>[]>;
}

/** The rows that a stream should have in these tables, folded from its first event and trusting no snapshot. */
export function freshRows(
  store: Store,
  id: StreamId,
  tables: ProjectionTable[],
  each?: (transition: Transition) => void,
): FreshRows {
  const kind = store.kinds.get(kindOf(id.stream));
  if (!kind) throw new LogError("unknown-event", `This version knows no kind of stream named ${kindOf(id.stream)}.`);
  const rows = new Map(tables.map((table) => [table, [] as Row<unknown>[]]));
  const growing = [...rows].filter(([{ projection }]) => !projection.rows);
  const last = replay(store, kind, id, beginning(kind), Number.MAX_SAFE_INTEGER, (transition) => {
    each?.(transition);
    for (const [{ projection }, entries] of growing) {
      const entry = entryRow(projection, transition);
      if (entry) entries.push(entry);
    }
  });
  for (const table of tables) {
    if (table.projection.rows && last.revision > 0) rows.set(table, table.projection.rows(last.state, last.revision));
  }
  return { ...last, rows };
}
