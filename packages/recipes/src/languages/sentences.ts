import { bracketed, sentencesOf } from "../graph/sentences.ts";
import type { Token } from "../graph/words.ts";
import { glossOf } from "./figures.ts";
import { HANDWORK, PLACES, type Sense, WAITS } from "./language.ts";
import { bare, type Found } from "./phrases.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Sentence {
  tokens: Token[];
  gloss: string[];
  /** Less the verbs and places that it only mentions. */
  senses: Found<Sense>[];
}

const LONGEST_SENTENCE = 300;
/** How many words "not" and "or" reach over. */
const REACH = { not: 2, or: 3 };

export function isVerb(sense: Sense): boolean {
  return sense in WAITS || sense in HANDWORK || sense === "preheat" || sense === "leave";
}

function isPlace(sense: Sense): boolean {
  return sense === "pan" || PLACES.some((place) => place === sense);
}

/** "20 Min. backen" and "th. 6" are cut by the rules of English, and joined again here. */
function wholeSentences(paragraph: string, { marks }: Vocabulary): Token[][] {
  const sentences: Token[][] = [];
  const hasCapitals = /\p{Lu}/u.test(paragraph);
  for (const tokens of sentencesOf(paragraph).map(bare)) {
    const last = sentences.at(-1) ?? [];
    const ending = last.slice(-3, -1).map(({ word }) => word);
    const next = paragraph.charAt(tokens[0]?.from ?? 0);
    const runsOn =
      (hasCapitals ? /[\p{Ll}(,/|]/u.test(next) : /^(min|std|sek)$/.test(ending.at(-1) ?? "")) ||
      marks(ending).some(({ meaning, at, length }) => meaning === "abbreviation" && at + length === ending.length);
    if (runsOn && /^[.)]$/.test(last.at(-1)?.word ?? "") && last.length < LONGEST_SENTENCE) last.push(...tokens);
    else if (tokens.length > 0) sentences.push(tokens);
  }
  return sentences;
}

function meant(words: readonly string[], gloss: readonly string[], found: Found<Sense>[]): Found<Sense>[] {
  const inside = bracketed(words);
  const ends: Partial<Record<Sense, number>> = {};
  const reaches = (sense: "not" | "or", at: number): boolean => at - (ends[sense] ?? -Infinity) < REACH[sense];
  let describesTo = -1;
  return found.filter(({ meaning, at, length }) => {
    const isRange =
      /^\d/.test(words[at + length] ?? "") || gloss[at] === "" || /^(minutes|hours)$/.test(gloss[at + 2] ?? "");
    if ((meaning === "until" || meaning === "when") && !isRange) {
      const comma = words.indexOf(",", at);
      describesTo = comma < 0 ? words.length : comma;
    }
    if (meaning === "and") describesTo = -1;
    if ((meaning === "not" || meaning === "or") && !isRange) ends[meaning] = at + length;
    if (isVerb(meaning)) return !inside[at] && at > describesTo && !reaches("not", at) && !reaches("or", at);
    if (isPlace(meaning)) return !inside[at] && !reaches("or", at);
    return meaning !== "and" || !inside[at];
  });
}

export function sentencesIn(paragraph: string, vocabulary: Vocabulary): Sentence[] {
  return wholeSentences(paragraph, vocabulary).map((tokens) => {
    const words = tokens.map(({ word }) => word);
    const gloss = glossOf(words, vocabulary);
    return { tokens, gloss, senses: meant(words, gloss, vocabulary.senses(words)) };
  });
}
