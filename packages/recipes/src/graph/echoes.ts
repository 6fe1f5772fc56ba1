import { isTelling } from "./amounts/lines.ts";
import { INFLECTED, VERBS } from "./tables/verbs.ts";
import { singular, wordsOf } from "./words.ts";

const LONGEST_TITLE = 70;
const READ_CHARACTERS = 600;

/** Its verbs, foods and figures. */
function gistOf(paragraph: string): string[] {
  return wordsOf(paragraph.slice(0, READ_CHARACTERS)).flatMap(
    (word) =>
      (VERBS.get(word) ?? INFLECTED.get(word))?.name ??
      (isTelling(singular(word)) || /^\d/.test(word) ? singular(word) : []),
  );
}

/** How much of what a short paragraph says is said again by the longer one after it. */
function shareRestated(title: string, next: string): number {
  if (title.length > LONGEST_TITLE || next.length < title.length * 1.3 || /[.!] \p{L}/u.test(title)) return 0;
  const [own, said] = [gistOf(title), new Set(gistOf(next))];
  return own.length === 0 ? 0 : own.filter((word) => said.has(word)).length / own.length;
}

/** The paragraphs that only say what others do: a method that is printed twice, or a summary above each paragraph. */
export function echoesOf(paragraphs: readonly string[]): Set<number> {
  const half = paragraphs.length / 2;
  if (half >= 2 && paragraphs.slice(half).every((text, at) => text === paragraphs[at]))
    return new Set(paragraphs.flatMap((_, at) => (at >= half ? at : [])));
  const shares = paragraphs.map((text, at) => shareRestated(text, paragraphs[at + 1] ?? ""));
  // One may be chance: "Add the onion." "Add the garlic to the onion."
  const isHabit = shares.filter((share) => share === 1).length >= Math.max(2, paragraphs.length / 8);
  return new Set(
    shares.flatMap((share, at) => (isHabit && share >= (paragraphs[at]?.endsWith(".") ? 0.75 : 0.5) ? at : [])),
  );
}
