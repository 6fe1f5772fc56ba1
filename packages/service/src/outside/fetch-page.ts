import { FetchError } from "./fetch-error.ts";
import type { Guard } from "./guard.ts";
import { guardedRequest } from "./guarded-request.ts";

const PASTE =
  "Open the page in your browser and use “Send to Potwatch” from the import page, or copy the recipe and paste the text.";

const HEADERS = {
  "user-agent": "Mozilla/5.0 (compatible; Potwatch)",
  accept: "text/html, application/ld+json;q=0.9, text/plain;q=0.8, */*;q=0.5",
};

export interface FetchedPage {
  /** After any redirects, and without a user name or password. */
  url: string;
  contentType: string;
  bytes: Uint8Array;
}

/** The page or file at an address that a cook gave. Throws a FetchError that says what to do instead. */
export async function fetchPage(address: string, guard: Guard): Promise<FetchedPage> {
  // Phones show, and people type, an address without its scheme.
  const whole = address.trim().replace(/^(?=[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?]|$))/, "https://");
  const response = await guardedRequest(whole, guard, { headers: HEADERS }).catch((error: FetchError) => {
    throw error.reason === "address" ? error : new FetchError(error.reason, `${error.message} ${PASTE}`);
  });
  const url = Object.assign(new URL(response.url), { username: "", password: "" });
  if (response.status < 200 || response.status > 299) {
    throw new FetchError("refused", `${url.host} ${whyNot(response.status)} (HTTP ${response.status}). ${PASTE}`);
  }
  return { url: url.href, contentType: response.headers["content-type"] ?? "", bytes: response.body };
}

function whyNot(status: number): string {
  if (status === 404 || status === 410) return "has no page at that address";
  return status >= 500 ? "is not working, or turns programs away" : "refused to send the page";
}
