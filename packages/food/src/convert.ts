import { findFood } from "./find-food.ts";
import type { Food } from "./food.ts";
import type { Amount } from "./ingredient.ts";
import { GRAMS, MILLILITERS, parseUnit } from "./units.ts";

const SAME_PORTION = new Map([
  ["tin", "can"],
  ["rib", "stalk"],
  ["rasher", "slice"],
  ["bulb", "head"],
  ["sachet", "packet"],
  ["envelope", "packet"],
  ["package", "packet"],
  ["pack", "packet"],
]);

function standard(word: string | null): string | null {
  if (word === null) return null;
  const unit = parseUnit(word);
  if (unit === undefined) return word.toLowerCase();
  return unit === null ? null : (SAME_PORTION.get(unit) ?? unit);
}

function gramsIn(unit: string | null, food: Food | undefined): number | undefined {
  if (unit === null) return food?.pieceGrams;
  const milliliters = MILLILITERS.get(unit);
  if (milliliters) return food?.gramsPerMilliliter && milliliters * food.gramsPerMilliliter;
  const gramsPerInch = food?.unitGrams.get("inch");
  if (unit === "centimeter") return gramsPerInch && gramsPerInch / 2.54;
  return GRAMS.get(unit) ?? food?.unitGrams.get(unit);
}

/** Clears the dust of binary fractions, so that three teaspoons are exactly one tablespoon. */
export function exact(quantity: number): number {
  const rounded = Number(quantity.toPrecision(9));
  return Math.abs(rounded - quantity) <= Math.abs(quantity) * 1e-13 ? rounded : quantity;
}

/** Sites publish a third as 0.33 or 0.333; three of them must still make one. */
export function times(quantity: number, factor: number): number {
  if (factor === 1) return quantity;
  const thirds = Math.round(quantity * 3);
  const isThirds = thirds % 3 !== 0 && quantity < 10 && Math.abs(quantity - thirds / 3) < 0.0034;
  return exact(isThirds ? (thirds * factor) / 3 : quantity * factor);
}

/** The quantity in another unit (null counts pieces), or null if the table cannot tell. */
export function convertAmount(amount: Amount, toUnit: string | null, foodName?: string): number | null {
  if (amount.unit === toUnit) return amount.quantity;
  const [from, to] = [standard(amount.unit), standard(toUnit)];
  if (from === to) return amount.quantity;
  if (from === "dozen") return convertAmount({ quantity: amount.quantity * 12, unit: null }, toUnit, foodName);
  if (to === "dozen") {
    const pieces = convertAmount(amount, null, foodName);
    return pieces && pieces / 12;
  }
  const [fromVolume, toVolume] = [MILLILITERS.get(from ?? ""), MILLILITERS.get(to ?? "")];
  if (fromVolume && toVolume) return exact((amount.quantity * fromVolume) / toVolume);
  const food = foodName === undefined ? undefined : findFood(foodName);
  const [fromGrams, toGrams] = [gramsIn(from, food), gramsIn(to, food)];
  return fromGrams && toGrams ? exact((amount.quantity * fromGrams) / toGrams) : null;
}

/** How many lemons give this much juice, or eggs these yolks. Null for a food that is no part of another. */
export function wholesFor(amount: Amount, partName: string): number | null {
  const grams = findFood(partName)?.partOf?.grams;
  if (!grams) return null;
  if (amount.unit === null) return amount.quantity;
  return (convertAmount(amount, "gram", partName) ?? grams / 2) / grams;
}
