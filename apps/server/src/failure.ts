import { asRefusal, Refusal } from "@potwatch/service";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { logger } from "./logger.ts";

const STATUSES = new Map<string, ContentfulStatusCode>([
  ["INVALID_INPUT", 400],
  ["UNAUTHORIZED", 401],
  ["FORBIDDEN", 403],
  ["NOT_FOUND", 404],
  ["METHOD_NOT_ALLOWED", 405],
  ["TOO_LARGE", 413],
  ["RATE_LIMITED", 429],
  ["STORAGE_FAILED", 503],
]);

export interface Failure {
  status: ContentfulStatusCode;
  /** What a page says of it. */
  forCook: string;
  body: { error: { code: string; message: string } & Record<string, unknown> };
}

/** How an error looks from outside. Any other refusal is a conflict with the kitchen's state. A bug is logged, not shown. */
export function failureOf(thrown: unknown): Failure {
  const error = asRefusal(thrown);
  if (error instanceof Refusal) {
    const { code, message, details } = error;
    return {
      status: STATUSES.get(code) ?? 409,
      forCook: error.forCook.page,
      body: { error: { ...details, code, message } },
    };
  }
  logger.error("a request failed", { error });
  const message = "Something went wrong in Potwatch, and nothing was changed. The server's log has the details.";
  return { status: 500, forCook: message, body: { error: { code: "INTERNAL", message } } };
}
