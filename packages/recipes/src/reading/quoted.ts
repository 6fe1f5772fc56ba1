import { withoutAbsent } from "../complete.ts";
import type { Recipe } from "../recipe.ts";
import type { Fault } from "./fault.ts";
import type { Answer, ReadStep } from "./shape.ts";
import type { Sentence } from "./task.ts";

type Given = Answer["steps"][number];

/** A sentence, or the part of one that a step takes. */
export interface Piece extends Sentence {
  sentence: number;
}

export interface Quoted {
  steps: ReadStep[];
  /** Of each step. */
  pieces: Piece[][];
}

const LEFT_ALONE = /^(oven|simmer|boil|microwave|slow cooker|under pressure|air fryer|rice cooker)$/;
/** Longer than this, off the heat, is a wait unless the model says otherwise. */
const LONGEST_HANDWORK_MINUTES = 15;

const MOST_STEPS_OF_A_SENTENCE = 8;

const ascending = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** Where the numbers of an answer do not fit the recipe. */
export function strayNumbers({ steps }: Answer, sentences: Sentence[], { ingredients }: Recipe): Fault[] {
  const uses = new Map<number, number>();
  for (const [step, given] of steps.entries()) {
    for (const sentence of new Set(given.sentences)) {
      uses.set(sentence, (uses.get(sentence) ?? 0) + 1);
      if ((uses.get(sentence) ?? 0) > MOST_STEPS_OF_A_SENTENCE) return [{ why: "overused", step, sentence }];
    }
  }
  return steps.flatMap((given, step): Fault[] => {
    const lines = [...(given.lines ?? []), ...(given.parts ?? []).map(({ line }) => line)];
    const unknown = [...given.sentences, ...(given.after ?? [])].find((number) => !sentences[number - 1]);
    const paragraphs = new Set(given.sentences.map((number) => sentences[number - 1]?.instruction));
    const later = given.after?.find(
      (number) =>
        !given.sentences.includes(number) && holderOf(steps, number, step) < 0 && holderOf(steps, number) > step,
    );
    const line = lines.find((number) => !ingredients[number - 1]);
    if (unknown !== undefined) return [{ why: "noSuchSentence", step, sentence: unknown }];
    return [
      ...(paragraphs.size === 1 ? [] : [{ why: "notOneParagraph", step } as const]),
      ...(later === undefined ? [] : [{ why: "followsLater", step, sentence: later } as const]),
      ...(line === undefined ? [] : [{ why: "noSuchLine", step, line } as const]),
    ];
  });
}

function holderOf(steps: Given[], sentence: number, before = steps.length): number {
  return steps.slice(0, before).findLastIndex(({ sentences }) => sentences.includes(sentence));
}

/** Where in that sentence a step begins. Words that are not in it cut nothing. */
function startIn({ text }: Sentence, number: number, { sentences, from }: Given): number {
  const words = Math.min(...sentences) === number ? from?.trim().toLowerCase() : undefined;
  return words ? Math.max(0, text.toLowerCase().indexOf(words)) : 0;
}

function piecesOf(given: Given, all: Given[], sentences: Sentence[]): Piece[] {
  return ascending(given.sentences).flatMap((number) => {
    const sentence = sentences[number - 1];
    if (!sentence) return [];
    const starts = all.filter((each) => each.sentences.includes(number)).map((each) => startIn(sentence, number, each));
    const own = startIn(sentence, number, given);
    const end = Math.min(...starts.filter((start) => start > own));
    // The first step of a sentence has its opening too, so that none of the author's words are lost.
    return { ...sentence, sentence: number, text: sentence.text.slice(own === Math.min(...starts) ? 0 : own, end) };
  });
}

function textOf(pieces: Piece[]): string {
  const words = pieces
    .map(({ text }) => text)
    .join("")
    .trim()
    .replace(/[,;]?(?: and| then| and then)?$/, "");
  return words.charAt(0).toUpperCase() + words.slice(1) || (pieces[0]?.text ?? "");
}

/** A line that is named whole gives what its parts leave, at the first step that names it so. */
function amountsOf(steps: Given[]): ReadStep["ingredients"][] {
  const inParts = new Map<number, number>();
  for (const { line, share } of steps.flatMap(({ parts }) => parts ?? []))
    inParts.set(line, (inParts.get(line) ?? 0) + share);
  const given = new Set<number>();
  return steps.map(({ lines = [], parts }) =>
    ascending([...lines, ...(parts ?? []).map(({ line }) => line)]).flatMap((line) => {
      const total = inParts.get(line) ?? 0;
      const part = parts?.find((each) => each.line === line);
      if (!part && given.has(line)) return [];
      if (!part) given.add(line);
      // Three thirds come as 0.33 each.
      const share =
        Math.round(1000 * (part ? part.share / (total > 0.95 ? total : 1) : total > 0.95 ? 0 : 1 - total)) / 1000;
      return share > 0 ? { ingredient: line - 1, ...(share < 1 ? { share } : {}) } : [];
    }),
  );
}

/** An answer's steps with the author's words in place of its numbers, which `strayNumbers` has passed. */
export function quoted({ steps: all }: Answer, sentences: Sentence[]): Quoted {
  const pieces = all.map((given) => piecesOf(given, all, sentences));
  const amounts = amountsOf(all);
  const steps = all.map((given, at): ReadStep => {
    const { minutes, heat, after } = given;
    // A sentence that is in no step, such as heating the oven, holds nothing up.
    const earlier = after?.map((number) => holderOf(all, number, at)) ?? [at - 1];
    return withoutAbsent({
      instruction: pieces[at]?.[0]?.instruction ?? 0,
      text: textOf(pieces[at] ?? []),
      minutes,
      heat: heat ?? undefined,
      celsius: (heat === "oven" && given.celsius) || undefined,
      attended: given.attended ?? (!LEFT_ALONE.test(heat ?? "") && minutes <= LONGEST_HANDWORK_MINUTES),
      after: ascending(earlier.filter((index) => index >= 0)),
      samePan: given.samePan || undefined,
      ingredients: amounts[at] ?? [],
      batches: given.batches && given.batches > 1 ? given.batches : undefined,
      ahead: given.ahead || undefined,
    });
  });
  return { steps, pieces };
}
