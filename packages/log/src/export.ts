import { checkWhole } from "./event-table.ts";
import { FORMAT } from "./formats.ts";
import type { Store } from "./store.ts";
import type { StoredEvent } from "./stream.ts";

export const EXPORT_NAME = "potwatch";

const instant = (at: number): string => new Date(at).toISOString();

/** An event as a line of JSON, in an export and wherever else the log is printed. */
export function eventLine(event: StoredEvent): string {
  checkWhole(event);
  const { position, household, stream, revision, type, version, at, requestId, data } = event;
  const envelope = JSON.stringify({ position, household, stream, revision, type, version, at: instant(at), requestId });
  return `${envelope.slice(0, -1)},"data":${data}}`;
}

/**
 * A heading that counts what follows, so that a file cut short is known, then the events, the receipts and the
 * attachments. Rows never change, so a list of them taken at one moment gives a consistent export however slowly it is read.
 */
export function* exportLines(store: Store, household: string): Generator<string> {
  const list = store.database.transaction(() => ({
    positions: store.events.positions({ household }),
    requests: store.receipts.requestsOf(household),
    attachments: store.attachments.list(household),
  }));
  const { positions, requests, attachments } = list.deferred();
  yield JSON.stringify({
    export: EXPORT_NAME,
    format: FORMAT,
    household,
    events: positions.length,
    receipts: requests.length,
    attachments: attachments.length || undefined,
  });
  for (const position of positions) yield eventLine(stillThere(store.events.at(position)));
  for (const requestId of requests) {
    const { operation, inputHash, at, revisions, memo } = stillThere(store.receipts.find(household, requestId));
    yield JSON.stringify({ receipt: requestId, operation, inputHash, at: instant(at), revisions, memo });
  }
  for (const { stream, name, sha256 } of attachments) {
    const bytes = store.attachments.find({ household, stream }, name);
    if (!bytes) throw new Error(`${stream} changed while it was being exported. Export again.`);
    yield JSON.stringify({ attachment: name, stream, sha256, base64: bytes.toString("base64") });
  }
}

function stillThere<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error("The household was erased while it was being exported.");
  return row;
}

const CHUNK_CHARACTERS = 64 * 1024;

/** The lines of an export, in pieces that are worth a write. */
export function* inChunks(lines: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
