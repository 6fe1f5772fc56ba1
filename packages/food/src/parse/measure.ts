import { numberAbroad, unitAbroad, wordAbroad } from "../abroad.ts";
import { type NumberRead, readNumber } from "../quantity.ts";
import { isLength, isMeasure, unitNamed } from "../units.ts";

export interface Count {
  quantity: number;
  quantityMax: number | null;
  /** A space follows the number. */
  isSpaced: boolean;
  rest: string;
}

/** A weight, volume or length. */
export interface Measure extends Omit<Count, "isSpaced"> {
  unit: string;
  /** As it was written. */
  text: string;
}

/** A number with the words that may complete it: "one and a half", "half a", "2 dozen", "an". */
function readAmountNumber(text: string): NumberRead | undefined {
  if (/^(?:half(?:[ -]and[ -]| ?& ?)half|00 |(?:five|four|seven)[ -]spice)/i.test(text)) return undefined;
  const abroad = numberAbroad(text);
  if (abroad) return { value: abroad.value, rest: ` ${abroad.rest.replace(/^-/, "")}` };
  const article = /^an? /i.exec(text)?.[0];
  const fraction = /^an? (?=half|quarter)/i.test(text);
  const number =
    article && !fraction ? { value: 1, rest: text.slice(article.length - 1) } : readNumber(text.slice(article?.length));
  if (!number) return undefined;
  const and = Number.isInteger(number.value) ? wordAbroad("and", number.rest.trimStart()) : undefined;
  const part = and && readAmountNumber(and.rest);
  if (part && part.value < 1) return { value: number.value + part.value, rest: part.rest };
  const half = /^ and (?:a |one[ -])half\b/i.exec(number.rest)?.[0] ?? "";
  const ofOne = number.value < 1 ? (/^(?: of)? an?(?= )/i.exec(number.rest)?.[0] ?? "") : "";
  const rest = number.rest.slice(half.length + ofOne.length);
  const dozen = /^[ -]dozen\b/i.exec(rest)?.[0] ?? "";
  return { value: (number.value + (half ? 0.5 : 0)) * (dozen ? 12 : 1), rest: rest.slice(dozen.length) };
}

export interface UnitRead {
  unit: string;
  /** How many of the unit the word stands for, if not one: 500 grams in a Pfund. */
  holds?: number;
  rest: string;
}

/** The unit that a text begins with. Of two readings the longer wins: "c. à s." is no cup. */
export function readUnit(text: string): UnitRead | undefined {
  const [english, abroad] = [readEnglishUnit(text), unitAbroad(text)];
  // "cc" is a French teaspoon too, and "de" tells which.
  const isEnglish = english && abroad?.rest === english.rest && !(/^cc/i.test(text) && wordAbroad("of", english.rest));
  if (!abroad || isEnglish || /^-\p{L}/u.test(abroad.rest) || (english && english.rest.length < abroad.rest.length))
    return english;
  const { unit, holds } = abroad.value;
  return { unit, ...(holds !== 1 && { holds }), rest: abroad.rest };
}

function readEnglishUnit(text: string): UnitRead | undefined {
  if (/^(?:["”″]|'')[ -]/.test(text)) return { unit: "inch", rest: text.replace(/^\W+/, "") };
  for (const pattern of [/^\p{L}+\.?[ -]?\p{L}+\b\.?/u, /^\p{L}+(?:\(s\))?\.?/u]) {
    const word = pattern.exec(text)?.[0] ?? "";
    const unit = unitNamed(word.replace("-", " "));
    const rest = text.slice(word.length);
    // "T-bone" and "stem-on" hold no unit, though "1-inch-thick" and "8oz-10oz" do.
    if (unit && !/^(?:-(?!thick|long|wide|size)\p{L}|['’])/iu.test(rest)) return { unit, rest: rest.trimStart() };
  }
  return undefined;
}

function rangeWordAbroad(text: string): string | undefined {
  const to = wordAbroad("to", text.trimStart());
  return to && /^\d/.test(to.rest) ? text.slice(0, -to.rest.length) : undefined;
}

/** A number or a range: "3", "3-4.5", "1 or 2", "200g-250g". In the last, the unit is left to be read once. */
export function readCount(text: string): Count | undefined {
  const low = readAmountNumber(text);
  if (!low) return undefined;
  const lowUnit = readUnit(low.rest.trimStart());
  const after = lowUnit?.rest ?? low.rest;
  const dash = /^(?:-? ?(?:to|or)[ -]| ?[-~] ?)/i.exec(after)?.[0] ?? rangeWordAbroad(after);
  const high = dash === undefined ? undefined : readNumber(after.slice(dash.length));
  const highUnit = high && readUnit(high.rest.replace(/^[ -]/, ""))?.unit;
  // "1-14 oz can" is one can, not up to fourteen ounces.
  const isSize =
    high && Number.isInteger(low.value) && low.value < 7 && high.value > 4 * low.value && isMeasure(highUnit ?? null);
  const isRange =
    high &&
    high.value > low.value &&
    (!lowUnit || lowUnit.unit === highUnit) &&
    !(isSize && dash?.includes("-") && !lowUnit && !/to/i.test(dash));
  const { rest } = isRange ? high : low;
  return {
    quantity: low.value,
    quantityMax: isRange ? high.value : null,
    isSpaced: rest.startsWith(" "),
    rest: rest.trimStart(),
  };
}

/** A count of the unit that was read, as a count of ours. */
export function inOurUnit(
  { quantity, quantityMax }: Pick<Count, "quantity" | "quantityMax">,
  { unit, holds = 1, rest }: UnitRead,
): Omit<Measure, "text"> {
  return { quantity: quantity * holds, quantityMax: quantityMax && quantityMax * holds, unit, rest };
}

export function readMeasure(text: string): Measure | undefined {
  const count = /^an? /i.test(text) ? undefined : readCount(text);
  const inches = count && /^(?:["”″]|in\b\.?(?! [a-z]*(?:all|total)))/i.exec(count.rest.replace(/^-/, ""));
  const from = count?.rest.replace(/^- ?/, "") ?? "";
  const read = inches ? { unit: "inch", rest: from.slice(inches[0].length).trimStart() } : readUnit(from);
  if (!count?.quantity || !read || !(isMeasure(read.unit) || isLength(read.unit))) return undefined;
  return { ...count, ...inOurUnit(count, read), text: text.slice(0, text.length - read.rest.length).trim() };
}

/** Passes over the same amount in other units: "/8oz", "/2lb 4oz", "(240 ml)". */
export function skipEquivalents(text: string): string {
  const bracket = /^[([](?:about |approx\.? |~)?([^)\]]*)[)\]] ?/i.exec(text);
  if (bracket) {
    const inside = readMeasure(bracket[1] ?? "") ?? readUnit(readCount(bracket[1] ?? "")?.rest ?? "");
    return inside && !/\p{L}{4}/u.test(inside.rest.replace(/ounces?|grams?|cups?|sticks?/gi, ""))
      ? text.slice(bracket[0].length)
      : text;
  }
  // "4 oz 1 stick butter", "113 g/1 stick butter"
  const sticks = /^(?:[/|,] ?|or )?\d[\d ./]{0,6} ?sticks? (?:of )?(?=(?:\p{L}+,? ){0,3}(?:butter|margarine)\b)/iu.exec(
    text,
  );
  if (sticks) return text.slice(sticks[0].length);
  const divider = /^(?:[/|,]|or ) ?/i.exec(text)?.[0];
  const other = divider === undefined ? undefined : readMeasure(text.slice(divider.length));
  if (!other) return text;
  const ounces = other.unit === "pound" || other.unit === "pint" ? readMeasure(other.rest) : undefined;
  return skipEquivalents((ounces ?? other).rest);
}
