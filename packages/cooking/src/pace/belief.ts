/** What is believed of a pace: the logarithm of its factor, and that logarithm's standard deviation. */
export interface Belief {
  mean: number;
  spread: number;
}

/** Standard deviations of the logarithm of handwork's time, rounded from recordings of real cooks. */
export const SPREAD = { step: 0.36, evening: 0.12, cook: 0.2 };

/** One wild time counts for no more than this far from the rest. */
const FURTHEST = 2 * SPREAD.step;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const half = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(half)] ?? 0) + (sorted[Math.ceil(half)] ?? 0)) / 2;
}

/** What some timings say by themselves. */
export function evidenceOf(factors: number[]): Belief {
  const logs = factors.map(Math.log);
  const middle = median(logs);
  const sum = logs.reduce((total, each) => total + Math.min(middle + FURTHEST, Math.max(middle - FURTHEST, each)), 0);
  return { mean: sum / logs.length, spread: SPREAD.step / Math.sqrt(logs.length) };
}

export const widened = ({ mean, spread }: Belief, by: number): Belief => ({ mean, spread: Math.hypot(spread, by) });

/** Each counts for as much as it is sure. */
export function combined(was: Belief, found: Belief): Belief {
  const weight = was.spread ** 2 / (was.spread ** 2 + found.spread ** 2);
  return { mean: was.mean + weight * (found.mean - was.mean), spread: was.spread * Math.sqrt(1 - weight) };
}

/** To the nearest twentieth, so that a plan does not move for nothing. */
export const factorOf = ({ mean }: Belief): number => Math.round(Math.exp(mean) * 20) / 20;
