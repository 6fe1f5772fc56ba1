import { timingOf } from "../graph/duration.ts";
import { ovenCelsiusIn } from "../graph/temperature.ts";
import { spaced, wordsOf } from "../graph/words.ts";

/** The time that some words give, or 0. */
export const secondsStated = (text: string): number => timingOf(wordsOf(text)).seconds ?? 0;

/** Whether the later words give a time, and another than the earlier did. */
export function restatesTime(earlier: string, later: string): boolean {
  const [was, is] = [timingOf(wordsOf(earlier)), timingOf(wordsOf(later))];
  return !!(is.seconds ?? is.secondsPerKg) && (is.seconds !== was.seconds || is.secondsPerKg !== was.secondsPerKg);
}

/** The oven temperatures that some paragraphs give. */
export function temperaturesStated(paragraphs: string[]): number[] {
  const sentences = paragraphs.flatMap((paragraph) => paragraph.split(/(?<=[.;]) (?=\p{Lu})/u));
  return sentences.flatMap((sentence) => ovenCelsiusIn(spaced(sentence), false) ?? []);
}
