// biome-ignore-all lint/plugin: reads addresses and ids
import { LRUCache } from "lru-cache";
import { encrypt, getVapidHeaders } from "web-push";
import type { AlarmMessage } from "../message.ts";
import type { PushKeys } from "../store/index.ts";
import type { Receiver } from "../store/receivers.ts";

const ENCODING = "aes128gcm";
const PUSH_KEPT_SECONDS = 3600;
// A signature is good for twelve hours, and Apple asks not to be shown a new one more than once an hour.
const SIGNATURE_KEPT_MS = 2 * 3600_000;
const NTFY_URGENT = 5;

/** A message as one kind of receiver wants it posted. */
export interface Letter {
  address: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

export type Write = (receiver: Receiver, message: AlarmMessage) => Letter;

export function letterWriters(keys: PushKeys): Record<Receiver["kind"], Write> {
  return { push: pushWriter(keys), ntfy, webhook };
}

function pushWriter({ publicKey, privateKey }: PushKeys): Write {
  const signatures = new LRUCache<string, string, string>({
    max: 100,
    ttl: SIGNATURE_KEPT_MS,
    memoMethod: (audience, _stale, { context: contact }) =>
      getVapidHeaders(audience, contact, publicKey, privateKey, ENCODING).Authorization,
  });
  return (receiver, message) => ({
    address: receiver.address,
    headers: {
      authorization: signatures.memo(new URL(receiver.address).origin, { context: contactAt(new URL(message.url)) }),
      "content-type": "application/octet-stream",
      "content-encoding": ENCODING,
      ttl: String(PUSH_KEPT_SECONDS),
      urgency: "high",
      // A phone that was out of reach gets an alarm's latest ring alone.
      topic: message.id.replace(/^.*-/, ""),
    },
    body: encrypt(receiver.publicKey ?? "", receiver.secret ?? "", JSON.stringify(message), ENCODING).cipherText,
  });
}

/** A push service demands an https or mailto contact, and Apple's refuses one at localhost. */
function contactAt({ protocol, hostname, origin }: URL): string {
  return protocol === "https:" && hostname !== "localhost" ? origin : "mailto:potwatch@example.org";
}

function webhook({ address, secret }: Receiver, body: object): Letter {
  const headers = { "content-type": "application/json", ...(secret && { authorization: `Bearer ${secret}` }) };
  return { address, headers, body: JSON.stringify(body) };
}

/** As JSON, which ntfy takes at the address above the topic's: a header could not carry every title. */
function ntfy(receiver: Receiver, { title, text, url }: AlarmMessage): Letter {
  const server = new URL(receiver.address);
  const folders = server.pathname.split("/");
  const topic = folders.pop();
  server.pathname = `${folders.join("/")}/`;
  const body = { topic, title, message: text || title, priority: NTFY_URGENT, tags: ["alarm_clock"], click: url };
  return webhook({ ...receiver, address: server.href }, body);
}
