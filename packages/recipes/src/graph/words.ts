export { singular } from "@potwatch/food";

/** A word, number or mark in lower case and without accents, and where it stands in its paragraph. */
export interface Token {
  word: string;
  from: number;
  to: number;
}

const TOKEN = /\d+(?:[.,]\d+)?(?:[/⁄]\d{1,2}(?!\d))?|[º˚]|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?|\S/gu;

const SPELLINGS = new Map(
  Object.entries({
    "½": "1/2",
    "¼": "1/4",
    "¾": "3/4",
    "⅓": "1/3",
    "⅔": "2/3",
    "–": "-",
    "—": "-",
    "‑": "-",
    º: "°",
    "˚": "°",
    "℉": "f",
    "℃": "c",
    "&": "and",
    "[": "(",
    "]": ")",
  }),
);

function plain(word: string): string {
  const lower = word.toLowerCase();
  if (lower === "till" || lower === "til") return "until";
  if (/^[ -%'-Z^-~]+$/.test(lower)) return lower;
  // By way of upper case, so that ß and SS are one word.
  const unaccented = (): string => lower.toUpperCase().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return SPELLINGS.get(lower) ?? unaccented().replace("’", "'").replace("⁄", "/");
}

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => ({
    word: plain(match[0]),
    from: match.index,
    to: match.index + match[0].length,
  }));
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).map(({ word }) => word);
}

/** The form that every pattern here is written for: plain tokens with one space between them. */
export function spaced(text: string): string {
  return wordsOf(text).join(" ");
}

export function listOf(words: string): string[] {
  return words.trim().split(/\s+/);
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(listOf(words));
}

export const DETERMINERS = setOf("a an the your my our each both all some another this that these those every");

const NUMBER_WORDS = new Map(
  Object.entries({
    ...Object.fromEntries(
      listOf("one two three four five six seven eight nine ten eleven twelve").map((word, at) => [word, at + 1]),
    ),
    fifteen: 15,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    sixty: 60,
    ninety: 90,
  }),
);

/** The value of one token: `12`, `1,5`, `3/4` or `twelve`. */
export function numberOf(word: string | undefined): number | null {
  if (word === undefined) return null;
  if (!/^\d/.test(word)) return NUMBER_WORDS.get(word) ?? null;
  const [above, below = "1"] = word.replace(",", ".").split("/");
  const value = Number(above) / Number(below);
  return Number.isFinite(value) ? value : null;
}
