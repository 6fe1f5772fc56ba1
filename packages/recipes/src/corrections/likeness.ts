/** These stand in most steps, and so tell little about which one is meant. */
const COMMON = new Set(
  "a about an and at for hour hours in into it min mins minute minutes of on or the them then to until with".split(" "),
);
const COMMON_WEIGHT = 0.25;

/** A text, made ready to be compared with others. */
export interface Wording {
  /** Its words in lower case, with a space on either side of each. */
  line: string;
  words: Set<string>;
  weight: number;
}

const weightOf = (words: Iterable<string>): number =>
  [...words].reduce((sum, word) => sum + (COMMON.has(word) || /^\d/.test(word) ? COMMON_WEIGHT : 1), 0);

export function wordingOf(text: string): Wording {
  const all = text.toLowerCase().match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [];
  const words = new Set(all);
  return { line: ` ${all.join(" ")} `, words, weight: weightOf(words) };
}

export const contains = (whole: Wording, part: Wording): boolean => part.weight > 0 && whole.line.includes(part.line);

/** From 0 to 1: the Dice coefficient of their words. Two that differ in one word of several are at least half alike. */
export function likeness(a: Wording, b: Wording): number {
  if (a.line === b.line) return 1;
  const shared = [...a.words].filter((word) => b.words.has(word));
  const dice = (2 * weightOf(shared)) / (a.weight + b.weight);
  const differsInOne = shared.length >= 2 && Math.max(a.words.size, b.words.size) - shared.length <= 1;
  return differsInOne ? Math.max(dice, 0.5) : dice;
}
