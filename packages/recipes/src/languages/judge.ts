import type { Prose } from "../graph/prose.ts";
import { tokensOf, wordsOf } from "../graph/words.ts";
import type { Language } from "./language.ts";
import { bare } from "./phrases.ts";
import { ENGLISH_WORDS } from "./tables/english.ts";
import { LANGUAGES, UNKNOWN } from "./tables/index.ts";
import { vocabularyOf } from "./vocabulary.ts";

const SAMPLE_CHARACTERS = 4000;
const LEAST_ENGLISH = 0.15;
/** Less of the words than this are what any two languages of Europe share. */
const LEAST_KNOWN = 0.25;
/** So few plain words may be English that the list does not have. */
const TOO_FEW_TO_TELL = 6;
const COMMON = [...LANGUAGES, UNKNOWN].map((language) => ({ language, common: new Set(wordsOf(language.common)) }));

function knownIn(words: readonly string[], language: Language): number {
  const { common, senses, figures } = vocabularyOf(language);
  const listed = new Set([...senses(words), ...figures(words)].map(({ at }) => at));
  return words.filter((word, at) => common.has(word) || listed.has(at)).length;
}

/**
 * The method's language, or null for English. It is judged by the words, since sites often declare the language of
 * their template. A declared one only raises the bar for English.
 */
export function foreignLanguageOf({ instructions, language: declared }: Prose): Language | null {
  const sample = instructions.join(" ").slice(0, SAMPLE_CHARACTERS);
  const words = bare(tokensOf(sample))
    .map(({ word }) => word)
    .filter((word) => /^\p{L}/u.test(word) && !/^(min(ute)?s?|[cfg])$/.test(word));
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  const byCommon = COMMON.map(({ language, common }) => ({
    language,
    count: words.filter((word) => common.has(word)).length,
  })).sort((a, b) => b.count - a.count);
  if (english >= words.length * 2 * LEAST_ENGLISH && english > (byCommon[0]?.count ?? 0)) return null;

  const [best] = byCommon
    .filter(({ count }) => count * 2 >= (byCommon[0]?.count ?? 0))
    .map(({ language }) => ({ language, known: knownIn(words, language) }))
    .sort((a, b) => b.known - a.known);
  if (best && best.known > english && best.known >= words.length * LEAST_KNOWN) {
    const isNeighbour = byCommon.some(({ language, count }) => language === UNKNOWN && count > words.length * 0.04);
    return isNeighbour ? UNKNOWN : best.language;
  }
  if (declared && !/^en/i.test(declared)) return UNKNOWN;
  const isTooShort = words.length < TOO_FEW_TO_TELL && !/(?![a-zA-Z])\p{L}/u.test(sample);
  return isTooShort || english >= words.length * LEAST_ENGLISH ? null : UNKNOWN;
}
