// biome-ignore-all lint/plugin: reads addresses and tokens

import { ECDH } from "node:crypto";
import { refusal } from "../catalogue/refusals.ts";
import { FetchError } from "../outside/fetch-error.ts";
import { type Guard, guardedLookup, webAddress } from "../outside/guard.ts";
import type { NewReceiver } from "./store/receivers.ts";

const MOST_CHARACTERS = 2000;
const MOST_NAME_CHARACTERS = 60;
const PUSH_SECRET_BYTES = 16;

/** As typed into a form, or as a browser gave it. */
export type GivenReceiver = Pick<NewReceiver, "kind" | "address"> &
  Partial<Record<"name" | "secret" | "publicKey" | "credential", string>>;

/** Refuses now what could never be sent to, and not when the rice is burning. */
export async function checkReceiver(household: string, given: GivenReceiver, guard: Guard): Promise<NewReceiver> {
  const { kind, credential = null, publicKey = null } = given;
  const secret = given.secret?.trim().replace(/^Bearer +/i, "") || null;
  if ([given.address, secret, publicKey].some((text) => text && text.length > MOST_CHARACTERS)) {
    throw refusal({ why: "addressTooLong", most: MOST_CHARACTERS });
  }
  if (secret && !/^[!-~]+$/.test(secret)) throw refusal({ why: "oddToken" });
  if (kind === "push" && !isSubscription(publicKey, secret)) {
    throw refusal({ why: "noPushKeys" });
  }
  const url = await allowedAddress(kind === "ntfy" ? topicAddress(given.address) : given.address, guard);
  // Whoever knows a topic can read it, and the household must know it to subscribe. A webhook's path stays unshown.
  const usualName = kind === "ntfy" ? url.host + url.pathname : url.host;
  const name = given.name ? [...given.name].slice(0, MOST_NAME_CHARACTERS).join("") : usualName;
  return { household, credential, kind, name, address: url.href, secret, publicKey };
}

function isSubscription(publicKey: string | null, secret: string | null): boolean {
  try {
    const point = ECDH.convertKey(publicKey ?? "", "prime256v1", "base64url", "base64url", "uncompressed");
    return point === publicKey && Buffer.from(secret ?? "", "base64url").length === PUSH_SECRET_BYTES;
  } catch {
    return false;
  }
}

/** The ntfy app shows a topic without its https://, and that is what people copy. */
function topicAddress(typed: string): string {
  const address = typed.includes("://") ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url) url.pathname = url.pathname.replace(/\/$/, "");
  if (url && /\/[\w-]{1,64}$/.test(url.pathname)) return url.href;
  throw refusal({ why: "noTopic" });
}

async function allowedAddress(address: string, guard: Guard): Promise<URL> {
  try {
    const url = webAddress(address);
    const lookUp = guardedLookup(url, guard);
    const failure = await new Promise((done) => lookUp(url.hostname, {}, done));
    // A name that does not resolve now may do so later, and is checked again at each delivery.
    if (failure instanceof FetchError && failure.reason === "private") throw failure;
    return url;
  } catch (error) {
    throw error instanceof FetchError ? refusal({ why: "unreadable", fault: error.message }) : error;
  }
}
