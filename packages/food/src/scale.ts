import { exact } from "./convert.ts";
import type { Amount, Ingredient } from "./ingredient.ts";

/** Sites publish a third as 0.33 or 0.333; three of them must still make one. */
function times(quantity: number | null, factor: number): number | null {
  if (quantity === null || factor === 1) return quantity;
  const thirds = Math.round(quantity * 3);
  const isThirds = thirds % 3 !== 0 && quantity < 10 && Math.abs(quantity - thirds / 3) < 0.0034;
  return exact(isThirds ? (thirds * factor) / 3 : quantity * factor);
}

/** The ingredient for `factor` times the servings. Its `text` stays the author's, and a can stays its size. */
export function scaleIngredient(ingredient: Ingredient, factor: number): Ingredient {
  return {
    ...ingredient,
    quantity: times(ingredient.quantity, factor),
    quantityMax: times(ingredient.quantityMax, factor),
  };
}

/** The whole amount needed: the upper end of a range, with package sizes multiplied out. */
export function amountOf({ quantity, quantityMax, unit, size }: Ingredient): Amount | null {
  const most = quantityMax ?? quantity;
  if (most === null) return null;
  return size ? { quantity: exact(most * size.quantity), unit: size.unit } : { quantity: most, unit };
}
