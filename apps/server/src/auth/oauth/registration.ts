import { Refusal } from "@potwatch/service";
import { isLoopback } from "../hosts.ts";
import type { OAuthClient } from "../store/clients.ts";
import { tidyName } from "../store/credentials.ts";
import type { AccessStore } from "../store/index.ts";
import { hashOf, newSecret } from "../store/secrets.ts";

const MOST_REDIRECTS = 10;
const MOST_ADDRESS_CHARACTERS = 2000;
const BROWSERS_OWN_SCHEMES = /^(javascript|vbscript|data|blob|file|filesystem|about|view-source|ftp|wss?):$/;

export interface Registration {
  name: string;
  redirectUris: string[];
  /** It cannot keep a secret, as an app on a phone cannot. */
  isPublic?: boolean;
  /** Given for a client that is registered beforehand, which then serves that household alone. */
  household?: string;
  /** For a host that sends no code challenge. Its secret and its `state` then guard the code. */
  withoutPkce?: boolean;
}

export interface Registered extends OAuthClient {
  secret: string | undefined;
}

export function registerClient(store: AccessStore, registration: Registration): Registered {
  const { redirectUris, isPublic, withoutPkce, household = null } = registration;
  if (redirectUris.length === 0 || redirectUris.length > MOST_REDIRECTS) {
    throw new Refusal("INVALID_INPUT", `Give from 1 to ${MOST_REDIRECTS} redirect addresses.`);
  }
  const wrong = redirectUris.find((address) => !isSafeRedirect(address));
  if (wrong !== undefined) {
    const rule = "It must use https, http on loopback or an app's own scheme, with no password or fragment.";
    throw new Refusal("INVALID_INPUT", `${wrong.slice(0, 100)} cannot be a redirect address. ${rule}`);
  }
  const name = tidyName(registration.name) || "An assistant";
  const secret = isPublic ? undefined : newSecret();
  return store.transaction(() => {
    const credential = household === null ? null : store.credentials.add({ household, kind: "client", name }).id;
    const id = credential ?? crypto.randomUUID();
    const secretHash = secret ? hashOf(secret) : null;
    const client = { id, name, redirectUris, household, credential, secretHash, needsPkce: !(secret && withoutPkce) };
    store.clients.add(client);
    return { ...client, secret };
  });
}

function isSafeRedirect(address: string): boolean {
  if (address.length > MOST_ADDRESS_CHARACTERS || /[#\s]/.test(address) || !URL.canParse(address)) return false;
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return false;
  return protocol === "http:" ? isLoopback(hostname) : !BROWSERS_OWN_SCHEMES.test(protocol);
}

/** An exact match, but for the port on loopback, where an app takes whichever is free (RFC 8252). */
export function isRegisteredRedirect(client: OAuthClient, address: string): boolean {
  const portless = (each: string): string => each.replace(/^(http:\/\/(?:\[::1\]|[\w.]+)):\d{1,5}(?=[/?]|$)/, "$1");
  return URL.canParse(address) && client.redirectUris.some((registered) => portless(registered) === portless(address));
}
