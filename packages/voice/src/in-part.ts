import { bestMeaning, type Call, type Meaning, optionsOf, perhaps, type Rule } from "./meaning.ts";
import { HINTS } from "./rules/hints.ts";
import type { Scene } from "./scene.ts";
import { NOT_SO, NOT_YET, SECOND_THOUGHT } from "./words/doubt.ts";
import { type Heard, hear } from "./words/hear.ts";

const [FEWEST_WORDS, FEWEST_ASIDE, MOST_WORDS] = [3, 2, 25];
/** A denial reaches this many words on. */
const REACH = 3;

const isProgress = ({ command }: Call): boolean => command === "startStep" || command === "confirmStep";

/** What is meant by the longest run of the words that opens or closes the sentence, and means anything. */
function ofAPart(rules: Rule[], words: string[], scene: Scene): Call[] {
  for (let length = words.length - FEWEST_ASIDE; length >= FEWEST_WORDS; length--) {
    for (const from of [words.length - length, 0]) {
      const [before, after] = [words.slice(0, from), words.slice(from + length)];
      if (NOT_SO.test(before.slice(-REACH).join(" ")) || NOT_SO.test(after.slice(0, 2).join(" "))) continue;
      const meaning = bestMeaning(rules, hear(words.slice(from, from + length).join(" ")), scene);
      // Any few words about food can pass for news of a step, and whatever follows them may take it back.
      const isDoubted = after.length > 0 || [NOT_YET, SECOND_THOUGHT].some((doubt) => doubt.test(before.join(" ")));
      const isNews = meaning?.kind === "call" && !isDoubted;
      const options = optionsOf(meaning);
      if (options.length > 0 && (isNews || !options.some(isProgress))) return options;
    }
  }
  return [];
}

/**
 * People give their reason in the same breath, and a transcript has no comma to show where it begins: "leave out the
 * nuts the kids hate them". When the whole says nothing, or only hints at a step, a part of it is asked about.
 */
export function orInPart(whole: Meaning | undefined, rules: Rule[], heard: Heard, scene: Scene): Meaning | undefined {
  const words = heard.text.split(" ");
  const isVague = whole?.kind === "either" && whole.options.every(isProgress);
  if ((whole && !isVague) || words.length > MOST_WORDS) return whole;
  const hinted = optionsOf(bestMeaning(HINTS, heard, scene));
  if (hinted.length > 0) return perhaps(hinted);
  const part = ofAPart(rules, words, scene).filter((option) => !whole || !isProgress(option));
  return part.length > 0 ? perhaps([...part, ...optionsOf(whole).slice(0, 2)]) : whole;
}
