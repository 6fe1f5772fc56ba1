/** The other outcome of a decision: no events, and the facts of why not. The service's catalogue words them. */
export class Refused<Reason extends { why: string }> extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.why);
    this.reason = reason;
  }
}

/** A refusal in words. Its `message` is for a program or an assistant, and says what to do instead. */
export class Refusal extends Error {
  /** Such as `NOT_FOUND`. Programs rely on these. */
  readonly code: string;
  /** What a program needs in order to try again, such as the steps in question. */
  readonly details: Record<string, unknown> | undefined;
  /** The same for a cook, who knows no tools, fields or ids, and reads local times. */
  readonly forCook: { page: string; speech: string };

  constructor(code: string, message: string, details?: Record<string, unknown>, forCook?: Refusal["forCook"]) {
    super(message);
    this.code = code;
    this.details = details;
    this.forCook = forCook ?? { page: message, speech: message };
  }
}
