import { Refusal } from "@potwatch/service";

const MOST_KEYS = 10_000;

// Without sign-in only this machine can call, and the limit is there to stop a runaway loop.
const CALLS_A_MINUTE = { signedIn: 6000, open: 600_000 };

export interface Limit {
  /** Throws RATE_LIMITED unless there is room for `count` more. */
  check(key: string, count?: number): void;
  /** Checks, then uses up that room. */
  spend(key: string, count?: number): void;
}

export interface Limits {
  /** By credential. */
  calls: Limit;
  /** The rest are by address. They are apart, so that a script with an old token cannot keep a phone from joining. */
  wrongTokens: Limit;
  wrongCodes: Limit;
  registrations: Limit;
}

export function limitsFor(signIn: boolean, callsAMinute = CALLS_A_MINUTE[signIn ? "signedIn" : "open"]): Limits {
  return {
    calls: limit(callsAMinute, 60, "There have been too many calls."),
    wrongTokens: limit(20, 120, "Too many wrong credentials came from your address."),
    wrongCodes: limit(10, 120, "Too many wrong codes came from your address."),
    registrations: limit(30, 600, "Too many clients were registered from your address."),
  };
}

/** A bucket for each key, which holds `most` and fills again in `seconds`. */
export function limit(most: number, seconds: number, complaint: string, clock = Date.now): Limit {
  const perMs = most / seconds / 1000;
  const buckets = new Map<string, { left: number; at: number }>();

  function check(key: string, count = 1): number {
    const bucket = buckets.get(key);
    const left = bucket ? Math.min(most, bucket.left + Math.max(0, clock() - bucket.at) * perMs) : most;
    if (left >= count) return left;
    const retryAfterSeconds = Math.ceil((count - left) / perMs / 1000);
    const wait = retryAfterSeconds === 1 ? "a second" : `${retryAfterSeconds} seconds`;
    throw new Refusal("RATE_LIMITED", `${complaint} Try again in ${wait}.`, { retryAfterSeconds });
  }

  return {
    check,
    spend(key, count = 1) {
      const left = check(key, count) - count;
      // A map keeps the order of insertion, which makes its first key the one that has been quiet for longest.
      buckets.delete(key);
      buckets.set(key, { left, at: clock() });
      if (buckets.size > MOST_KEYS) buckets.delete(buckets.keys().next().value as string);
    },
  };
}
