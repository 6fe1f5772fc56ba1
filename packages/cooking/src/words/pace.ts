import { duration } from "./phrases.ts";

/** "25% longer than recipes say". */
export function paceSaid(factor: number, than = "recipes say"): string {
  const percent = Math.round(Math.abs(factor - 1) * 100);
  return percent === 0 ? `as long as ${than}` : `${percent}% ${factor > 1 ? "longer" : "less time"} than ${than}`;
}

/** "8 minutes more than its recipe says". */
export function stepTimeSaid(moreSeconds: number): string {
  return `${duration(Math.abs(moreSeconds))} ${moreSeconds > 0 ? "more" : "less"} than its recipe says`;
}
