import { FetchError } from "../../outside/fetch-error.ts";
import type { Guard } from "../../outside/guard.ts";
import { guardedRequest, type OutsideResponse } from "../../outside/guarded-request.ts";
import type { AlarmMessage } from "../message.ts";
import type { PushKeys } from "../store/index.ts";
import type { Receiver } from "../store/receivers.ts";
import { letterWriters } from "./letters.ts";

export const TIMEOUT_MS = 5000;
const MOST_ANSWER_BYTES = 256 * 1024;

export interface Outcome {
  /** A `failed` try is worth repeating, a `refused` one is not, and a receiver that is `gone` will take no more. */
  result: "sent" | "failed" | "refused" | "gone";
  /** In words for the cook. It names the host at most: the rest of an address is often a secret. */
  failure: string | null;
  /** How long the receiver asked to be left alone. */
  waitMs?: number;
}

/** Tries once, and never throws. */
export type Post = (receiver: Receiver, message: AlarmMessage) => Promise<Outcome>;

export function poster(keys: PushKeys, guard: Guard): Post {
  const writers = letterWriters(keys);
  return async (receiver, message) => {
    try {
      const { address, ...letter } = writers[receiver.kind](receiver, message);
      const request = { ...letter, method: "POST", timeoutMs: TIMEOUT_MS, maxBytes: MOST_ANSWER_BYTES };
      return outcomeOf(receiver, await guardedRequest(address, guard, request));
    } catch (error) {
      const passing = error instanceof FetchError && ["unreachable", "timeout"].includes(error.reason);
      return { result: passing ? "failed" : "refused", failure: (error as Error).message };
    }
  };
}

function outcomeOf({ kind, address }: Receiver, { status, headers }: OutsideResponse): Outcome {
  if (status >= 200 && status < 300) return { result: "sent", failure: null };
  const answered = (meaning: string): string => `${new URL(address).host} answered ${status}: ${meaning}.`;
  // From a webhook, a 404 may only mean that its automation is being edited.
  if (status === 410 || (status === 404 && kind === "push")) {
    return { result: "gone", failure: answered("it takes no more alarms, so it was removed") };
  }
  if (status === 408 || status === 429 || status >= 500) {
    const waitMs = (Number(headers["retry-after"]) || 0) * 1000;
    return { result: "failed", failure: answered("it is busy or out of order"), waitMs };
  }
  const advice = [401, 403].includes(status) ? "check the token" : "check the address";
  return { result: "refused", failure: answered(kind === "push" ? "turn alarms off and on again there" : advice) };
}
