import { wordAbroad } from "./abroad.ts";
import { convertAmount, exact, times } from "./convert.ts";
import type { Amount, Ingredient } from "./ingredient.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { skipEquivalents } from "./parse/measure.ts";
import { scaleWords } from "./scale-words.ts";
import { isLength, isMeasure } from "./units.ts";

const PLUS = /(?:^|, )(?:plus|\+|and|und|et|más|mais|più) ?(?:about |another |an extra |an additional )?$/i;
/** In a note these count food, whatever it is: "from 2 lemons", "about 3 medium". */
const COUNTING = /(?:^|, |(?:^|, )(?:from|about|from about) |\bor )$/i;
const COUNTED = /^ (?!min|hour|day|mm|degree|percent|to\b|x\b|by\b)\p{L}/iu;

function countsFood(note: string, { start, end, unit, words }: Mention): boolean {
  if (/^\p{L}/u.test(words.number) || isMeasure(unit?.unit ?? null) || isLength(unit?.unit ?? null)) return false;
  const before = note.slice(0, start);
  return PLUS.test(before) || (COUNTING.test(before) && (!!unit || COUNTED.test(note.slice(end))));
}

/**
 * The ingredient for `factor` times the servings, or a `share` of that. Amounts in its note scale too. Its `text` stays
 * the author's, and a can stays its size.
 */
export function scaleIngredient(ingredient: Ingredient, factor: number, share = 1): Ingredient {
  const { quantity, quantityMax, note, fixed } = ingredient;
  const by = fixed ? share : factor * share;
  return {
    ...ingredient,
    quantity: quantity && times(quantity, by),
    quantityMax: quantityMax && times(quantityMax, by),
    ...(note && { note: scaleWords(note, by, [ingredient], (mention) => countsFood(note, mention)) }),
  };
}

/** More of the same food: "plus 25 g for the tin", but not "plus 1 yolk". */
function extraOf({ note = "", name }: Ingredient, unit: string | null): number {
  const extra = /\d|[¼-¾]|one|two/.test(note) && mentionsIn(note).find(({ start }) => PLUS.test(note.slice(0, start)));
  if (!extra) return 0;
  const rest = skipEquivalents(note.slice(extra.end).replace(/^\.? */, "")).trimStart();
  const isSameFood =
    /^(?:$|,|(?:for|to|extra|more|melted|softened|as|if)\b)/i.test(rest) || wordAbroad("remarks", rest);
  const quantity = (extra.quantityMax ?? extra.quantity) * (extra.unit?.holds ?? 1);
  return (isSameFood && convertAmount({ quantity, unit: extra.unit?.unit ?? null }, unit, name)) || 0;
}

/** The whole amount needed: the upper end of a range, with package sizes multiplied out, and any extra in the note. */
export function amountOf(ingredient: Ingredient): Amount | null {
  const { quantity, quantityMax, size } = ingredient;
  const most = quantityMax ?? quantity;
  if (most === null) return null;
  const unit = size ? size.unit : ingredient.unit;
  return { quantity: exact(most * (size?.quantity ?? 1) + extraOf(ingredient, unit)), unit };
}
