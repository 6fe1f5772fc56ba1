import { refused } from "../catalogue/service.ts";
import { FetchError } from "./fetch-error.ts";

/** Throws a failed fetch of a cook's address as a refusal, and any other error as it is. */
export function refuseFetch(error: unknown): never {
  if (!(error instanceof FetchError)) throw error;
  const isAddress = error.reason === "address" || error.reason === "private";
  throw refused({ why: isAddress ? "addressRefused" : "fetchFailed", fault: error.message, reason: error.reason });
}
