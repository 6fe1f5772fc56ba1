import { piecesAbroad, wordAbroad } from "../abroad.ts";
import { convertAmount } from "../convert.ts";
import { isDescription } from "../descriptions.ts";
import { findFood } from "../find-food.ts";
import { formatAmount } from "../format.ts";
import { withMarks } from "../goods/marks-first.ts";
import type { Amount, Ingredient } from "../ingredient.ts";
import { spellFractions } from "../quantity.ts";
import { isCan, isMeasure, unitNamed } from "../units.ts";
import { type LineAmount, readAmount, sizeInRemark } from "./amount.ts";
import { readName } from "./name.ts";

/** The rules see no more of a line than this, which bounds their time. The rest joins the note. */
const MOST_CHARACTERS = 300;

const BULLET = /^(?:(?:[-*+•·‣⁃∙■-◿☐-☒✓✔➢➤>]|\[[ x]?\]) ?|\d{1,2}[.)] ){1,3}/i;
const OPTIONAL = /^optional(?:ly)?[:,]? /i;
const PART_OF_FRUIT =
  /^(?:the )?((?:(?:finely|freshly|fresh|grated|squeezed|strained|pared|and|&|the) |(?:juice|zest|rind|peel|seeds),? ){1,7})(?:of|from) (?=\d|(?:an?|one|two|three|four|half|about) )/i;
/** Units that also follow their food: "2 garlic cloves". */
const UNIT_AFTER_FOOD =
  /^(.*(?:garlic(?= clove)|celery(?= rib| stick)|\S(?= sprig| stalk| bulb| loaf| loaves| rasher| head| bunch))) (\p{L}+)$/iu;

/** A flour's grade or a percentage is part of the name. */
const NAME_THEN_NUMBER = /^((?:[^\d,(:]| 00?(?= \d| -)|\d\d ?%)+?)(:| -|,| x| \(| ) ?((?!00? \d|\d\d ?%)\d.*)$/i;

/** A page that loses its markup may run a unit into the food: "2 cupsflour". */
const GLUED_UNIT = /(?<=\d )(tablespoon|teaspoon|cup|ounce|pound)(?!s?(?:ful|cake|ed\b))([a-z]{3,})/g;

function unglued(_whole: string, unit: string, rest: string): string {
  const isFoodsOwn = !rest.startsWith("s") || isDescription(rest) || findFood(rest);
  return isFoodsOwn ? `${unit} ${rest}` : `${unit}s ${rest.slice(1)}`;
}

function tidy(text: string): string {
  return spellFractions(text.normalize("NFC"))
    .replace(/[\u00ad\u200b-\u200d\u2060]/g, "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(BULLET, "")
    .replace(GLUED_UNIT, unglued);
}

/** As some people write lists: "Flour: 200 g", "eggs x 2", "butter (50 g)", "Farina 00 200 g", "Tuorli 3". */
function amountAfterName(text: string): LineAmount | undefined {
  const [, name, marker = "", tail] = NAME_THEN_NUMBER.exec(text) ?? [];
  if (name === undefined || tail === undefined) return undefined;
  const amount = readAmount(`${marker === " (" ? tail.replace(/\)$/, "") : tail} _`);
  const remark = amount.rest.replace(/ ?_$/, "");
  const isBare =
    marker === " " && /^(?:[1-9]|1\d|2[0-4]|\d\/\d)$/.test(tail) && !/\b(?:no|nr|n|size|tipo|type)\.?$/i.test(name);
  const isAmount = amount.unit !== null || /[:x-]/i.test(marker) || isBare || piecesAbroad(tail.replace(/^\S+ /, ""));
  // With more words after it, the number may belong to a remark: "oil for a 2 l pan".
  const isOwn =
    !remark ||
    (marker !== " (" &&
      marker !== "," &&
      isMeasure(amount.unit) &&
      readName(name).name === name &&
      !/\b(?:for|a|of|or|to|about|with|and|in|from|per)\b/i.test(name));
  return isAmount && isOwn && amount.quantity ? { ...amount, rest: remark ? `${name}, ${remark}` : name } : undefined;
}

function tidyNote(note: string): string {
  return note
    .replace(/(?:^|, ?| )optional(?:$|[,;:])/i, "")
    .replace(/^[ ,.:;*-]+/, "")
    .replace(/[ ,.:;*-]+$/, "")
    .replace(/^\(([^()]*)\)$/, "$1");
}

/** "1 can tomatoes" must not put fresh ones on the shopping list. */
function asSold(name: string, unit: string | null): string {
  const canned = isCan(unit) ? findFood(`canned ${name}`) : undefined;
  return canned && canned !== findFood(name) ? `canned ${name}` : name;
}

/** In "16 (227 g) crackers" the weight is of them all, since no cracker weighs so much. */
function weighsAll(size: Amount, count: number, name: string): boolean {
  const pieces = convertAmount(size, null, name) ?? 0;
  return count > 2 && pieces > Math.max(2.4, count / 2);
}

/** Reads one line of an ingredient list. What it cannot make out stays in the name; it never throws. */
export function parseIngredient(line: string): Ingredient {
  const text = line.replace(/\s+/g, " ").trim();
  const plain = tidy(text.slice(0, MOST_CHARACTERS));
  const optional = wordAbroad("optional", plain);
  const listed = optional?.rest.replace(/^[:,] /, "") ?? plain.replace(OPTIONAL, "");
  const toTaste = wordAbroad("toTaste", listed.replace(/^1 /, ""));
  const required = toTaste?.rest || listed;
  const part = PART_OF_FRUIT.exec(required);
  const body = required.slice(part?.[0].length ?? 0);
  const leading = readAmount(body);
  const amount = (leading.quantity === null && leading.unit === null && amountAfterName(body)) || leading;
  const read = readName(amount.rest);

  const [, food, unitWord = ""] = (amount.unit === null && UNIT_AFTER_FOOD.exec(read.name)) || [];
  const unitAfter = /\b(?:or|and)$|\d|fish$|pig'?s$/i.test(food ?? "") ? undefined : unitNamed(unitWord);
  const unit = unitAfter ?? amount.unit;
  const named = unitAfter && food ? food : read.name;
  // Chopped tomatoes come in a can, but by the cup they are fresh ones that the cook chops.
  const isFresh = unit === "cup" && findFood(named)?.name === "canned tomatoes";
  const chopped = isFresh ? /^(chopped|diced) (.+)/i.exec(named) : null;

  const { name, remarks } = withMarks(chopped?.[2] || named || plain, read.notes.map(tidyNote));
  const sizes = remarks.map((remark) => (amount.size ? undefined : sizeInRemark(remark, { ...amount, unit })));
  const size = isMeasure(unit) ? undefined : (amount.size ?? sizes.find(Boolean));
  const isTotal = size && unit === null && weighsAll(size, amount.quantity ?? 1, name);
  const notes = [
    part?.[1]?.trim().toLowerCase(),
    toTaste?.rest && toTaste.text,
    ...amount.notes,
    isTotal && formatAmount(size),
    chopped?.[1],
    ...remarks.filter((_, at) => !sizes[at]),
  ];
  const note = [...notes, text.slice(MOST_CHARACTERS).trim()].filter(Boolean).join(", ");
  const isOptional =
    /\boptional|\bif (?:desired|using|liked|you like)\b/i.test(plain) ||
    [plain, ...remarks].some((words) => wordAbroad("optional", words));
  return {
    text,
    quantity: amount.quantity,
    quantityMax: amount.quantityMax,
    unit,
    name: asSold(name, unit),
    ...(size && !isTotal && { size }),
    ...(note && { note }),
    ...(isOptional && { optional: true }),
  };
}
