import { setOf, type Token, tokensOf } from "./words.ts";

const STOPS = setOf(". ! ?");
const CLOSERS = setOf(`. ! ? ) " ” ’ ' *`);
const ABBREVIATIONS = setOf("approx appx tsp tbsp tbs tbl oz lb lbs pkg qt pt vs e i g no st deg ca");
/** After these a full stop ends the sentence unless the next word carries it on: "10 min. or until". */
const UNITS = setOf("min mins hr hrs sec secs f c in");
const CARRY_ON = setOf("or until per on and at for more longer each , (");
const RUNS_ON = setOf(", and or until with");
const BULLET = /^\s*(?:[*+–—-]\s|[•·▢□◦‣●▪]|(?:step\s?)?\d{1,3}[.):](?!\d))/i;
const LONGEST_BRACKET = 60;
/** Text without full stops is cut here, so that no later pattern meets a long input. */
const LONGEST_SENTENCE = 150;

/** For each token, whether it stands between brackets that close soon enough to be meant. */
export function bracketed(words: readonly string[]): boolean[] {
  const inside = words.map(() => false);
  let opened = -1;
  words.forEach((word, at) => {
    if (word === "(" && (opened < 0 || at - opened > LONGEST_BRACKET)) opened = at;
    if (word !== ")" || opened < 0) return;
    if (at - opened <= LONGEST_BRACKET) inside.fill(true, opened, at + 1);
    opened = -1;
  });
  return inside;
}

function isStop(words: readonly string[], at: number): boolean {
  if (!STOPS.has(words[at] ?? "")) return false;
  if (words[at] !== ".") return true;
  const before = words[at - 1] ?? "";
  return !ABBREVIATIONS.has(before) && !(UNITS.has(before) && CARRY_ON.has(words[at + 1] ?? ""));
}

/** The full stops of "1 hr. 20 min." and "50 min. to 1 hr." stand inside one length of time. */
function isWithinTime(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.word !== ".") return false;
  const around = tokens.slice(Math.max(0, at - 1), at + 6).map(({ word }) => word);
  return /^(h|hrs?|mins?) \. ((to|-|and|,) )?\d\S* (\S+ )?(m|h|mins?|minutes?|hrs?|hours?|secs?|seconds)\b/.test(
    around.join(" "),
  );
}

/** Letter case plays no part, so that a recipe in capitals reads the same. */
export function sentencesOf(paragraph: string): Token[][] {
  const bullet = BULLET.exec(paragraph)?.[0].length ?? 0;
  const tokens = tokensOf(paragraph).filter((token, at, all) => token.from >= bullet && !isWithinTime(all, at));
  const words = tokens.map(({ word }) => word);
  const inside = bracketed(words);
  const sentences: Token[][] = [];
  let start = 0;
  let stopped = false;
  words.forEach((word, at) => {
    const closesSentence =
      word === ")" && ((words[start] === "(" && words[start + 1] !== "for") || STOPS.has(words[at - 1] ?? ""));
    stopped ||= (!inside[at] && isStop(words, at)) || (closesSentence && !RUNS_ON.has(words[at + 1] ?? ""));
    const trails = CLOSERS.has(words[at + 1] ?? "") && tokens[at + 1]?.from === tokens[at]?.to;
    if ((stopped && !trails) || at - start >= LONGEST_SENTENCE || at === words.length - 1) {
      sentences.push(tokens.slice(start, at + 1));
      start = at + 1;
      stopped = false;
    }
  });
  return sentences;
}
