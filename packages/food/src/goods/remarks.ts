import { contentsOf } from "../contents.ts";
import { findFood } from "../find-food.ts";
import type { Ingredient } from "../ingredient.ts";
import { parseIngredient } from "../parse/line.ts";
import { scaleIngredient } from "../scale.ts";
import { isMeasure } from "../units.ts";
import { singular } from "../words.ts";
import { goodsOf } from "./goods.ts";
import { withMarks } from "./marks-first.ts";
import { plainName } from "./plain-name.ts";
import { reread } from "./reread.ts";

const MOST_FOODS = 12;
const OTHER_CHOICE = /^or (?:use )?(.+)/i;
const SECOND_FOOD =
  /(?:^|, )(?:plus|and|\+|(?:beaten|mixed|whisked|thinned) with|(?:dissolved|soaked) in) ((?:\d|[¼-¾]|an? |one |two )[^,]*)/i;
const LIST_HEADING =
  /^(?:for|to|[a-z ]*\b(?:toppings?|garnish(?:es)?|serve|serving|suggestions?|(?:add|mix)[- ]?ins))\b[^:]{0,30}:(.+)/i;
const ONE_OF = /\bof the following\b[^:]{0,30}:(.+)/i;
const COOKED = /^(?:(?:hot|cold|warm|freshly) )?(?:cooked|steamed|boiled) (.+)/i;
const DRY_SHARE = 0.4;
const PART = /^(.+) (slices?|wedges?|strips?|florets?|pieces|leaves|leaf)$/i;
const FRESH_WORK = /fresh|chop|minc|grat|lea[fv]|slic|snip|crush|pick|peel|root|sprig/i;

export interface Remarks {
  /** The line, named for what is bought. Absent where it only heads a list. */
  own?: Ingredient;
  /** Other foods that will do for it. */
  or: string[];
  /** Further foods that the line asks for. */
  others: Ingredient[];
}

/** Whether these words name a food or hint at an allergen. */
export function namesFood(words: string): boolean {
  const { foods, contains } = contentsOf(words);
  return foods.length + contains.size > 0;
}

/** "1 tsp coriander, ground" is the spice, and so is a teaspoon of thyme that nobody chops. */
function formOf({ name, note = "", quantity, unit, text }: Ingredient): { name: string; or: string[] } {
  const food = findFood(name);
  const isLoose =
    ["produce", "meat", "fish"].includes(food?.aisle ?? "") || (food?.aisle === "frozen" && food.kind === "vegetable");
  if (isLoose && /^(?:can|tin|jar)$/.test(unit ?? ""))
    return { name: `${unit === "jar" ? "jarred" : "canned"} ${name}`, or: [] };
  if (
    food?.name === "black pepper" &&
    /^peppers?$/i.test(name) &&
    unit === null &&
    Number.isInteger(quantity) &&
    /chop|slic|dic|seed|cut/i.test(note)
  )
    return { name: "bell pepper", or: [] };
  const isPicked = /^(?:sprig|bunch|handful)$/.test(unit ?? "") && food?.seasoning && !/dried/i.test(text);
  if (isPicked && findFood(`fresh ${name}`)?.aisle === "produce") return { name: `fresh ${name}`, or: [] };
  if (/^(?:zest|juice)$/i.test(name) && /^from /.test(note)) return { name: plainName(`${name} ${note}`), or: [] };
  // A label may stand where the name should: "Topping 6 oz linguine".
  const [remark = ""] = note.split(",");
  if (unit !== null && text.startsWith(name) && !goodsOf(name).like && findFood(remark))
    return { name: remark, or: [] };
  if (food?.aisle !== "produce" || (food.kind !== "herb" && food.name !== "ginger")) return { name, or: [] };
  const kept = findFood(`ground ${name}`) ?? findFood(`dried ${name}`);
  if (kept && /^(?:freshly )?(?:ground|powder)/i.test(note)) return { name: kept.name, or: [] };
  return kept && unit === "teaspoon" && !FRESH_WORK.test(text)
    ? { name: kept.name, or: [`fresh ${name}`] }
    : { name, or: [] };
}

/** Cooked rice is bought dry, when it is less than half as much. */
function uncooked(line: Ingredient): Ingredient {
  const name = COOKED.exec(line.name)?.[1];
  if (!name || findFood(name)?.aisle !== "pasta, rice and grains" || !isMeasure(line.unit ?? "cup")) return line;
  return { ...scaleIngredient({ ...line, fixed: false }, DRY_SHARE), fixed: line.fixed, name };
}

function lineIn(words: string, pattern: RegExp): Ingredient | undefined {
  const line = pattern.exec(words)?.[1];
  return line === undefined ? undefined : parseIngredient(line);
}

/** Six lemon wedges are not six lemons. */
function inParts(line: Ingredient): Ingredient {
  const [, food = "", part = ""] = (line.unit === null && line.quantity !== null && PART.exec(line.name)) || [];
  const own = findFood(food);
  const isPart = own !== undefined && own === findFood(line.name) && !own.seasoning;
  return isPart ? { ...line, name: food, unit: singular(part.toLowerCase()) } : line;
}

/** "Toppings: cheddar, sour cream" names no food of its own. */
function listedIn({ text, optional }: Ingredient): Ingredient[] {
  const items = (LIST_HEADING.exec(text)?.[1] ?? ONE_OF.exec(text)?.[1] ?? "").replace(/\(.*?\)/g, "");
  if (items === "") return [];
  return items
    .split(ONE_OF.test(text) ? /,(?: or)? | or / : /,(?: and| or| and\/or)? /)
    .slice(0, MOST_FOODS)
    .map((item) => ({ ...parseIngredient(item), ...(optional && { optional }) }))
    .filter(({ name }) => goodsOf(name).aisle !== "other");
}

/** With no amount, or one for each, the foods after the first are needed too: "radish, peanuts, and limes, to serve". */
function servedWith({ text, name, quantity, quantityMax, unit, optional }: Ingredient): Ingredient[] {
  const isEach = /\beach\b/i.test(text.split(name)[0] ?? "") && isMeasure(unit);
  if (quantity !== null && !isEach) return [];
  const rest = text.replace(/\(.*?\)/g, "").split(name)[1] ?? "";
  if (!rest.startsWith(",") || /\b(?:or|such as|like|preferably|e\.g)\b/i.test(rest)) return [];
  return rest
    .split(/,(?: and)? | and /)
    .slice(1, MOST_FOODS)
    .filter((item) => !/^(?:for|to|with|plus|from|in|on|as|if)\b/i.test(item))
    .map((item) => ({ ...parseIngredient(item), ...(optional && { optional }) }))
    .map((item) => (isEach && item.quantity === null ? { ...item, quantity, quantityMax, unit } : item))
    .filter((item) => findFood(item.name) ?? (item.name.split(" ").length <= 3 && goodsOf(item.name).like));
}

/** What the remarks of a recipe's line mean for the shopping. */
export function readRemarks(written: Ingredient): Remarks {
  const line = uncooked(inParts(reread(written)));
  const { note = "" } = line;
  const form = formOf(line);
  if (note === "") return { own: { ...line, name: form.name }, or: form.or, others: [] };
  const listed = listedIn(line);
  const [first, ...rest] = listed.map(({ name }) => name);
  if (first && ONE_OF.test(line.text)) return { own: { ...line, name: first }, or: rest, others: [] };
  if (first) return { or: [], others: listed };
  const { name } = withMarks(form.name, [note]);
  const isOther = (other: Ingredient): boolean => ![undefined, findFood(name)].includes(findFood(other.name));
  const choices = note.split(/, /).flatMap((piece) => {
    const other = lineIn(piece, OTHER_CHOICE);
    // With an amount of its own it is no swap measure for measure.
    return other?.quantity === null && isOther(other) ? [other.name] : [];
  });
  const second = lineIn(note, SECOND_FOOD);
  // "1 egg, plus 1 yolk" asks for more, but "1 lemon, zest and 1 tbsp juice" does not.
  const others =
    second && isOther(second) && findFood(second.name)?.partOf?.whole !== "lemon" ? [second] : servedWith(line);
  return { own: { ...line, name }, or: [...form.or, ...choices], others };
}
