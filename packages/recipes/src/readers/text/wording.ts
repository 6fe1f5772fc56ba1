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
  if (AMOUNT.test(line.text) || wordCount(line.text) > 6) return false;
  return line.text.endsWith(":") || /^(?:for the|für (?:den|die|das)|pour l[ae]) [^,.:]+$/i.test(line.text);
}
