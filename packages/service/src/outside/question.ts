import type { z } from "zod";

/** What a model is asked. It is given no tools, so an answer can do nothing but be read. */
export interface Question {
  /** Ours. Users' and pages' words go only in `turns`. */
  system: string;
  /** Ours and the model's by turns, ours first and last. */
  turns: string[];
  /** It goes with the first turn. */
  picture?: { format: "jpeg"; bytes: Uint8Array };
  /** Of the answer, for a server that can hold a model to one. The answer is checked all the same. */
  shape: z.ZodType;
  /** Retries included. */
  timeoutMs: number;
  signal?: AbortSignal;
}

export type Reply = { text: string } | { error: string };

export const CUT_OFF = "The answer was cut off before its end.";
export const FILTERED = "A content filter withheld the answer.";

/** A model on a small machine takes minutes. Node's own client gives up after five. */
export const READING_TIMEOUT_MS = 280_000;
