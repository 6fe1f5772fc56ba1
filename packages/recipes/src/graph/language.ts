import type { Prose } from "./prose.ts";
import { FOODS } from "./tables/foods.ts";
import { VERBS } from "./tables/verbs.ts";
import { setOf, singular, wordsOf } from "./words.ts";

/** Words that are common in English recipes, and rare in those of its neighbours. */
const COMMON = setOf(`the and with until then into it them of to for your you or from over about is are when
  hour hours well together all up at this that if bowl pan everything`);
const SAMPLE_CHARACTERS = 4000;

/** Judged by the words, since sites often declare the language of their template. A declared one raises the bar. */
export function isEnglish({ instructions, language }: Prose): boolean {
  const words = wordsOf(instructions.join(" ").slice(0, SAMPLE_CHARACTERS)).filter(
    (word) => /^\p{L}{2}/u.test(word) && !/^min(ute)?s?$/.test(word),
  );
  const known = words.filter((word) => COMMON.has(word) || VERBS.has(word) || FOODS.has(singular(word)));
  const isDeclaredOther = !!language && !/^en/i.test(language);
  return known.length >= words.length * (isDeclaredOther ? 0.3 : 0.2);
}
