/** Milliseconds since 1970. */
export type Instant = number;

export const MINUTE_SECONDS = 60;
export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 86_400;

export function iso(instant: Instant): string {
  return new Date(instant).toISOString();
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
