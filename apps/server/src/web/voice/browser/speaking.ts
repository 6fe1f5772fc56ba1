import { LANGUAGE } from "./listening.ts";

/** Some browsers never say that they have finished. */
const LONGEST_MS_PER_CHARACTER = 120;
const LONGEST_START_MS = 2000;

export const canSpeak = "speechSynthesis" in window;

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** A sentence at a time, because Chrome cuts a long utterance short. */
export function speak(text: string): Promise<void> {
  hush();
  return new Promise((finished) => {
    const sentences = new Intl.Segmenter(LANGUAGE, { granularity: "sentence" }).segment(text);
    const utterances = [...sentences].map(({ segment }) => new SpeechSynthesisUtterance(segment.trim()));
    for (const utterance of utterances) {
      utterance.lang = LANGUAGE;
      utterance.onerror = () => finished();
      if (utterance === utterances.at(-1)) utterance.onend = () => finished();
      speechSynthesis.speak(utterance);
    }
    setTimeout(finished, LONGEST_START_MS + text.length * LONGEST_MS_PER_CHARACTER);
  });
}
