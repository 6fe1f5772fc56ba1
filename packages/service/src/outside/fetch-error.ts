export type FetchFailure = "address" | "private" | "unreachable" | "timeout" | "size" | "redirects" | "refused";

/** A request to the outside that failed. The message names the cause, in words for the cook. */
export class FetchError extends Error {
  override name = "FetchError";
  readonly reason: FetchFailure;

  constructor(reason: FetchFailure, message: string) {
    super(message);
    this.reason = reason;
  }
}
