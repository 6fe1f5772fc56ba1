import { type Timing, timingOf } from "../graph/duration.ts";
import type { Prose } from "../graph/prose.ts";
import { ovenCelsiusIn } from "../graph/temperature.ts";
import { spaced, wordsOf } from "../graph/words.ts";
import { glossOf, timingIn } from "../languages/figures.ts";
import { foreignLanguageOf } from "../languages/index.ts";
import { vocabularyOf } from "../languages/vocabulary.ts";

/** The least and the most seconds that some words can mean. */
export type Span = [least: number, most: number];

/** The times and temperatures in a recipe's words, whatever their language. */
export interface Figures {
  isEnglish: boolean;
  timing(text: string): Timing;
  /** One for each time that the words give. "A few minutes" is none. */
  spans(text: string): Span[];
}

const RANGE = /(\d[\d.,/]*(?: \d\/\d)?) (?:-|~|to|or) (\d[\d.,/]*(?: \d\/\d)?)/g;
const BETWEEN_TIMES = / (?:[,;.()]|then|or|but|and(?! a half| \d)) /;
const VAGUE = /\b(few|several|couple)\b/;
const DEGREES = /(?<![\d.,/])(\d{2,3})(?: [-/] (\d{2,3}))? (?:°|o [cf]\b|[cf]\b|deg|gra[ad]|градус|度|derece|stop)/g;
const FAN = /\b(fan|convection|umluft|heissluft|tournante|ventil|hetelucht|varmluft)/;
const FAN_BONUS_CELSIUS = 20;

export function figuresOf(prose: Prose): Figures {
  const language = foreignLanguageOf(prose);
  const glossed = (text: string): string[] =>
    language ? glossOf(wordsOf(text), vocabularyOf(language)) : wordsOf(text);
  const timing = (words: string[]): Timing => (language ? timingIn(words) : timingOf(words));
  return {
    isEnglish: !language,
    timing: (text) => timing(glossed(text)),
    spans(text) {
      const words = glossed(text).filter(Boolean).join(" ");
      const at = (end: string): number[] =>
        words
          .replace(RANGE, end)
          .split(BETWEEN_TIMES)
          .map((clause) => (VAGUE.test(clause) ? 0 : (timing(clause.split(" ")).seconds ?? 0)));
      const most = at("$2");
      return at("$1").flatMap((least, clause): Span[] => (least ? [[least, Math.max(least, most[clause] ?? 0)]] : []));
    },
  };
}

/** Every setting of a conventional oven that the words can mean, on either scale. */
export function settingsIn(text: string): number[] {
  const words = spaced(text);
  const degrees = [...words.matchAll(DEGREES)].flatMap((match) => match.slice(1).filter(Boolean).map(Number));
  const celsius = degrees.flatMap((each) => (each < 200 ? each : [each, Math.round((each - 32) / 9) * 5]));
  return [
    ...[true, false].flatMap((prefersFahrenheit) => ovenCelsiusIn(words, prefersFahrenheit) ?? []),
    ...celsius,
    ...(FAN.test(words) ? celsius.map((each) => each + FAN_BONUS_CELSIUS) : []),
  ].filter((each) => each >= 50 && each <= 300);
}
