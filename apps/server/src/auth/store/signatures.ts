import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Sql } from "@potwatch/service";

export function signaturesIn(sql: Sql) {
  const select = sql<Buffer>("SELECT key FROM signing_keys WHERE household = ?").pluck();

  function keyOf(household: string): Buffer {
    const key = select.get(household);
    if (key) return key;
    sql("INSERT OR IGNORE INTO signing_keys VALUES (?, ?)").run(household, randomBytes(32));
    return keyOf(household);
  }

  return {
    /** The same path always gets the same signature, so a retried request gets the same answer. */
    sign(path: string, household: string): string {
      const url = new URL(path, "http://localhost");
      url.searchParams.set("household", household);
      url.searchParams.set("signature", signatureOf(url, keyOf(household)));
      return url.pathname + url.search;
    },
    /** The household for which this address was signed, if it was. */
    signedFor(url: URL): string | undefined {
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
