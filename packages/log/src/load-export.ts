import type { Holdings } from "./erase.ts";
import { EXPORT_NAME } from "./export.ts";
import { FORMAT } from "./formats.ts";
import { faultOf } from "./log-error.ts";
import { mend } from "./rebuild.ts";
import type { Store } from "./store.ts";
import { type Codec, kindOf } from "./stream.ts";

type Line = Record<string, unknown>;

/** What has been read so far, against which the next line is checked. */
interface Loading {
  heading: Holdings;
  revisions: Map<string, number>;
  /** Requests that wrote an event, and whose receipt is still to come. */
  unreceipted: Set<string>;
}

/** One transaction, so that a bad line or a crash leaves nothing of the household behind. */
export function loadExport(store: Store, lines: Iterable<string>): Holdings {
  return store.transaction(() => {
    let loading: Loading | undefined;
    let number = 0;
    for (const text of lines) {
      number += 1;
      if (text.trim() === "") continue;
      try {
        const line = parse(text);
        if (!loading) loading = { heading: headingIn(store, line), revisions: new Map(), unreceipted: new Set() };
        else if ("receipt" in line) loadReceipt(store, loading, line);
        else loadEvent(store, loading, line);
      } catch (error) {
        throw faultOf(error) ? error : new Error(`Line ${number}: ${(error as Error).message}`);
      }
    }
    if (!loading) throw new Error("The file is empty.");
    return finish(store, loading);
  });
}

function parse(text: string): Line {
  try {
    const line = JSON.parse(text);
    if (isObject(line)) return line;
  } catch {
    // The parser's own words would quote the line and name no cause.
  }
  throw new Error("This is not a JSON object. An export has one on each line; this file was cut short or reformatted.");
}

function headingIn(store: Store, line: Line): Holdings {
  if (line.export !== EXPORT_NAME) throw new Error("This is not the heading of a household's export.");
  if (whole(line, "format") > FORMAT) throw new Error("A newer version wrote this export. Upgrade to load it.");
  const household = text(line, "household");
  if (store.receipts.requestsOf(household).length > 0) {
    throw new Error(`The database already holds the household "${household}". Erase it, or use another database.`);
  }
  return { household, events: whole(line, "events"), receipts: whole(line, "receipts") };
}

function loadEvent(store: Store, { heading: { household }, revisions, unreceipted }: Loading, line: Line): void {
  const [stream, type, requestId] = [text(line, "stream"), text(line, "type"), text(line, "requestId")];
  const [revision, version] = [whole(line, "revision"), whole(line, "version")];
  const next = (revisions.get(stream) ?? 0) + 1;
  if (line.household !== household) throw new Error(`This event is not of the household "${household}".`);
  if (revision !== next) throw new Error(`Revision ${next} of ${stream} should come next, not ${revision}.`);
  const kind = kindOf(stream);
  if (!store.codec.knows(kind, type, version)) {
    throw new Error(`This version does not know ${type} version ${version}. Upgrade to load it.`);
  }
  const stored = encoded(store, kind, type, version, line.data);
  store.events.insert({ household, stream, revision, type, at: instant(line), requestId, ...stored });
  revisions.set(stream, revision);
  unreceipted.add(requestId);
}

function encoded(
  { codec }: Store,
  kind: string,
  type: string,
  version: number,
  data: unknown,
): ReturnType<Codec["encode"]> {
  try {
    return codec.encode(kind, codec.decode(kind, type, version, JSON.stringify(data)));
  } catch (cause) {
    throw new Error(`"data" does not fit the event ${type}.`, { cause });
  }
}

function loadReceipt(
  store: Store,
  { heading: { household }, revisions: loaded, unreceipted }: Loading,
  line: Line,
): void {
  const [requestId, operation, inputHash] = [text(line, "receipt"), text(line, "operation"), text(line, "inputHash")];
  const { revisions, memo } = line;
  if (!isObject(revisions)) throw new Error('"revisions" must be an object.');
  for (const stream of Object.keys(revisions)) {
    if (whole(revisions, stream) > (loaded.get(stream) ?? 0)) throw new Error(`Events of ${stream} are missing.`);
  }
  if (!store.fitsMemo(operation, memo ?? undefined)) throw new Error(`"memo" does not fit ${operation}.`);
  if (store.receipts.find(household, requestId)) throw new Error("This receipt is in the file twice.");
  const reached = revisions as Record<string, number>;
  store.receipts.insert({ household, requestId, operation, inputHash, at: instant(line), revisions: reached, memo });
  unreceipted.delete(requestId);
}

function finish(store: Store, { heading, revisions, unreceipted }: Loading): Holdings {
  const { household } = heading;
  const events = [...revisions.values()].reduce((sum, revision) => sum + revision, 0);
  const loaded = { household, events, receipts: store.receipts.requestsOf(household).length };
  if (loaded.events !== heading.events || loaded.receipts !== heading.receipts) {
    const counts = ({ events, receipts }: Holdings): string => `${events} events and ${receipts} receipts`;
    throw new Error(`The file is incomplete: it should hold ${counts(heading)}, and holds ${counts(loaded)}.`);
  }
  for (const requestId of unreceipted) throw new Error(`The receipt of request ${requestId} is missing.`);
  for (const stream of revisions.keys()) mend(store, store.tables, { household, stream });
  return loaded;
}

function isObject(value: unknown): value is Line {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function text(line: Line, field: string): string {
  const value = line[field];
  if (typeof value === "string" && value !== "") return value;
  throw new Error(`"${field}" must be text.`);
}

function whole(line: Line, field: string): number {
  const value = line[field];
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new Error(`"${field}" must be a whole number.`);
}

/** One without an offset would be read in this machine's time zone, which may not be the one that it was written in. */
function instant(line: Line): number {
  const written = text(line, "at");
  const at = /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(written) ? Date.parse(written) : Number.NaN;
  if (Number.isNaN(at)) throw new Error('"at" must be an instant such as 2027-03-05T17:00:00.000Z.');
  return at;
}
