import type { RecipeStep } from "../recipe.ts";
import { hintedSeconds, timingOf } from "./duration.ts";
import type { Prose } from "./prose.ts";
import { sentencesOf } from "./sentences.ts";
import { ovenCelsiusIn } from "./temperature.ts";
import { spaced } from "./words.ts";

const SENTENCE_SECONDS = 90;
const LONGEST_UNTIMED_SECONDS = 600;
const LONGEST_SECONDS = 7 * 86_400;
/** A stated time this long is taken for a wait. */
const WAIT_SECONDS = 600;
const OVEN = /\b(oven|\w*ofen|four|horno|forno|ugn\w*|ovn\w*|piekarnik\w*|\w*backen|enfourne\w*|horne\w+|inforna\w*)\b/;

/** One step to a paragraph, each after the last, with only what figures can tell. */
export function stepsInOrder({ instructions, hints, title }: Prose): RecipeStep[] {
  const written = instructions
    .map((text, instruction) => ({ text: text.trim(), instruction }))
    .filter(({ text }) => text);
  let dial: number | null = null;
  return (written.length > 0 ? written : [{ text: title, instruction: 0 }]).map(({ text, instruction }, at) => {
    const times = sentencesOf(text).map((sentence) => timingOf(sentence.map(({ word }) => word)).seconds ?? 0);
    const stated = hintedSeconds(hints?.[instruction]) || times.reduce((sum, seconds) => sum + seconds, 0);
    const work = Math.min(LONGEST_UNTIMED_SECONDS, times.filter((seconds) => seconds === 0).length * SENTENCE_SECONDS);
    const seconds = Math.min(LONGEST_SECONDS, stated + work) || SENTENCE_SECONDS;
    const words = spaced(text);
    const namesOven = OVEN.test(words);
    if (namesOven) dial = ovenCelsiusIn(words, false) ?? dial;
    return {
      id: `step-${at + 1}`,
      text,
      seconds,
      handsOnSeconds: stated >= WAIT_SECONDS ? Math.max(work, SENTENCE_SECONDS) : seconds,
      uses: [],
      after: at > 0 ? [{ step: `step-${at}` }] : [],
      ...(dial && namesOven && stated > 0 ? { ovenCelsius: dial, heat: "bake" as const } : {}),
      instruction,
      guessed: [...(stated > 0 ? [] : ["duration" as const]), "attention", "equipment", "order"],
    };
  });
}
