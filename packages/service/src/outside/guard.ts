import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { FetchError } from "./fetch-error.ts";
import { isPublicAddress } from "./public-address.ts";

/** Where requests may go. The service's settings are one; tests also stand in for the name server and the internet. */
export interface Guard {
  allowPrivateAddresses: boolean;
  resolve?: (hostname: string) => Promise<LookupAddress[]>;
  isPublic?: (address: string) => boolean;
}

/** An http or https address, which may be relative to the one that redirected to it. */
export function webAddress(text: string, base?: URL): URL {
  const url = URL.canParse(text.trim(), base?.href) ? new URL(text.trim(), base) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  const subject = base ? `${base.host} redirects to something that` : `"${text.slice(0, 100)}"`;
  throw new FetchError("address", `${subject} is not a web address. Only http:// and https:// addresses can be used.`);
}

/**
 * The look-up for one connection. The socket gets the very addresses that were checked, so a name that answers
 * differently a second time gains nothing. Node looks up no literal address, so that is checked at once.
 */
export function guardedLookup(url: URL, guard: Guard): LookupFunction {
  const { resolve = (name) => lookup(name, { all: true }), isPublic = isPublicAddress } = guard;
  const check = (address: string): void => {
    if (guard.allowPrivateAddresses || isPublic(address)) return;
    throw new FetchError(
      "private",
      `${url.hostname} leads to this machine or a private network, which is refused unless ALLOW_PRIVATE_ADDRESSES is set.`,
    );
  };
  const checked = async (hostname: string): Promise<[LookupAddress, ...LookupAddress[]]> => {
    const [first, ...rest] = await resolve(hostname);
    if (!first) throw new FetchError("unreachable", `${url.host} could not be reached: no site has that name.`);
    for (const { address } of [first, ...rest]) check(address);
    return [first, ...rest];
  };
  const literal = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal)) check(literal);
  return (hostname, { all }, done) => {
    checked(hostname).then(
      (found) => (all ? done(null, found) : done(null, found[0].address, found[0].family)),
      (error) => done(error, []),
    );
  };
}
