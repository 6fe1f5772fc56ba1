import { findFood } from "@potwatch/food";
import { capitalised } from "@potwatch/words";
import type { Cast } from "./roles.ts";
import { beginsWithVerb, endsSentence, wordCount } from "./wording.ts";

const TALK =
  /\b(?:i|you|your|we|it|its|this|that|these|is|are|was|from the|how|why|what|when|can|do|tips?|more|recipes|by)\b/i;
const NAMED_IN_TALK = [
  /\brecipe for (?:the |my |that |a )?([\p{L}'’& -]{3,50}?)(?= (?:that|which|you|I|we|from|as)\b|[^\p{L}'’& -]| - |$)/iu,
  /\b(?:my|the|that|our|your|\p{L}+['’]s(?<!here['’]s|it['’]s|that['’]s)) ((?:(?!the |my |that |me )[\p{L}'’&-]+ ){1,5})recipe\b/iu,
  /\b(?:here['’]?s|here is|how I (?:make|do)) (?:how I make )?(?:my|the|that|our) (?!one\b|recipe|thing|link)([\p{L}'’& -]{3,50}?)(?= (?:that|which|you|I|we|from|as)\b|[^\p{L}'’& -]| - |$)/iu,
];

/** What a title is held against. */
export interface Setting {
  /** The words of the recipe's list and method. */
  words: Set<string>;
  /** Of a page: how often each pair of words, and each whole line, stands in it. */
  counts?: Map<string, number>;
  /** What the page calls itself. */
  pageTitle?: string;
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

export const pairsIn = (text: string): string[] =>
  wordsIn(text).flatMap((word, at, all) => (at > 0 ? `${all[at - 1]} ${word}` : []));

/** The line above a list that is most like its title. Above 2 it is sure. */
export function bestTitle<Kind extends Cast & { beforeFact?: boolean }>(
  lead: Kind[],
  setting: Setting,
): { line: Kind; score: number } | undefined {
  const candidates = lead.filter(
    ({ opens, chatter, text, known }) => known === "title" || (!known && !opens && !chatter && /\p{L}{2}/u.test(text)),
  );
  let best: { line: Kind; score: number } | undefined;
  for (const [at, line] of candidates.entries()) {
    const place = setting.counts
      ? onPage(line, candidates.length - at, setting)
      : at === 0
        ? 2.5
        : line.heading
          ? 0
          : 1.5;
    const score =
      line.known === "title" ? 100 : asTitle(line, setting) + place + (line.beforeFact && !setting.counts ? 1 : 0);
    if (score > (best?.score ?? 0)) best = { line, score };
  }
  return best;
}

function asTitle(line: Cast, { words, counts }: Setting): number {
  const { text, heading, level } = line;
  const count = wordCount(text);
  const marked = level === 1 ? 5 : heading ? (counts ? 1 : 2.2) : 0;
  const sentence = endsSentence(text) ? (count > 6 || (beginsWithVerb(text) && text.endsWith(".")) ? 4 : 1) : 0;
  const shared = Math.min(wordsIn(text).filter((word) => word.length > 3 && words.has(word)).length, 2) * 0.6;
  const faults = [
    count > 16 && 2,
    count > 22 && 5,
    line.step <= -4 && 5,
    line.role !== "outside" && 2,
    TALK.test(text) && 1.4,
    /^for the /i.test(text) && 7,
    line.measured && 1.5,
    line.listed && !heading && 2,
  ];
  return marked + shared - sentence - faults.reduce<number>((sum, fault) => sum + (fault || 0), 0);
}

/** A page says its title more than once, talks of it throughout, and sets it on the card just above the list. */
function onPage({ text }: Cast, linesAbove: number, { words: dish, counts, pageTitle = "" }: Setting): number {
  const words = wordsIn(text).filter((word) => !/^(?:the|and|with|for|recipes?)$/.test(word));
  if (words.length === 0 || /\d ?(?:min|hour|serving)|^[^:]{1,20}: /i.test(text) !== /^\d+.min/i.test(text)) return -9;
  const often = pairsIn(text).map((pair) => Math.min(Math.log2(counts?.get(pair) ?? 1), 3));
  const topical = often.reduce((sum, each) => sum + each, 0) / Math.max(often.length, 2);
  const own = new Set(wordsIn(pageTitle));
  const inPageTitle = words.every((word) => own.has(word)) ? Math.min(words.length, 3) : 0;
  const repeated = (counts?.get(`\n${text.toLowerCase()}`) ?? 0) > 1 ? 1.5 : 0;
  const ofFood =
    Math.min(words.filter((word) => findFood(word)).length, 2) + (words.some((word) => dish.has(word)) ? 1 : 0);
  const isLabel = text.endsWith(":") || /[|»›>]/.test(text) || words.length === 1;
  return (
    topical + inPageTitle + repeated + ofFood + 2 - Math.min(Math.max(linesAbove - 8, 0) / 6, 2) - (isLabel ? 2 : 0)
  );
}

/** "Here's my banana bread recipe!" gives "Banana bread". */
export function titleInTalk(texts: string[]): string | undefined {
  const name = texts.flatMap((text) =>
    NAMED_IN_TALK.flatMap((form) => form.exec(text.slice(0, 300))?.[1]?.trim() ?? []),
  )[0];
  return name && capitalised(name);
}
