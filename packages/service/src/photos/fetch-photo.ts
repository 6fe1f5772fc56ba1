import { FetchError } from "../outside/fetch-error.ts";
import type { Guard } from "../outside/guard.ts";
import { guardedRequest } from "../outside/guarded-request.ts";

const HEADERS = { "user-agent": "Mozilla/5.0 (compatible; Potwatch)", accept: "image/jpeg, image/webp, image/png" };
/** An import waits for it, and is worth more than its photo. */
const TIMEOUT_MS = 5000;

/** The picture at an address, under the same guards as a page. Throws a FetchError. */
export async function fetchPhoto(address: string, guard: Guard): Promise<Uint8Array> {
  const { status, body, url } = await guardedRequest(address, guard, { headers: HEADERS, timeoutMs: TIMEOUT_MS });
  if (status === 200) return body;
  throw new FetchError("refused", `${new URL(url).host} did not send the picture (HTTP ${status}).`);
}
