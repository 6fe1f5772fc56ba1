import { amountOf, findFood, goodsOf, parseIngredient, splitItems } from "@potwatch/food";
import type { Need } from "../amounts.ts";

/** "2 lemons, milk (the blue one) and soap", each with its amount and its words. */
export function needsTyped(text: string): Need[] {
  return splitItems(text).map((words) => {
    const line = parseIngredient(words);
    const amount = amountOf(line);
    return {
      name: line.name || words,
      quantity: amount?.quantity ?? null,
      unit: amount?.unit ?? null,
      remark: line.note ?? (line.optional ? "optional" : undefined),
    };
  });
}

/**
 * A caller may pass on the cook's words as a name: "4 lemons", or "eggs, milk and soap". They are read only if each part is
 * something that a shop is known to sell, so that "7 Up" stays a name.
 */
export function needsMeant(need: Need): Need[] {
  if (need.quantity !== null || need.unit !== null) return [need];
  const parts = needsTyped(need.name);
  // The 5 of "5 spice powder" belongs to the food.
  const saysMore =
    parts.length > 1 ||
    parts.some(({ name, quantity, unit }) => quantity && (unit || name.endsWith("s") || findFood(name)));
  const isClear = parts.every(({ name, quantity }) => quantity !== 0 && goodsOf(name).aisle !== "other");
  return saysMore && isClear ? parts.map((part) => ({ ...part, remark: need.remark ?? part.remark })) : [need];
}
