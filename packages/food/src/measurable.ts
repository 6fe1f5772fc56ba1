import { convertAmount } from "./convert.ts";
import type { Amount } from "./ingredient.ts";
import { CONTAINERS, isLength, isMeasure } from "./units.ts";

const isNear = (quantity: number, marks: number[]): boolean =>
  marks.some((mark) => Math.abs(quantity / mark - 1) < 0.06);

/** When an amount falls between the marks of its measure, and the measure to take then. */
const SMALLER: Record<string, [unit: string, isBetweenMarks: (quantity: number) => boolean]> = {
  cup: ["tablespoon", (cups) => cups < 0.6 && !isNear(cups, [1 / 4, 1 / 3, 1 / 2])],
  tablespoon: ["teaspoon", (spoons) => spoons < 1.9 && !isNear(spoons, [1 / 2, 1, 1.5])],
  teaspoon: ["pinch", (spoons) => spoons < 0.09],
  pound: ["ounce", (pounds) => pounds < 1 && !isNear(pounds, [1 / 4, 1 / 2, 3 / 4, 1])],
  quart: ["cup", (quarts) => quarts < 0.95],
  pint: ["cup", (pints) => pints < 0.45],
  kilogram: ["gram", (kilos) => kilos < 1 && (kilos * 100) % 25 !== 0],
  liter: ["milliliter", (liters) => liters < 1 && (liters * 100) % 25 !== 0],
  deciliter: ["milliliter", (deciliters) => deciliters < 2 && (deciliters * 100) % 25 !== 0],
};

/** The unit to measure it in: 0.08 cup is 4 teaspoons. */
export function smallerUnit(amount: Amount): string | null {
  const [unit, isBetweenMarks] = SMALLER[amount.unit ?? ""] ?? [];
  if (!unit || amount.quantity <= 0 || !isBetweenMarks?.(amount.quantity)) return amount.unit;
  return smallerUnit({ quantity: convertAmount(amount, unit) ?? 0, unit });
}

const NEVER_PARTED = new Set(["pinch", "dash", "drop", "splash", "sprig", "leaf", "knob", "grind", "drizzle"]);
const EGG = /(?<!\p{L})(?:eggs?|yolks?|ei|eier|eieren|eigelb|(?:œ|oe)ufs?|ovos?|huevos?|ägg|uov[ao])$/iu;

/** The nearest amount that can be had in `unit`. An onion can be quartered, and a beaten egg halved. */
export function measurable(amount: Amount, unit: string | null, name = ""): Amount {
  const quantity = convertAmount(amount, unit) ?? amount.quantity;
  if (amount.quantity <= 0) return amount;
  if (NEVER_PARTED.has(unit ?? "")) return { quantity: Math.max(1, Math.round(quantity)), unit };
  const isSpooned = (unit === "tablespoon" || unit === "teaspoon") && quantity > 2;
  if (isSpooned && unit !== amount.unit) return { quantity: Math.round(quantity * 2) / 2, unit };
  if (isMeasure(unit) || isLength(unit) || CONTAINERS.has(unit ?? "") || unit === "stick") return amount;
  if (quantity < 0.8 && !EGG.test(name)) return { quantity: Math.max(1 / 8, quantity), unit };
  const isWhole = quantity > 3 || Math.abs(quantity - Math.round(quantity)) <= 0.25;
  return { quantity: (isWhole ? Math.round(quantity) : Math.round(quantity * 2) / 2) || 0.5, unit };
}
