import { clausesOf, isProcess } from "./clauses.ts";
import { timingOf } from "./duration.ts";
import { sign } from "./sign.ts";
import { GERUNDS, VERBS, type Verb } from "./tables/verbs.ts";
import { setOf, singular, type Token, wordsOf } from "./words.ts";

const NAMES_A_PART = sign(": $; ^ for the; ^ to make the; ^ how to; ^ step # $");
const STOPS = setOf(". ! ? )");
const LONGEST_HEADING = 30;
const MOST_WORDS = 8;
/** How many paragraphs on a heading's words are looked for. */
const REACH = 5;

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(" ");
}

/** "Sear the steaks" heads paragraphs that say how; "Drain the pasta" that nothing takes up again is a step. */
function isTakenUp(verb: Verb, words: readonly string[], later: readonly string[]): boolean {
  const said = later.flatMap(wordsOf);
  const verbs = said.flatMap((word) => VERBS.get(word) ?? GERUNDS.get(word) ?? []);
  const nouns = new Set(said.map(singular));
  const isAlike = (each: Verb): boolean =>
    each.name === verb.name || each.kind === verb.kind || (verb.kind === "cook" && isProcess(each));
  const isDoneNext = later
    .slice(0, 2)
    .flatMap(wordsOf)
    .some((word) => (VERBS.get(word) ?? GERUNDS.get(word)) === verb);
  return (
    (isProcess(verb) || isDoneNext) &&
    verbs.some(isAlike) &&
    (words.length === 1 || nouns.has(singular(words.at(-1) ?? "")))
  );
}

/** Written In Capitals, where its neighbour is not. */
function isSetOff(paragraph: string, next: string): boolean {
  const isCapitalised = (text: string): boolean => !/(?:^|\s)\p{Ll}\p{L}{3}/u.test(text);
  return isCapitalised(paragraph) && !isCapitalised(next);
}

/** Whether a paragraph of one sentence only names what follows. */
export function isHeading(tokens: readonly Token[], paragraphs: readonly string[], at: number): boolean {
  const [text, words] = [textOf(tokens), tokens.map(({ word }) => word)];
  if (tokens.length > MOST_WORDS) return false;
  const { verb } = clausesOf(tokens)[0] ?? {};
  if (
    verb &&
    !/^(instructions|directions|method)$/.test(words.at(-1) ?? "") &&
    (timingOf(words).seconds || /\d (°|deg)/.test(text))
  )
    return false;
  if (NAMES_A_PART.test(text) && !words.includes(",")) return true;
  if (STOPS.has(words.at(-1) ?? "")) return false;
  if (verb?.kind === "make" || verb?.name === "prep") return tokens.length <= 5;
  if (!verb || timingOf(words).seconds || GERUNDS.has(words[0] ?? ""))
    return tokens.length <= 4 || isSetOff(paragraphs[at] ?? "", paragraphs[at + 1] ?? "");
  // A command is a heading where it stands out from its neighbours, which are longer and end in a full stop.
  const later = paragraphs.slice(at + 1, at + 1 + REACH).filter((each) => each.trim());
  const next = later.find((each) => each.length > Math.max(text.length, LONGEST_HEADING));
  const standsOut = STOPS.has(next?.trim().slice(-1) ?? "");
  const isTitle = tokens.length > 1 && isSetOff(paragraphs[at] ?? "", next ?? "");
  return standsOut && !/ \d/.test(text) && (isTitle || isTakenUp(verb, words, later));
}

/** How many tokens a label such as "Make the sauce:" or "(For the oven)" takes at the start of a sentence. */
export function labelLength(tokens: readonly Token[]): number {
  const opens = tokens[0]?.word === "(" && tokens[1]?.word === "for";
  const isDash = ({ word, from }: Token, at: number): boolean =>
    word === "-" && at < 6 && from > (tokens[at - 1]?.to ?? from) && !/^\d/.test(tokens[at + 1]?.word ?? "");
  const end = tokens
    .slice(0, 11)
    .findIndex((token, at) => token.word === (opens ? ")" : ":") || token.word === "•" || isDash(token, at));
  if (end < 1 || (end < tokens.length - 1 && !clausesOf(tokens.slice(end + 1))[0]?.verb)) return 0;
  const hasFigure = /\d/.test(
    textOf(tokens.slice(0, end))
      .replace(/^(step )?\d+ /, "")
      .replace(/^step \d+/, ""),
  );
  return hasFigure ? 0 : end + 1;
}
