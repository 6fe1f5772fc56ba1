/** Plurals that the rules below get wrong, and spellings that are folded into one. */
const FOLDED = new Map(
  Object.entries({
    leaves: "leaf",
    loaves: "loaf",
    halves: "half",
    cookies: "cookie",
    brownies: "brownie",
    veggies: "veggie",
    smoothies: "smoothie",
    pies: "pie",
    brioches: "brioche",
    quiches: "quiche",
    sloes: "sloe",
    roes: "roe",
    molasses: "molasses",
    chilies: "chili",
    chillies: "chili",
    chilli: "chili",
    chillis: "chili",
    chilly: "chili",
    chile: "chili",
    chiles: "chili",
    yoghurt: "yogurt",
    yoghurts: "yogurt",
    soya: "soy",
    filet: "fillet",
    filets: "fillet",
    tinned: "canned",
    swiss: "swiss",
  }),
);

export function singular(word: string): string {
  const folded = FOLDED.get(word);
  if (folded) return folded;
  if (word.length < 4 || !word.endsWith("s") || /(?:ss|us)$/.test(word)) return word;
  if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ch|sh|ss|x|o)es$/.test(word) ? -2 : -1);
}

/** The words of a name in lower case and the singular, without accents. A comma stands for any break between phrases. */
export function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’®\u00ad\u200b]/g, "")
    .replaceAll("&", " and ")
    .replace(/[;:()[\]/+]/g, ",");
  return (plain.match(/[\p{L}\p{M}\p{N}]+|,/gu) ?? []).map(singular);
}

/** A name as the table's index holds it. */
export function phraseOf(name: string): string {
  return wordsOf(name)
    .filter((word) => word !== ",")
    .join(" ");
}

/** A set of the words in a text, for tables that are plain lists of words. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
