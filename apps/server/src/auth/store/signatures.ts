import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Database } from "./tables.ts";

export interface Signatures {
  /** The same path always gets the same signature, so a retried request gets the same answer. */
  sign(path: string, household: string): string;
  /** The household for which this address was signed, if it was. */
  signedFor(url: URL): string | undefined;
}

export function signaturesIn(database: Database): Signatures {
  const select = database.prepare<[string], Buffer>("SELECT key FROM signing_keys WHERE household = ?").pluck();
  const insert = database.prepare("INSERT OR IGNORE INTO signing_keys VALUES (?, ?)");

  function keyOf(household: string): Buffer {
    const key = select.get(household);
    if (key) return key;
    insert.run(household, randomBytes(32));
    return keyOf(household);
  }

  return {
    sign(path, household) {
      const url = new URL(path, "http://localhost");
      url.searchParams.set("household", household);
      url.searchParams.set("signature", signatureOf(url, keyOf(household)));
      return url.pathname + url.search;
    },
    signedFor(url) {
      const household = url.searchParams.get("household") ?? "";
      const key = select.get(household);
      if (!key) return undefined;
      const given = Buffer.from(url.searchParams.get("signature") ?? "");
      const right = Buffer.from(signatureOf(url, key));
      return given.length === right.length && timingSafeEqual(given, right) ? household : undefined;
    },
  };
}

function signatureOf(url: URL, key: Buffer): string {
  const query = new URLSearchParams(url.search);
  query.delete("signature");
  return createHmac("sha256", key).update(`${url.pathname}?${query}`).digest("base64url").slice(0, 22);
}
