import type { ScaledStep } from "@potwatch/events";
import { remember } from "@potwatch/food";

const WORDS = { least: 3, comfortable: 7, most: 11 };
const MOST_CHARACTERS = 90;
const PREPOSITION = /^(?:in|into|on|onto|with|over|for|to|at|from|under|through)$/i;
/** What follows a verb, and seldom a noun in a list: "and cut them", ", pat it". */
const OBJECT = /^(?:the|it|them|a|an|its|their|each|any|everything|off|well)$/i;

/** Tells when, and not what. */
const LEAD_IN = /^(?:meanwhile|in the meantime|(?:while|whilst|once|when) [^,.]{1,60}), (?:and )?(\p{Ll})/iu;

/** Which batch a step is, events hold only in its text, as `dish/scale.ts` writes it. Nothing else reads it there. */
export function storedBatch(text: string): { mark: string; number?: string } {
  const [mark = "", number] = / \(Batch (\d+) of \d+\.\)$/.exec(text.slice(-30)) ?? [];
  return { mark, number };
}

const labelOfText = remember(opening);

/** The opening words of a step, enough to know it by. */
export function labelOf(step: Pick<ScaledStep, "text">): string {
  return labelOfText(step.text);
}

function opening(text: string): string {
  const batch = storedBatch(text);
  const start = text
    .slice(0, Math.min(400, text.length - batch.mark.length))
    .trim()
    .replace(LEAD_IN, (_, first: string) => first.toUpperCase());
  const [sentence = start] = start.split(/(?<=\p{L}{2}|\d|\))[.!?;:](?:\s|$)/u);
  const [clause = sentence] = sentence.split(
    /(?<=\S\s+\S+\s+\S+),?\s(?:(?:or |just )?until|so that|and then|then|while)\s/,
  );
  const letters = [...shortened(clause.split(/\s+/)).replace(/[,.]$/, "")];
  const words = letters.length > MOST_CHARACTERS ? `${letters.slice(0, MOST_CHARACTERS).join("")}…` : letters.join("");
  return batch.number ? `${words}, batch ${batch.number}` : words;
}

/** Ends where the next action begins, or failing that before a preposition, so that what is left still reads. */
function shortened(words: string[]): string {
  if (words.length <= WORDS.comfortable) return words.join(" ");
  const ends = Array.from(
    { length: Math.min(WORDS.most, words.length - 1) - WORDS.least + 1 },
    (_, at) => WORDS.least + at,
  );
  const beginsAction = (at: number): boolean => {
    const verb = words[at] === "and" ? at + 1 : at;
    const follows = verb > at || words[at - 1]?.endsWith(",") === true;
    const isAside = at <= WORDS.least && /^(?:off|in|on|with|when|once|after|if)$/i.test(words[0] ?? "");
    return (
      follows && !isAside && (OBJECT.test(words[verb + 1]?.replace(/,$/, "") ?? "") || /ing,?$/.test(words[verb] ?? ""))
    );
  };
  const whole = words.length <= WORDS.most ? words.length : undefined;
  const end =
    ends.find(beginsAction) ??
    whole ??
    ends.findLast((at) => PREPOSITION.test(words[at] ?? "") && !words[at - 2]?.endsWith(","));
  return end === undefined
    ? `${words.slice(0, WORDS.comfortable).join(" ").replace(/,$/, "")}…`
    : words.slice(0, end).join(" ");
}
