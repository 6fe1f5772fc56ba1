import { headingIn, headingName } from "../../headings.ts";
import type { Line } from "./lines.ts";
import { VERBS } from "./vocabulary.ts";

const AMOUNT =
  /^(?:[~≈]? ?\.?[\d¼-¾⅐-⅞]|(?:an?|one|two|three|four|six|half|some|few|pinch|dash|handful|(?:juice|zest) of) )/i;

/** "Cream butter and sugar", but not "cream cheese and chives". */
const FOOD_AS_VERB =
  /^(?:cream (?:together|butter|margarine|shortening|sugar|eggs?)|brown (?:\d+ ?\w*|beef|meat|mince|chicken|lamb|pork|sausages?|ground)|(?:butter|oil|flour) an?)\b/i;

export function wordCount(text: string): number {
  // Chinese and Japanese have no spaces, and about two signs to a word.
  return text.split(" ").length + Math.floor((text.match(/[\u3040-\u30ff\u4e00-\u9fff]/g)?.length ?? 0) / 2);
}

export function endsSentence(text: string): boolean {
  return /[.!?…。][)"'”’]?$/.test(text);
}

export function beginsWithAmount(text: string): boolean {
  return AMOUNT.test(text);
}

export function beginsWithVerb(text: string): boolean {
  const [first = "", second] =
    text
      .slice(0, 80)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  // "Brown the meat", but not "brown sugar".
  return (
    VERBS.has(first) ||
    (second === "the" &&
      !/^(?:for|of|all|give|tell|send|love|about|from|by|to|is|s|and|on|in|at|half|\d+)$/.test(first)) ||
    (first === "in" && second === "a") ||
    FOOD_AS_VERB.test(text)
  );
}

/** Some sentence or clause of it is an order to the cook. */
export function tellsHow(text: string): boolean {
  return text.split(/[.!;:,] | (?:and|then|just|you) /i, 40).some(beginsWithVerb);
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

/** "30 minutes ahead", "180 °C" and "12 comments" begin with a figure, and are no food. */
const COUNTS_NO_FOOD =
  /^[\d ./–-]+(?:°|%|(?:a-|(?:min|minut[eoi]n?|hour|hr|h|sec|day|week|month|year|degree|comment|review|rating|vote|star|share|ingredient|serving|k?cal|calorie)(?:ute|ond)?s?)\b(?!-| anise))/i;

/** It begins with a figure that counts a food. "1 Rinse the rice" is a numbered step. */
export function isMeasured(text: string): boolean {
  const opening = text.slice(0, 80);
  if (!/^[~≈(]? ?\.?[\d¼-¾⅐-⅞].*\p{L}/u.test(opening) || COUNTS_NO_FOOD.test(opening)) return false;
  const [, afterNumber = ""] = /^\d{1,2}(?: [-–—])? (\p{L}.*)/u.exec(opening) ?? [];
  return !(beginsWithVerb(afterNumber) && (endsSentence(text) || /^\S+ (?:the|a|in|it)\b/i.test(afterNumber)));
}
