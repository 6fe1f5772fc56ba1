/** Milliseconds since 1970. */
export type Instant = number;

export const MINUTE_SECONDS = 60;
export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 86_400;

const MOST_WRITTEN = 4096;
const written = new Map<Instant, string>();

/** A session's answers repeat the same few hundred instants, and writing one out is slow. */
export function iso(instant: Instant): string {
  let text = written.get(instant);
  if (text === undefined) {
    if (written.size >= MOST_WRITTEN) written.clear();
    text = new Date(instant).toISOString();
    written.set(instant, text);
  }
  return text;
}

export function plus(instant: Instant, seconds: number): Instant {
  return instant + Math.round(seconds) * 1000;
}

export function secondsBetween(from: Instant, to: Instant): number {
  return Math.round((to - from) / 1000);
}

export function wholeSecond(instant: Instant): Instant {
  return Math.floor(instant / 1000) * 1000;
}
