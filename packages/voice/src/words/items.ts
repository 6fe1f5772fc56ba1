import { amountOf, parseIngredient, splitItems } from "@potwatch/food";
import { bareName } from "./foods.ts";

/** "Some eggs, milk and bread for tomorrow" is three things, and "half and half" is one. */
export function itemsIn(words: string): string[] {
  // Every "'s" was heard as "is", that of goat's cheese too.
  return splitItems(words.replace(/(?<=\p{L}) is\b/gu, "'s"))
    .map((item) => item.replace(/^(?:(?:some|more|the|any) )+| for (?:this|that|the|tonight|tomorrow)\b.*/g, "").trim())
    .filter(Boolean);
}

export function needIn(item: string): { name: string; quantity?: number; unit?: string } {
  const ingredient = parseIngredient(item);
  const { quantity, unit } = amountOf(ingredient) ?? {};
  return { name: bareName(ingredient.name) || item, ...(quantity && { quantity }), ...(quantity && unit && { unit }) };
}
