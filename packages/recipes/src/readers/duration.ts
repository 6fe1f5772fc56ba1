import { withNumbersInFigures } from "@potwatch/words";
import { RECIPE_LIMITS } from "../limits.ts";
import { isFields, listOf } from "./fields.ts";

const UNITS: [words: RegExp, seconds: number][] = [
  [/^(s|secs?|seconds?|sek|sekunden?|second[eio][sn]?|segundos?|sekunder)$/, 1],
  [/^(m|mn|mins?|minut\p{L}*|мин\p{L}*|分)$/u, 60],
  [
    /^(h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|u|uur|uren|t|tim|timm?[ae]r?|godz\p{L}*|ч|час\p{L}*|時間)$/u,
    3600,
  ],
  [/^(d|days?|tage?|jours?|d[ií]as?|giorn[oi]|dag|dagen|dagar|dygn)$/, 86_400],
  [/^(w|wks?|weeks?|wochen?|semaines?|semanas?)$/, 604_800],
];

const SPOKEN: [words: RegExp, figures: string][] = [
  [/\b(?:an?|one) hour and a half\b/g, "90 min"],
  [/\b(?:half an?|a half|half)[ -]hour\b/g, "30 min"],
  [/\b(?:a )?quarter of an hour\b/g, "15 min"],
  [/\ban?\b(?= (?:hour|day|week|minute))/g, "1"],
  [/ and a half\b/g, " 1/2"],
  [/(?:anderthalb|eineinhalb) stunden?|anderhalf uur|en och en halv timme/g, "90 min"],
  [/halbe stunde|half ?uur|demi-heure|me[id]+a hora|halvtimme|mezz['’]?ora/g, "30 min"],
  [/\b(?:eine?|een|une?|uma?|una|en)[ '’](?=stunde|uur|heure|h?ora|timme|tag\b|dag|jour|d[ií]a|giorno)/g, "1 "],
  [/(?<=heures?|horas?|or[ae]) (?:et demie|e meia|y media|e mezz[ao])/g, " 30 min"],
];

/** "2¼", "two" and "2,25" in figures: "2 1/4", "2", "2.25". Also lower case. */
export function inFigures(text: string): string {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replaceAll("⁄", "/")
    .replace(/(\d),(?=\d{1,2}(?!\d))/g, "$1.");
  return withNumbersInFigures(plain);
}

/** A stated time in seconds: ISO 8601, words, or a range, of which the upper end counts. Unknown is null, never 0. */
export function readDuration(value: unknown): number | null {
  const [first] = listOf(value);
  const stated = isFields(first) ? (first.maxValue ?? first.value ?? first["@value"] ?? first.minValue) : first;
  if (typeof stated !== "string" && typeof stated !== "number") return null;
  const seconds = Math.round(secondsIn(inFigures(String(stated).slice(0, 200)).trim()));
  return seconds > 0 && seconds <= RECIPE_LIMITS.seconds ? seconds : null;
}

/** The stated total, or else the sum of its stated parts. */
export function totalDuration(total: unknown, ...parts: unknown[]): number | null {
  const sum = parts.reduce<number>((seconds, part) => seconds + (readDuration(part) ?? 0), 0);
  return readDuration(total) ?? (sum > 0 && sum <= RECIPE_LIMITS.seconds ? sum : null);
}

function secondsIn(text: string): number {
  if (/^(-p|p?t?-\d)/.test(text)) return 0;
  const clock = /^(\d+):(\d\d)(?::(\d\d))?(?: ?(min|h))?/.exec(text);
  if (clock) {
    const seconds = Number(clock[1]) * 3600 + Number(clock[2]) * 60 + Number(clock[3] ?? 0);
    return clock[4] === "min" ? seconds / 60 : seconds;
  }
  // ISO 8601 is read as words, because sites mix the two: "PT1H30", "PT20 minutesM".
  let words = /^p[t\d]/.test(text) ? text.replace(/^p(?:0+y(?:0+m)?)?t?|(?<=[dw])t|(?<=[a-z]{3}s)m$/g, " ") : text;
  for (const [spoken, figures] of SPOKEN) words = words.replace(spoken, figures);
  const outsideBrackets = words.replace(/\([^()]*\)/g, " ");
  const ends = (/\d/.test(outsideBrackets) ? outsideBrackets : words).split(
    /(?<=\p{L}\.?) ?(?:[-–—]| (?:to|or|bis|tot|à|a|till) ) ?(?=\d)/u,
  );
  return Math.max(...ends.map(sumOfParts));
}

function sumOfParts(words: string): number {
  const upperEnds = words
    .replace(/(\d)-(?=\d\/)/g, "$1 ")
    .replace(/(?:\d+ )?[\d./]+ ?(?:[-–—]|to|or|bis|tot|à|a|till) ?(?=\d)/g, "");
  let [total, lastUnit] = [0, 0];
  const parts = [...upperEnds.matchAll(/(?:(\d+) )?(\d*\.?\d+)(?:\/(\d+))?[ -]?(\p{L}*)/gu)];
  for (const [, whole, number, below, word = ""] of parts) {
    const bareMinutes = word === "" && (lastUnit === 3600 || parts.length === 1);
    lastUnit = bareMinutes ? 60 : (UNITS.find(([names]) => names.test(word))?.[1] ?? 0);
    total += (below ? Number(whole ?? 0) + Number(number) / Number(below) : Number(number)) * lastUnit;
  }
  return total;
}
