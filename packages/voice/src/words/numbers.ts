import { withNumbersInFigures } from "@potwatch/words";

/** "Twenty five" becomes 25, and "seven thirty" becomes "7 30". */
export function inFigures(text: string): string {
  return withNumbersInFigures(text)
    .replace(/\b(a|\d) hundred(?: and (\d\d?)\b| (\d\d?)\b)?/g, (_, hundreds, rest, bare) =>
      String((Number(hundreds) || 1) * 100 + Number(rest ?? bare ?? 0)),
    )
    .replace(/\b(1) (\d\d)(?= degrees| fahrenheit| f\b)|(?<=(?:says|reads|reading) )(1) (\d\d)\b/g, "$1$2$3$4")
    .replace(/\ba single\b/g, "only 1")
    .replace(/\bhalf a dozen\b/g, "6")
    .replace(/\b(?:(a|\d+) )?dozen\b/g, (_, count) => String((Number(count) || 1) * 12))
    .replace(/\b(?:a |(?<=another ))couple(?: of)?\b|\bcouple (?:of |(?=more|min))/g, "2 ")
    .replace(/\b(\d+) and a half\b/g, "$1.5")
    .replace(/ +/g, " ");
}

const SECONDS_IN = { hour: 3600, minute: 60, second: 1 };
const LENGTH =
  /(\d+(?:\.\d+)?) (?:(?:more|extra|further|additional) )?(hour|minute|second)s?\b(?: (?:and )?(?=\d+ (?:minute|second)))?/g;

const SIXTIETHS: Record<string, number> = { "a quarter": 15, "a half": 30, "3 quarter": 45 };

const inSmallerUnit = (whole: string, part: string, unit: string): string =>
  `${(Number(whole) || 1) * 60 + (SIXTIETHS[part] ?? 0)} ${unit === "hour" ? "minutes" : "seconds"}`;

/** Every way of saying a length of time becomes figures and a unit. */
export function withPlainLengths(text: string): string {
  return text
    .replace(/\b(\d+) ?(?:m|mins?)\b|\b(\d+)minutes?\b/g, "$1$2 minutes")
    .replace(/\b(\d+) ?(?:h|hrs?)\b/g, "$1 hours")
    .replace(/\b(\d+) ?(?:s|secs?)\b/g, "$1 seconds")
    .replace(/\bmins?\b/g, "minutes")
    .replace(
      /\b(an?|\d+) (hour|minute)s? and (a half|a quarter|3 quarter)s?\b(?! (?:of )?an? )/g,
      (_, whole, unit, part) => inSmallerUnit(whole, part, unit),
    )
    .replace(/\b(\d+) and (a quarter|3 quarter)s? (hour|minute)s?\b/g, (_, whole, part, unit) =>
      inSmallerUnit(whole, part, unit),
    )
    .replace(/\b(?:a )?half (?:an )?hour\b/g, "30 minutes")
    .replace(/\b(\d+ hours?|an hour) (?:and )?(?!1$)(\d+)$/, "$1 $2 minutes")
    .replace(/\b(\d+ minutes?|a minute) (?:and )?(\d\d)$/, "$1 $2 seconds")
    .replace(/\bhalf a minute\b/g, "30 seconds")
    .replace(/\b3 quarters of an hour\b/g, "45 minutes")
    .replace(/\b(?:a )?quarter (?:of an )?hour\b/g, "15 minutes")
    .replace(/\b(?:an?|(another|extra)) (hour|minute)\b/g, "$1 1 $2")
    .replace(/ +/g, " ")
    .trim();
}

export interface Length {
  seconds: number;
  before: string;
  after: string;
}

/** Each length of time in the words, with what stands around it. */
export function lengthsIn(text: string): Length[] {
  const lengths: Length[] = [];
  for (const { 0: whole, 1: amount, 2: unit, index } of text.matchAll(LENGTH)) {
    const seconds = Math.round(Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN]);
    const after = text.slice(index + whole.length);
    const last = lengths.at(-1);
    // "1 hour and 20 minutes" is one length.
    if (last?.after === text.slice(index)) Object.assign(last, { seconds: last.seconds + seconds, after });
    else lengths.push({ seconds, before: text.slice(0, index), after });
  }
  return lengths;
}
