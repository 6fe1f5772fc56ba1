import { isDescription, PREPARATIONS } from "../descriptions.ts";
import { findFood } from "../find-food.ts";
import { parseQuantity } from "../quantity.ts";
import { parseUnit } from "../units.ts";
import { singular, wordSet, wordsOf } from "../words.ts";
import { parseIngredient } from "./line.ts";
import { PAIRED_NAMES } from "./paired-names.ts";

/** Words, and what joined them to those before. */
interface Piece {
  joint: string;
  text: string;
}

const JOINT = /(?:[;，、]|,(?!\d)|(?<!\d),) ?(?:(?:and|&) (?:also )?)?| (?:and|&|\+|plus) (?:also )?/gi;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const REMARK =
  /^(?:for|to|if|not|no|or|with|without|in|from|but|only|about|any (?:kind|sort|brand)|preferably|ideally|such as|like|e\.g)\b|\bones?$/i;
/** "Dairy-free" says what sort, but "dairy-free milk" is a thing. */
const FREE_FROM = /\b\p{L}+[ -]free\b/giu;
const SORTS = wordSet(`
  vegan vegetarian halal kosher decaf skim skimmed semi wholemeal wholewheat wholegrain cheap cheapest sparkling still
  dozen x opened unopened`);
const COLOUR = /\b(?:red|green|yellow|white|brown|black)$/i;
/** These hardly ever stand before another food as its flavour, as "banana" does before "bread". */
const NO_FLAVOUR = /\b(?:milk|bread|flour)$/i;
/** Finding foods without punctuation is slow, and nobody says more than this at once. */
const MOST_SPOKEN_CHARACTERS = 300;
const MOST_WORDS_IN_ITEM = 8;

function piecesOf(line: string): Piece[] {
  const hidden = (words: string): string => "_".repeat(words.length);
  const joints = [...line.replace(BRACKETS, hidden).replace(PAIRED_NAMES, hidden).matchAll(JOINT)];
  return [undefined, ...joints]
    .map((joint, at) => ({
      joint: joint?.[0] ?? "",
      text: line.slice(joint ? joint.index + joint[0].length : 0, joints[at]?.index).trim(),
    }))
    .filter(({ text }) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text));
}

/** True of "finely chopped", "dairy-free" and "500 g", which name nothing to buy. */
function onlyDescribes(text: string): boolean {
  // "Bags" and "wedges" are things, though "2 bags" is an amount.
  if (findFood(text) || /^\p{L}+[^su]s$/iu.test(text)) return false;
  return wordsOf(text.replace(FREE_FROM, "")).every(
    (word) =>
      word === "," ||
      isDescription(word) ||
      SORTS.has(word) ||
      parseQuantity(word) !== null ||
      parseUnit(word.replace(/^\d+|^x\d+$/, "")) !== undefined,
  );
}

/** "Flour, self-raising" is a sort of flour. */
function isSortOf(text: string, item: string): boolean {
  const { name } = parseIngredient(item);
  const sort = findFood(text) ? undefined : findFood(`${text} ${name}`);
  return sort !== undefined && sort !== findFood(name);
}

const isFood = (text: string): boolean => {
  const { name, note } = parseIngredient(text);
  return note === undefined && findFood(name) !== undefined;
};

/** Speech comes without commas: "eggs milk", "2 onions 3 carrots". Undefined unless every part is a known food. */
function unpunctuated(words: string[]): string[] | undefined {
  if (isFood(words.join(" "))) return [words.join(" ")];
  for (let at = Math.min(words.length - 1, MOST_WORDS_IN_ITEM); at > 0; at--) {
    const [first, last] = [words.slice(0, at).join(" "), words[at - 1]?.toLowerCase() ?? ""];
    const isPlural = last.endsWith("s") && singular(last) !== last;
    const ends = isPlural || NO_FLAVOUR.test(last) || /^\d/.test(words[at] ?? "");
    if (!ends || !isFood(first)) continue;
    const rest = unpunctuated(words.slice(at));
    return rest && [first, ...rest];
  }
  return undefined;
}

function itemsOnLine(line: string, mayBeSpoken: boolean): string[] {
  const pieces = piecesOf(line);
  const items: string[] = [];
  let lead = "";
  for (const [at, { joint, text }] of pieces.entries()) {
    const [before, next] = [items.at(-1), pieces[at + 1]];
    const describes = onlyDescribes(text);
    const isPaired = describes && next?.joint[0] === " ";
    const isRemark = before !== undefined && !lead && !joint.includes(";");
    if (isPaired && COLOUR.test(text) && next.text.includes(" ") && COLOUR.test(next.text.replace(/ \S+$/, ""))) {
      // "2 red and 3 green peppers"
      items.push(`${text} ${next.text.split(" ").at(-1)}`);
    } else if (describes && next && (!isRemark || (isPaired && goesOn(text, next.text)))) {
      lead += text + next.joint;
    } else if (isRemark && (describes || (joint.trim() === "," && (REMARK.test(text) || isSortOf(text, before))))) {
      items[items.length - 1] = before + joint + text;
    } else {
      const parts = mayBeSpoken && !lead ? unpunctuated(text.split(" ")) : undefined;
      items.push(...(parts ?? [lead + text]));
      lead = "";
    }
  }
  return items;
}

/** "Peeled and diced potatoes": both words belong to the food that follows. */
function goesOn(text: string, next: string): boolean {
  return [text, next].every((words) => PREPARATIONS.has(wordsOf(words)[0] ?? "")) && !onlyDescribes(next);
}

/**
 * The things in a typed or spoken list, each in the user's own words and ready for `parseIngredient`.
 * "Toast and butter" is two, but "yogurt, dairy-free", "1,5 kg flour" and "salt and vinegar crisps" are one each.
 */
export function splitItems(text: string): string[] {
  return text.split(/[\n\r\u2028•]+/).flatMap((line) =>
    itemsOnLine(
      line
        .replace(/\s+/g, " ")
        .trim()
        .replace(/^(?:[-*+] |\[[ x]?\] ?|\d{1,2}[.)] |and )+|\.$/gi, ""),
      text.length <= MOST_SPOKEN_CHARACTERS,
    ),
  );
}
