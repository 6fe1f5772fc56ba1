import { type Timing, timingOf } from "../graph/duration.ts";
import { bracketed } from "../graph/sentences.ts";
import { ovenCelsiusIn } from "../graph/temperature.ts";
import type { Vocabulary } from "./vocabulary.ts";

const FAN_BONUS_CELSIUS = 20;
const CELSIUS_PER_THERMOSTAT = 30;
/** No food but sugar is cooked to this, and the oven is seldom set lower. */
const BOILING_CELSIUS = 100;
const SAME_EVERYWHERE = /^(?:\P{L}.*|min|mins|h|sec|[cfg]|kg|ml)$/u;

/** Word for word, the English of a sentence's times and temperatures, and `_` for every other word. */
export function glossOf(words: readonly string[], { language, figures }: Vocabulary): string[] {
  if (!language.name) return [...words];
  const gloss = words.map((word) => (SAME_EVERYWHERE.test(word) ? word : "_"));
  for (const { meaning, at, length } of figures(words)) gloss.fill("", at, at + length)[at] = meaning;
  return gloss;
}

function englishOf(gloss: readonly string[]): string[] {
  const words = gloss.flatMap((english) => (english === "" || english === "." ? [] : english.split(" ")));
  return words.flatMap((word, at) => {
    // "Een minuut of tien" is ten minutes.
    if (words[at - 1] === "minutes:") return [word, "minutes"];
    const isBareMinutes = /^(h|hours)$/.test(words[at - 1] ?? "") && /^[0-5]\d$/.test(word);
    return isBareMinutes && !/^(min|°|degrees)/.test(words[at + 1] ?? "") ? [word, "minutes"] : [word];
  });
}

/** A time in brackets is often that of another way to cook, so one outside them comes first. */
export function timingIn(gloss: readonly string[]): Timing {
  const inside = bracketed(gloss);
  const outside = timingOf(englishOf(gloss.filter((_, at) => !inside[at])));
  return outside.seconds || outside.secondsPerKg || !inside.includes(true) ? outside : timingOf(englishOf(gloss));
}

export interface Temperatures {
  /** The setting of a conventional oven, or of whatever else heats. */
  celsius?: number;
  targetCelsius?: number;
}

function readingsIn(gloss: readonly string[]): number[] {
  const words = englishOf(gloss).filter((word) => word !== ":" && word !== "about");
  return words.flatMap((word, at) => {
    const [before = "", unit = "", scale = ""] = [words[at - 1], words[at + 1], words[at + 2]];
    if (!/^\d{2,3}$/.test(word)) return [];
    if (unit === "f" || scale === "f" || Number(word) > 300) {
      return /^(°|degrees|f)$/.test(unit) ? (ovenCelsiusIn(`${word} ° f`, true) ?? []) : [];
    }
    const isMarked = /^(°|degrees|c|grad.*)$/.test(unit) || (unit === "_" && scale === "c");
    const isBare = /^(at|to|fan)$/.test(before) && /^[12]\d[05]$/.test(word) && !/^(min|sec|g$|ml|-|to)/.test(unit);
    return isMarked || isBare ? [Number(word)] : [];
  });
}

/** `coreAt` is where the words turn to the food's own temperature. `fan` is whether only a fan oven is named. */
export function temperaturesIn(gloss: readonly string[], coreAt: number | undefined, fan: boolean): Temperatures {
  const readings = readingsIn(gloss);
  const ofFood = coreAt === undefined ? [] : [...readingsIn(gloss.slice(coreAt)), ...readings];
  const targetCelsius = ofFood.find((celsius) => celsius < BOILING_CELSIUS);
  const [first, second] = readings.filter((celsius) => celsius !== targetCelsius && celsius >= 50);
  const thermostat = /\bthermostat (?:: )?(\d)\b/.exec(englishOf(gloss).join(" "))?.[1];
  if (first === undefined) return { targetCelsius, celsius: Number(thermostat) * CELSIUS_PER_THERMOSTAT || undefined };
  const isPair = second !== undefined && second !== first && Math.abs(first - second) <= 30;
  return { targetCelsius, celsius: isPair ? Math.max(first, second) : first + (fan ? FAN_BONUS_CELSIUS : 0) };
}
