import { AMOUNT_WORDS, type AmountWords } from "./languages.ts";

const ALL = Object.values(AMOUNT_WORDS);
const MOST_WORDS = 4;
const WORD = /^[ .(-]{0,3}([\p{L}\d]+(?:\/n\b)?['’]?)(?:\(\p{L}{1,2}\))?\)?/u;

/** "C. à s." and "càs" are spelled alike. */
function spelling(phrase: string): string {
  return phrase
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f .]/g, "")
    .replace("’", "'");
}

function phrasesIn(list: string): string[] {
  return list.split(", ").filter(Boolean);
}

export interface Found<Value> {
  value: Value;
  /** As it was written. */
  text: string;
  rest: string;
}

/** Makes a reader of the longest of these phrases that a text begins with. */
function reader<Value>(rows: [value: Value, phrases: string][]): (text: string) => Found<Value> | undefined {
  const values = new Map(rows.flatMap(([value, list]) => phrasesIn(list).map((phrase) => [spelling(phrase), value])));
  return (text) => {
    let found: Found<Value> | undefined;
    let [key, length] = ["", 0];
    for (let words = 0; words < MOST_WORDS && /^[\p{L}\d]/u.test(text); words++) {
      const word = WORD.exec(text.slice(length, length + 40));
      if (!word) break;
      key += spelling(word[1] ?? "");
      length += word[0].length;
      const value = values.get(key);
      if (value === undefined) continue;
      const read = text.slice(0, length + (text[length] === "." ? 1 : 0));
      // A closing bracket is the phrase's own only if it opened one: "colher (sopa)".
      const own = read.includes("(") ? read : read.replace(/\)\.?$/, "");
      found = { value, text: own, rest: text.slice(own.length).trimStart() };
    }
    return found;
  };
}

type WordList = Exclude<keyof AmountWords, "units" | "numbers">;

const WORD_READERS = new Map<WordList, (text: string) => Found<true> | undefined>();

/** The word of this kind, in any language of the table, that a text begins with. */
export function wordAbroad(kind: WordList, text: string): Found<true> | undefined {
  const read = WORD_READERS.get(kind) ?? reader(ALL.map((language): [true, string] => [true, language[kind]]));
  WORD_READERS.set(kind, read);
  return read(text);
}

/** The words of this kind in every language, as the alternatives of a pattern. */
export function anyAbroad(kind: WordList): string {
  return ALL.flatMap((language) => phrasesIn(language[kind])).join("|");
}

export interface UnitAbroad {
  language: AmountWords;
  unit: string;
  /** How many of our unit it holds. */
  holds: number;
  /** Its singular, its plural and its other spellings. */
  words: string[];
}

const readUnit = reader(
  ALL.flatMap((language) =>
    Object.entries(language.units).map(([ours, words]): [UnitAbroad, string] => {
      const [, holds = 1, unit = ours] = /^([\d.]+) (.+)/.exec(ours) ?? [];
      return [{ language, unit, holds: Number(holds), words: phrasesIn(words) }, words];
    }),
  ),
);
const readNumber = reader(ALL.flatMap(({ numbers }) => numbers));

/** Names that begin with what looks like a unit or a number. */
const NAMES =
  /^(?:el (?:paso|pato|yucateco)|st\.?[ -](?:louis|germain|andr)|pak[ -]cho|demi[ -](?:glace|baguette|sel)|tres leches|(?:quatre|cinq)[ -][ée]pices|dos equis|un-|mezzo rigat|gousses? de vanille)/i;

export function unitAbroad(text: string): Found<UnitAbroad> | undefined {
  return NAMES.test(text) ? undefined : readUnit(text);
}

export function piecesAbroad(text: string): Found<true> | undefined {
  return NAMES.test(text) ? undefined : wordAbroad("pieces", text);
}

export function numberAbroad(text: string): Found<number> | undefined {
  const found = NAMES.test(text) ? undefined : readNumber(text);
  return found?.rest ? found : undefined;
}
