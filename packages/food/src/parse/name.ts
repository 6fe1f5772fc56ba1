import { wordAbroad } from "../abroad.ts";
import { contentsOf } from "../contents.ts";
import { isDescription, PREPARATIONS } from "../descriptions.ts";
import { findFood } from "../find-food.ts";
import { wordsOf } from "../words.ts";

export interface Name {
  name: string;
  notes: string[];
}

/** Takes out what stands in brackets, however they nest. One left open runs to the end. */
function withoutBrackets(text: string): { plain: string; asides: string[] } {
  const asides: string[] = [];
  let [plain, aside, depth] = ["", "", 0];
  for (const letter of text) {
    if ("([".includes(letter) && depth++ === 0) continue;
    if (")]".includes(letter) && depth <= 1) {
      asides.push(aside);
      [plain, aside, depth] = [`${plain} `, "", 0];
    } else if (depth === 0) plain += letter;
    else {
      aside += letter;
      if (")]".includes(letter)) depth--;
    }
  }
  return { plain: plain.replace(/ +/g, " ").replaceAll(" ,", ",").trim(), asides: [...asides, aside] };
}

function namesNothing(text: string): boolean {
  return wordsOf(text).every((word) => isDescription(word) || /^(?:and|or|,|.+ly)$/.test(word)) && !findFood(text);
}

/** Where remarks begin, whatever stands before them. */
const REMARK = new RegExp(
  `[;:*]|\\. (?=\\p{L}{3})| -+ |--| (?:${[
    "(?:for|plus|such as|preferably|ideally|optional|if|as|from|about|approximately|at room|room temp\\w*|e\\.?g|of (?:your )?choice|like|each|per|that|which|but|see|very)\\b",
    "to (?!\\d)",
    "(?:and/or|or|and|\\+) (?:about |an? |up to )?\\d",
    "or (?:other|more|less|to|as|use|so|a|an|similar|substitute)\\b",
    "(?:mixed|combined|tossed|stirred|blended|diluted|whipped|brushed) (?:with|in|into|to)\\b",
    "in (?:an? |\\d|small|large|thin|chunks|pieces|slices|cubes)",
  ].join("|")})`,
  "giu",
);

/** Where preparation follows the food with no comma: "onion finely chopped", but not "fresh chopped parsley". */
function preparationAt(phrase: string): number | undefined {
  for (const { 0: word, index } of phrase.matchAll(/(?<= )[\p{L}]+(?= |$)/gu)) {
    if (!PREPARATIONS.has(word.toLowerCase())) continue;
    const [before, after] = [phrase.slice(0, index), phrase.slice(index)];
    if (namesNothing(before) || /\b(?:or|and|of) $/i.test(before)) continue;
    if (
      namesNothing(after) ||
      /^(?:\p{L}+ly )?\p{L}+ (?:in|into|with|and|to|on|off|of|up|then|until|overnight|through)\b/iu.test(after)
    ) {
      return index;
    }
  }
  return undefined;
}

/** A comma ends the name, unless only adjectives come before it or it is inside a list: "lime, lemon or orange". */
function commaAt(text: string): number | undefined {
  for (const { index } of text.matchAll(/,(?!\d)/g)) {
    if (namesNothing(text.slice(0, index)) && !namesNothing(text.slice(index))) continue;
    const list = /^((?:, [^,]+){1,4}?),? (?:or|and) ([^,]+)/i.exec(text.slice(index));
    const items = list ? [...(list[1] ?? "").split(", ").slice(1), list[2] ?? ""] : [];
    const isItem = (item: string): boolean =>
      item.split(" ").length <= 3 &&
      !/ed\b|\b(?:or|such|like|preferably|cut|only|with|for)\b|\d/i.test(item.replace(/\bred\b/i, ""));
    if (list && items.every(isItem) && contentsOf(list[2] ?? "").foods.length > 0 && !namesNothing(list[2] ?? "")) {
      return index + list[0].length;
    }
    return index;
  }
  return undefined;
}

/** "With head and tail" is a remark; "with walnuts" stays, so that no allergen leaves the name. */
function withAt(phrase: string): number | undefined {
  const at = phrase.search(/ with(?:out)? /i);
  return at > 0 && contentsOf(phrase.slice(at)).foods.length === 0 ? at : undefined;
}

function remarkAbroadAt(text: string): number | undefined {
  return [...text.matchAll(/ (?=\p{Ll})/gu)].find(({ index }) => {
    const after = text.slice(index + 1);
    return wordAbroad("toTaste", after) ?? wordAbroad("remarks", after)?.rest;
  })?.index;
}

function nameLength(text: string): number {
  const remark = [...text.matchAll(REMARK)].find(
    ({ index }) =>
      index > 0 &&
      !namesNothing(text.slice(0, index)) &&
      !/\b(?:st|dr|mrs?|no|\p{L}\.\p{L})$/iu.test(text.slice(0, index)),
  );
  const head = text.slice(0, remark?.index ?? remarkAbroadAt(text));
  const phrase = head.slice(0, commaAt(head));
  return Math.min(preparationAt(phrase) ?? phrase.length, withAt(phrase) ?? phrase.length);
}

/** Moves leading preparation to the notes, unless it makes the food what it is, as in "minced beef". */
function withoutPreparation(name: string): Name {
  const words = name.split(" ");
  const bare = words.map((word) => word.toLowerCase().replace(/,$/, ""));
  const isPreparation = (word: string): boolean => word.split("-").every((part) => PREPARATIONS.has(part));
  const start = bare.findIndex((word, at) => !isPreparation(word) && !(at > 0 && /^(?:and|or)$/.test(word)));
  const isCutShort = start <= 0 || /^(?:and|or)$|ly$/.test(bare[start - 1] ?? "");
  if (isCutShort) return { name, notes: [] };
  const food = findFood(words.slice(start).join(" "));
  const kept = findFood(words.slice(start - 1).join(" ")) === food ? start : start - 1;
  if (kept < start && /ly$|^(?:and|or)$/.test(bare[kept - 1] ?? "") && food?.name !== "tomato")
    return { name, notes: [] };
  const from = food?.name === "tomato" && start > 1 ? start : kept;
  return { name: words.slice(from).join(" "), notes: [words.slice(0, from).join(" ")] };
}

const LEAD_IN =
  /^(?:[,.:;/-] ?|(?:of|the|or more|or so|or less|your|favou?rite|additional|more|some|each[,:]?|season with|(?:nub|squeeze|recipe|batch) of|recipe(?= [a-z])) )+/i;

/** Parts what follows the amount into the food's name and the remarks about it. */
export function readName(text: string): Name {
  const { plain, asides } = withoutBrackets(text);
  const led = plain.replace(LEAD_IN, "");
  // "De Cecco" and "de-seeded" keep theirs.
  const body = (/^d(?!\w*-)/.test(led) && wordAbroad("of", led)?.rest) || led;
  const length = nameLength(body);
  const { name, notes } = withoutPreparation(body.slice(0, length).replace(/[ ,.:;*-]+$/, ""));
  return { name, notes: [...notes, body.slice(length), ...asides] };
}
