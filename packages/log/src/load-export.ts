import { z } from "zod";
import { sha256Of } from "./attachments.ts";
import type { Holdings } from "./erase.ts";
import { EXPORT_NAME } from "./export.ts";
import { FORMAT } from "./formats.ts";
import { faultOf } from "./log-error.ts";
import { mend } from "./rebuild.ts";
import type { Store } from "./store.ts";
import { type Encoded, kindOf } from "./stream.ts";

const text = z.string("text").min(1, "text");
const whole = z.int("a whole number").min(0, "a whole number");
// One without an offset would be read in this machine's time zone, which may not be the one that it was written in.
const at = z.iso.datetime({ offset: true, error: "an instant such as 2027-03-05T17:00:00.000Z" }).transform(Date.parse);

const anyLine = z.looseObject({});
const headingLine = z.object({ household: text, events: whole, receipts: whole, attachments: whole.default(0) });
const eventLine = z.object({ stream: text, type: text, requestId: text, revision: whole, version: whole, at });
const receiptLine = z.object({
  receipt: text,
  operation: text,
  inputHash: text,
  revisions: z.record(z.string(), whole, "an object"),
  at,
});
const attachmentLine = z.object({ attachment: text, stream: text, sha256: text, base64: text });

type Heading = z.output<typeof headingLine>;
type Line = z.output<typeof anyLine>;

/** What has been read so far, against which the next line is checked. */
interface Loading {
  heading: Heading;
  revisions: Map<string, number>;
  /** Requests that wrote an event, and whose receipt is still to come. */
  unreceipted: Set<string>;
}

/** One transaction, so that a bad line or a crash leaves nothing of the household behind. */
export function loadExport(store: Store, lines: Iterable<string>): Holdings {
  return store.transaction(() => {
    let loading: Loading | undefined;
    let number = 0;
    for (const written of lines) {
      number += 1;
      if (written.trim() === "") continue;
      try {
        const line = parse(written);
        if (!loading) loading = { heading: headingIn(store, line), revisions: new Map(), unreceipted: new Set() };
        else if ("receipt" in line) loadReceipt(store, loading, line);
        else if ("attachment" in line) loadAttachment(store, loading, line);
        else loadEvent(store, loading, line);
      } catch (error) {
        throw faultOf(error) ? error : new Error(`Line ${number}: ${(error as Error).message}`);
      }
    }
    if (!loading) throw new Error("The file is empty.");
    return finish(store, loading);
  });
}

function parse(written: string): Line {
  try {
    return anyLine.parse(JSON.parse(written));
  } catch {
    // The parser's own words would quote the line and name no cause.
    throw new Error(
      "This is not a JSON object. An export has one on each line; this file was cut short or reformatted.",
    );
  }
}

function fieldsOf<Fields>(schema: z.ZodType<Fields>, line: Line): Fields {
  const { data, error } = schema.safeParse(line);
  if (error) throw new Error(`"${String(error.issues[0]?.path.at(-1))}" must be ${error.issues[0]?.message}.`);
  return data;
}

function headingIn(store: Store, line: Line): Heading {
  if (line.export !== EXPORT_NAME) throw new Error("This is not the heading of a household's export.");
  const { format } = fieldsOf(z.object({ format: whole }), line);
  if (format > FORMAT) throw new Error("A newer version wrote this export. Upgrade to load it.");
  const heading = fieldsOf(headingLine, line);
  if (store.receipts.requestsOf(heading.household).length === 0) return heading;
  throw new Error(
    `The database already holds the household "${heading.household}". Erase it, or use another database.`,
  );
}

function loadEvent(store: Store, { heading: { household }, revisions, unreceipted }: Loading, line: Line): void {
  const event = fieldsOf(eventLine, line);
  const { stream, revision } = event;
  const next = (revisions.get(stream) ?? 0) + 1;
  if (line.household !== household) throw new Error(`This event is not of the household "${household}".`);
  if (revision !== next) throw new Error(`Revision ${next} of ${stream} should come next, not ${revision}.`);
  store.events.insert({ household, ...event, ...inLatestVersion(store, event, line.data) });
  revisions.set(stream, revision);
  unreceipted.add(event.requestId);
}

function inLatestVersion({ codec }: Store, event: z.output<typeof eventLine>, data: unknown): Encoded {
  const { stream, type, version } = event;
  const kind = kindOf(stream);
  if (!codec.knows(kind, type, version)) {
    throw new Error(`This version does not know ${type} version ${version}. Upgrade to load it.`);
  }
  try {
    return codec.encode(kind, codec.decode(kind, type, version, JSON.stringify(data)));
  } catch (cause) {
    throw new Error(`"data" does not fit the event ${type}.`, { cause });
  }
}

function loadReceipt(store: Store, { heading: { household }, revisions, unreceipted }: Loading, line: Line): void {
  const { receipt: requestId, ...receipt } = fieldsOf(receiptLine, line);
  for (const [stream, reached] of Object.entries(receipt.revisions)) {
    if (reached > (revisions.get(stream) ?? 0)) throw new Error(`Events of ${stream} are missing.`);
  }
  const memo = line.memo ?? undefined;
  if (!store.fitsMemo(receipt.operation, memo)) throw new Error(`"memo" does not fit ${receipt.operation}.`);
  if (store.receipts.find(household, requestId)) throw new Error("This receipt is in the file twice.");
  store.receipts.insert({ household, requestId, ...receipt, memo });
  unreceipted.delete(requestId);
}

function loadAttachment(store: Store, { heading: { household }, revisions }: Loading, line: Line): void {
  const { attachment: name, stream, sha256, base64 } = fieldsOf(attachmentLine, line);
  const bytes = Buffer.from(base64, "base64");
  if (!revisions.has(stream)) throw new Error(`Events of ${stream} are missing.`);
  if (sha256Of(bytes) !== sha256) throw new Error("This attachment is damaged.");
  if (store.attachments.find({ household, stream }, name)) throw new Error("This attachment is in the file twice.");
  store.attachments.insert({ household, stream }, name, bytes);
}

function finish(store: Store, { heading, revisions, unreceipted }: Loading): Holdings {
  const { household } = heading;
  const events = [...revisions.values()].reduce((sum, revision) => sum + revision, 0);
  const loaded = { household, events, receipts: store.receipts.requestsOf(household).length };
  if (loaded.events !== heading.events || loaded.receipts !== heading.receipts) {
    const counts = ({ events, receipts }: Holdings): string => `${events} events and ${receipts} receipts`;
    throw new Error(`The file is incomplete: it should hold ${counts(heading)}, and holds ${counts(loaded)}.`);
  }
  const attachments = store.attachments.list(household).length;
  if (attachments !== heading.attachments) {
    throw new Error(
      `The file is incomplete: it should hold ${heading.attachments} attachments, and holds ${attachments}.`,
    );
  }
  for (const requestId of unreceipted) throw new Error(`The receipt of request ${requestId} is missing.`);
  for (const stream of revisions.keys()) mend(store, store.tables, { household, stream });
  return loaded;
}
