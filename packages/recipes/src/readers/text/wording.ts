import { headingIn, headingName } from "../../headings.ts";
import type { Line } from "./lines.ts";
import { VERBS } from "./vocabulary.ts";

const AMOUNT =
  /^(?:[~≈]? ?\.?[\d¼-¾⅐-⅞]|(?:an?|one|two|three|four|six|half|some|few|pinch|dash|handful|(?:juice|zest) of) )/i;

export function wordCount(text: string): number {
  return text.split(" ").length;
}

export function endsSentence(text: string): boolean {
  return /[.!?…。][)"'”’]?$/.test(text);
}

export function beginsWithAmount(text: string): boolean {
  return AMOUNT.test(text);
}

export function beginsWithVerb(text: string): boolean {
  const [first = "", second] = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  // "Brown the meat", but not "brown sugar".
  return VERBS.has(first) || (second === "the" && first !== "for") || (first === "in" && second === "a");
}

/** Above zero if it reads like an ingredient, and below if like a sentence. Letter case is never evidence. */
export function ingredientLikeness({ text }: Line): number {
  const words = wordCount(text.replace(/\([^()]*\)/g, "").split(",")[0] ?? "");
  if (AMOUNT.test(text)) return words > 10 || (/^\p{L}/u.test(text) && endsSentence(text) && words > 4) ? -1 : 3;
  if (beginsWithVerb(text)) return -3;
  if (endsSentence(text)) return words > 3 ? -2 : -0.5;
  return words <= 5 || /to taste|to serve|for serving|optional/i.test(text) ? 1 : -1;
}

/** "For the sauce" or "Topping:", which name the lines after them. */
export function namesGroup(line: Line): boolean {
  if (line.heading) return true;
  return !AMOUNT.test(line.text) && wordCount(line.text) <= 6 && headingIn(line.text) !== undefined;
}

/** A few plain words between the items of a list, such as "Sauce", name the items after them. */
export function breaksList(line: Line, next: Line | undefined): boolean {
  const plain = wordCount(line.text) <= 5 && !AMOUNT.test(line.text) && !/[,.!?\d]/.test(line.text);
  return plain && !line.listed && next?.listed === true && line.indent <= next.indent;
}

/** The name that a heading gives, without its marks. */
export function nameIn(line: Line): string {
  return headingIn(line.text) ?? headingName(line.text);
}
