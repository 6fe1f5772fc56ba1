const SLUG_CHARACTERS = 60;

/** Letters that Unicode does not split into a plain letter and an accent. */
const SPELLINGS = new Map(Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", å: "a", ł: "l", đ: "d", ı: "i" }));

/** A readable id: "Crème brûlée" gives `creme-brulee`. Letters of other scripts are kept. */
export function slug(title: string): string {
  const words = title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, "")
    .normalize("NFC")
    .replace(/[^ -~]/gu, (letter) => SPELLINGS.get(letter) ?? letter)
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const whole = words?.join("-") ?? "recipe";
  if (whole.length <= SLUG_CHARACTERS) return whole;
  const lastBreak = whole.lastIndexOf("-", SLUG_CHARACTERS);
  return lastBreak > 0 ? whole.slice(0, lastBreak) : [...whole].slice(0, SLUG_CHARACTERS / 2).join("");
}
