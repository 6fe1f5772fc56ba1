import { convertAmount, parseIngredient } from "@potwatch/food";
import type { Change, Doubt } from "../check/doubt.ts";
import { readDuration } from "../readers/duration.ts";

const LONGEST_SECONDS = 14 * 86_400;
const OVEN_CELSIUS = { least: 30, most: 550 };
/** A dial that shows more than this, with no scale named, is in Fahrenheit. */
const HOTTEST_DIAL_CELSIUS = 260;
const JOINT_GRAMS = { least: 50, most: 100_000 };

const DEGREES = /^(\d{2,4}) ?(?:[°º]|degrees?)? ?(c|celsius|f|fahrenheit)?$/;
const WEIGHT = /\d[\d.,/ ¼-¾]*\p{L}+/gu;

interface OwnAnswer {
  example: string;
  /** Undefined for words that give no likely value. */
  read(words: string, step: string): Change | undefined;
}

function timeIn(words: string, step: string): Change | undefined {
  const seconds = /^[-−]/.test(words) ? null : readDuration(words);
  return seconds && seconds <= LONGEST_SECONDS ? { step, set: { seconds, secondsPerKg: null } } : undefined;
}

function ovenIn(words: string, step: string): Change | undefined {
  const [, figures, scale] = DEGREES.exec(words) ?? [];
  const degrees = Number(figures);
  const isFahrenheit = scale ? scale.startsWith("f") : degrees > HOTTEST_DIAL_CELSIUS;
  const ovenCelsius = isFahrenheit ? Math.round((degrees - 32) / 9) * 5 : degrees;
  const isLikely = ovenCelsius >= OVEN_CELSIUS.least && ovenCelsius <= OVEN_CELSIUS.most;
  return isLikely ? { step, set: { ovenCelsius } } : undefined;
}

function weightIn(words: string): Change | undefined {
  const parts = (/^[-−]/.test(words) ? [] : (words.match(WEIGHT) ?? [])).map((part) => {
    const { quantity, unit } = parseIngredient(`${part} meat`);
    return (quantity && convertAmount({ quantity, unit }, "gram")) ?? Number.NaN;
  });
  const weightGrams = Math.round(parts.reduce((sum, grams) => sum + grams, 0));
  return weightGrams >= JOINT_GRAMS.least && weightGrams <= JOINT_GRAMS.most ? { weightGrams } : undefined;
}

/** The doubts that a cook can answer with a value that was not offered. The words are in lower case. */
export const OWN_ANSWERS: Partial<Record<Doubt["kind"], OwnAnswer>> = {
  time: { example: "2 h 30", read: timeIn },
  oven: { example: "190 C", read: ovenIn },
  weight: { example: "5.5 kg", read: weightIn },
};
