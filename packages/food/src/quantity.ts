// Phones load this file too, so it imports nothing.

const NUMBER_WORDS = new Map<string, number>([
  ..."one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    .split(" ")
    .map((word, index): [string, number] => [word, index + 1]),
  ["eighteen", 18],
  ["twenty", 20],
  ["twenty-four", 24],
  ["thirty", 30],
  ["forty", 40],
  ["fifty", 50],
  ["half", 1 / 2],
  ["one-half", 1 / 2],
  ["one-third", 1 / 3],
  ["two-thirds", 2 / 3],
  ["quarter", 1 / 4],
  ["one-quarter", 1 / 4],
  ["three-quarters", 3 / 4],
]);

/** Writes "3¼" as "3 1/4", so that one pattern reads every fraction. */
export function spellFractions(text: string): string {
  return text
    .replace(/(\d?)([¼-¾⅐-⅞])/g, (_, whole: string, part: string) => `${whole && `${whole} `}${part.normalize("NFKD")}`)
    .replace(/[⁄∕]/g, "/");
}

const FRACTION = /^(?:(\d{1,9})(?: and | ?[&+] ?|[ -]))?(\d{1,3}) ?\/ ?(\d{1,3})(?!\d)/i;
const GROUPED = /^[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d{1,6})?(?!\d)/;
const GROUPED_WITH_POINTS = /^[1-9]\d{0,2}(?:\.\d{3}){1,3},\d{1,6}(?!\d)/;
/** "1 000", and "1.500 g", since no kitchen weighs a thousandth of a gram. */
const GROUPED_ABROAD = /^[1-9]\d?(?: 0\d\d(?!\d)|\.\d{3}(?= ?(?:g|gr|grams?|ml)\b))/i;
/** "1,250 kg" is no ton and a quarter. */
const THOUSANDTHS = /^\d,\d{3} ?(?:kg|kilos?|l|lit(?:er|re)s?)\b/i;
const DECIMAL = /^(?:\d{1,9}(?:[.,]\d{1,17})?|\.\d{1,17})(?!\d)/;
const WORD = new RegExp(
  `^(?:${[...NUMBER_WORDS.keys()].sort((a, b) => b.length - a.length).join("|")})(?!\\p{L})`,
  "iu",
);

export interface NumberRead {
  value: number;
  /** The text after the number. */
  rest: string;
}

/** The number that a text begins with. Its fractions must be spelled with a slash. */
export function readNumber(text: string): NumberRead | undefined {
  const after = (match: string, value: number): NumberRead => ({ value, rest: text.slice(match.length) });
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [whole, top, bottom] = [Number(fraction[1] ?? 0), Number(fraction[2]), Number(fraction[3])];
    return bottom === 0 ? undefined : after(fraction[0], whole + top / bottom);
  }
  const european = GROUPED_WITH_POINTS.exec(text)?.[0];
  if (european) return after(european, Number(european.replaceAll(".", "").replace(",", ".")));
  const abroad = GROUPED_ABROAD.exec(text)?.[0];
  if (abroad) return after(abroad, Number(abroad.replace(/[ .]/, "")));
  // A comma before exactly three digits marks thousands; any other is a decimal comma.
  const grouped = GROUPED.exec(text)?.[0];
  if (grouped && !THOUSANDTHS.test(text)) return after(grouped, Number(grouped.replaceAll(",", "")));
  const decimal = DECIMAL.exec(text)?.[0];
  if (decimal) return after(decimal, Number(decimal.replace(",", ".")));
  const word = WORD.exec(text)?.[0] ?? "";
  const value = NUMBER_WORDS.get(word.toLowerCase());
  return value === undefined ? undefined : after(word, value);
}

/** One number as people write it ("1½", "1,25", "1,200", "two"), or null if the text is anything else. */
export function parseQuantity(text: string): number | null {
  const read = readNumber(spellFractions(text).replace(/\s+/g, " ").trim());
  return read?.rest === "" ? read.value : null;
}
