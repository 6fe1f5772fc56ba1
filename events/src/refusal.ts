/** The other outcome of a decision: no events, and a message that tells the person what to do instead. */
export class Refusal extends Error {
  /** Such as `NOT_FOUND`. Programs rely on these. */
  readonly code: string;
  /** What a program needs in order to try again, such as the steps in question. */
  readonly details: Record<string, unknown> | undefined;

  constructor(code: string, message: string, details?: Record<string, unknown>) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
