import type { Sense } from "./language.ts";
import { isVerb, type Sentence, sentencesIn } from "./sentences.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Method {
  /** For each paragraph, the sentences that ask for something. */
  paragraphs: Sentence[][];
  notes: string[];
}

const LONGEST_HEADING = 14;

function has({ senses }: Sentence, sense: Sense): boolean {
  return senses.some(({ meaning }) => meaning === sense);
}

function opensWith({ senses, tokens }: Sentence, sense: Sense): boolean {
  const first = tokens.findIndex(({ word }) => /^\p{L}/u.test(word));
  return senses.some(({ meaning, at }) => meaning === sense && at === first);
}

function asksFor({ senses }: Sentence): boolean {
  return senses.some(({ meaning }) => isVerb(meaning));
}

function isClosed(paragraph = ""): boolean {
  return /[.!?;,)]\W*$/.test(paragraph);
}

/** A short line with no full stop above a longer one that has one. With a verb, it must be a habit or very short. */
function headingsIn(instructions: readonly string[], read: readonly Sentence[][]): boolean[] {
  const lone = read.map(([first, second]) =>
    !second && first && first.tokens.length <= LONGEST_HEADING ? first : null,
  );
  const standsAbove = instructions.map((text, at) => {
    const below = instructions[at + 1] ?? "";
    return !!lone[at] && !isClosed(text) && !/\d/.test(text) && isClosed(below) && below.length > text.length * 1.5;
  });
  const isHabit = standsAbove.filter(Boolean).length >= Math.max(2, instructions.length / 4);
  const closesMost = instructions.filter(isClosed).length > instructions.length * 0.6;
  return lone.map((sentence, at) => {
    if (!sentence) return false;
    if (standsAbove[at] && (isHabit || !asksFor(sentence) || (closesMost && sentence.tokens.length < 4))) return true;
    const text = instructions[at]?.trim() ?? "";
    if (text.endsWith(":") && !/\d/.test(text)) return sentence.tokens.length < 6 || !asksFor(sentence);
    return opensWith(sentence, "heading") && !isClosed(text) && (sentence.tokens.length < 6 || !asksFor(sentence));
  });
}

/** Sets headings, farewells, tips and storage apart from the instructions. */
export function methodOf(instructions: readonly string[], vocabulary: Vocabulary): Method {
  const read = instructions.map((paragraph) => sentencesIn(paragraph, vocabulary));
  if (!vocabulary.language.name) return { paragraphs: read, notes: [] };
  const headings = headingsIn(instructions, read);
  const notes: string[] = [];
  const paragraphs = read.map((sentences, at) => {
    if (headings[at]) return [];
    let isTip = !!headings[at - 1] && !!read[at - 1]?.some((heading) => opensWith(heading, "tip"));
    const noted: string[] = [];
    const kept = sentences.filter((sentence) => {
      const { tokens } = sentence;
      const opensTip = opensWith(sentence, "tip");
      isTip ||= opensTip && tokens.slice(0, 4).some(({ word }) => word === ":");
      const isNote = isTip || opensTip || has(sentence, "storage");
      if (isNote) noted.push(instructions[at]?.slice(tokens[0]?.from, tokens.at(-1)?.to) ?? "");
      const isChatter = (has(sentence, "farewell") || tokens.at(-1)?.word === "?") && !asksFor(sentence);
      return !isNote && !isChatter && tokens.some(({ word }) => /^\p{L}/u.test(word));
    });
    if (noted.length > 0) notes.push(noted.join(" "));
    return kept;
  });
  return { paragraphs, notes };
}
