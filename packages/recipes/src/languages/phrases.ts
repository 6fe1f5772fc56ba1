import { listOf, type Token, wordsOf } from "../graph/words.ts";
import type { Language, Phrases } from "./language.ts";

/** A phrase found in a sentence: `length` words from `at`, not counting a particle that stands apart. */
export interface Found<Meaning> {
  meaning: Meaning;
  at: number;
  length: number;
}

interface Slot {
  forms: ReadonlySet<string>;
  compounds: readonly string[];
  /** Other words may stand before it. */
  apart: boolean;
}

interface Entry<Meaning> {
  meaning: Meaning;
  slots: Slot[];
}

export type Finder<Meaning> = (words: readonly string[]) => Found<Meaning>[];

const LONGEST_GAP = 12;
const ELIDED = /^(?:[dlns]|qu|un|(?:de|a|ne|su|da)ll)'/;

/** Without hyphens inside words, marks of emphasis, and the article of "l'oignon". */
export function bare(tokens: readonly Token[]): Token[] {
  const isLetters = (at: number): boolean => /^\p{L}/u.test(tokens[at]?.word ?? "");
  return tokens
    .filter(({ word, from }, at) => word !== "*" && !(word === "-" && tokens[at - 1]?.to === from && isLetters(at + 1)))
    .map((token) => ({ ...token, word: token.word.replace(ELIDED, "") }));
}

function slotOf(written: string, apart: boolean, { endings = "", particles = "" }: Language): Slot {
  const forms = written.split("/").flatMap((choice) => {
    const stem = choice
      .replace(/[^~*]+/, (letters) => wordsOf(letters).join("").replace(ELIDED, ""))
      .replaceAll("~", "");
    const fronts = choice.startsWith("~") ? ["", ...wordsOf(particles)] : [""];
    const backs = choice.endsWith("~") ? listOf(endings).map((ending) => ending.replace("-", "")) : [""];
    return fronts.flatMap((front) => backs.map((back) => front + stem + back));
  });
  return { forms: new Set(forms), compounds: forms.filter((form) => form.includes("*")), apart };
}

function fits({ forms, compounds }: Slot, word = ""): boolean {
  return (
    forms.has(word) ||
    compounds.some((form) => (form.startsWith("*") ? word.endsWith(form.slice(1)) : word.startsWith(form.slice(0, -1))))
  );
}

/** The words that the slots after the first stand on, or null. */
function restAt(slots: readonly Slot[], words: readonly string[], start: number): number[] | null {
  const taken = [start];
  for (const slot of slots.slice(1)) {
    const from = (taken.at(-1) ?? start) + 1;
    const reach = words.slice(from, from + (slot.apart ? LONGEST_GAP : 1));
    const offset = reach.findIndex((word) => fits(slot, word));
    if (offset < 0 || reach.slice(0, offset).includes(",")) return null;
    taken.push(from + offset);
  }
  return taken;
}

/** Finds a table's phrases from left to right. One that is listed under two meanings has both. */
export function finderOf<Meaning extends string>(
  table: Partial<Record<Meaning, Phrases>>,
  language: Language,
): Finder<Meaning> {
  const entries = (Object.entries(table) as [Meaning, Phrases][]).flatMap(([meaning, phrases]) =>
    phrases.split(",").map((phrase): Entry<Meaning> => {
      const slots = listOf(phrase).flatMap((word, at, all) =>
        word === "…" ? [] : [slotOf(word, all[at - 1] === "…", language)],
      );
      return { meaning, slots };
    }),
  );
  const byWord = new Map<string, Entry<Meaning>[]>();
  for (const entry of entries) {
    for (const form of entry.slots[0]?.forms ?? []) byWord.set(form, [...(byWord.get(form) ?? []), entry]);
  }
  const compounds = entries.filter(({ slots }) => slots[0]?.compounds.length);

  return (words) => {
    const found: Found<Meaning>[] = [];
    const used = new Set<number>();
    words.forEach((word, at) => {
      if (used.has(at)) return;
      const matching = (candidates: Entry<Meaning>[]) =>
        candidates.flatMap(({ meaning, slots }) => {
          const taken = slots[0] && fits(slots[0], word) ? restAt(slots, words, at) : null;
          return taken ? [{ meaning, taken }] : [];
        });
      const exact = matching(byWord.get(word) ?? []);
      const matches = exact.length > 0 ? exact : matching(compounds);
      const longest = Math.max(...matches.map(({ taken }) => taken.length));
      for (const { meaning, taken } of matches.filter((match) => match.taken.length === longest)) {
        if (found.at(-1)?.at === at && found.at(-1)?.meaning === meaning) continue;
        found.push({ meaning, at, length: taken.filter((index, nth) => index === at + nth).length });
        for (const index of taken) used.add(index);
      }
    });
    return found;
  };
}
