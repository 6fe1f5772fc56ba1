import { createHash, randomBytes } from "node:crypto";
import {
  type Draft,
  type Folded,
  kindOf,
  type Log,
  type Projected,
  type Projection,
  type StreamKind,
} from "@potwatch/log";
import { refusal } from "../catalogue/refusals.ts";
import type { Planner } from "../planner/planner.ts";
import type { ServiceSettings } from "../settings.ts";

/** One household at one moment. Nothing reached through it belongs to another household. */
export interface Reader {
  household: string;
  /** Milliseconds since 1970. For a retried request, the time of its first answer. */
  now: number;
  settings: ServiceSettings;
  /** The answer goes to the hands-free dialogue. */
  handsFree?: boolean;
  /** `stream` defaults to the household's only stream of that kind. One never written to has revision 0. */
  load<State>(kind: StreamKind<State>, stream?: string): Folded<State>;
  /** Projections show what is committed now: not this request's events, and not the past. */
  rows<Value>(projection: Projection<Value>, stream?: string): Projected<Value>[];
  /** A page of the rows that have an `at`, the latest first. A request is not decided again when these change. */
  latestRows<Value>(
    projection: Projection<Value>,
    limit: number,
    before?: { at: number; stream: string },
  ): Projected<Value>[];
  /** A stream as it stood at an earlier revision. */
  loadAt<State>(kind: StreamKind<State>, stream: string, revision: number): Folded<State>;
  /** Bytes kept beside a stream, as committed now. */
  attachment(stream: string, name: string): Uint8Array | undefined;
}

/** A request being decided. It may be decided again from the start if anything that it read changes meanwhile. */
export interface Writer extends Reader {
  requestId: string;
  /** How often it has been decided before and lost such a race. */
  conflicts: number;
  planner: Planner;
  /** Such as `session-3f9a1c07b2e4`. It follows from the request, so that a run can be repeated exactly. */
  newId(prefix: string): string;
  /** Returns the state with the events applied. Later loads in this request see them too. */
  append<State, Event extends { type: string }>(
    kind: StreamKind<State, Event>,
    events: Event[],
    stream?: string,
  ): State;
  attach: Draft["attach"];
}

export type RequestContext = Pick<Reader, "household" | "now" | "settings" | "handsFree">;

/** The name of a stream that is part of a household: `pantry:home`, or `recipe:home:dal` with a `part`. */
export function streamName(kind: StreamKind, household: string, part?: string): string {
  return part === undefined ? `${kind.kind}:${household}` : `${kind.kind}:${household}:${part}`;
}

/** A new id for what is not history, such as a credential. */
export function newId(prefix: string): string {
  return `${prefix}-${randomBytes(6).toString("hex")}`;
}

export function checkRevision(what: string, revision: number, expectedRevision: number | undefined): void {
  if (expectedRevision === undefined || expectedRevision === revision) return;
  throw refusal({ why: "stale", what, revision, expectedRevision });
}

type Load = <State>(kind: StreamKind<State>, stream: string) => Folded<State>;

function readerWith(log: Log, context: RequestContext, load: Load): Reader {
  const { household } = context;
  return {
    ...context,
    load(kind, stream = streamName(kind, household)) {
      // Ids come from callers, and one that names another kind of stream names nothing.
      return kindOf(stream) === kind.kind ? load(kind, stream) : { state: kind.initial, revision: 0 };
    },
    rows: (projection, stream) => log.rows(projection, household, stream),
    latestRows: (projection, limit, before) => log.latestRows(projection, household, limit, before),
    loadAt: (kind, stream, revision) => log.load(kind, { household, stream }, revision),
    attachment: (stream, name) => log.attachment({ household, stream }, name),
  };
}

/** Streams named in `revisions` are read as they stood at those revisions. */
export function reader(log: Log, context: RequestContext, revisions: Record<string, number> = {}): Reader {
  const pinned = new Map(Object.entries(revisions));
  const { household } = context;
  // An old revision is folded anew at each load, and an answer may match the parts of two loads by identity.
  const folded: { kind: object; stream: string; found: Folded<unknown> }[] = [];
  return readerWith(log, context, <State>(kind: StreamKind<State>, stream: string) => {
    const known = folded.find((each) => each.kind === kind && each.stream === stream);
    if (known) return known.found as Folded<State>;
    const found = log.load(kind, { household, stream }, pinned.get(stream));
    if (pinned.has(stream)) folded.push({ kind, stream, found });
    return found;
  });
}

export function writer(
  log: Log,
  context: RequestContext,
  draft: Draft,
  own: Pick<Writer, "requestId" | "conflicts" | "planner">,
): Writer {
  let ids = 0;
  return {
    ...readerWith(log, context, draft.load),
    ...own,
    attach: draft.attach,
    rows(projection, stream) {
      draft.watch(projection.of);
      return log.rows(projection, context.household, stream);
    },
    newId(prefix) {
      const origin = JSON.stringify([context.household, own.requestId, context.now, ids++]);
      return `${prefix}-${createHash("sha256").update(origin).digest("hex").slice(0, 12)}`;
    },
    append: (kind, events, stream = streamName(kind, context.household)) => draft.append(kind, stream, events),
  };
}
