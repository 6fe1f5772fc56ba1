import { convertAmount } from "./convert.ts";
import type { Amount } from "./ingredient.ts";
import { CONTAINERS, isLength, isMeasure } from "./units.ts";

const isNear = (quantity: number, marks: number[]): boolean =>
  marks.some((mark) => Math.abs(quantity / mark - 1) < 0.06);

/** When an amount falls between the marks of its measure, and the measure to take then. */
const SMALLER: Record<string, [unit: string, isBetweenMarks: (quantity: number) => boolean]> = {
  cup: ["tablespoon", (cups) => (cups < 0.6 && !isNear(cups, [1 / 4, 1 / 3, 1 / 2])) || (cups > 0.8 && cups < 0.94)],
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

const NEVER_PARTED = new Set(["pinch", "dash", "drop", "splash", "sprig", "leaf", "knob", "grind", "drizzle", "clove"]);
/** Too small to cut up, or one to a person. */
const ONE_OR_NONE =
  /\b(?:leaf|leaves|pods?|cloves?|anise|peppercorns?|thighs?|drumsticks?|wings?|chops?|tortillas?|buns?)$/i;
/** Had whole, however little of it is wanted. */
const MADE_WHOLE = /\b(?:cakes?|crusts?|shells?|cases?|bases?)$/i;
const EGG = /(?<!\p{L})(?:eggs?|egg whites?|yolks?|ei|eier|eieren|eigelb|(?:œ|oe)ufs?|ovos?|huevos?|ägg|uov[ao])$/iu;

/** The nearest amount that can be had in `unit`. An onion can be quartered, and a bay leaf cannot. */
export function measurable(amount: Amount, unit: string | null, name = ""): Amount {
  const quantity = convertAmount(amount, unit) ?? amount.quantity;
  if (amount.quantity <= 0) return amount;
  if (unit === null ? ONE_OR_NONE.test(name) : NEVER_PARTED.has(unit))
    return { quantity: Math.max(1, Math.round(quantity)), unit };
  const isSpooned = (unit === "tablespoon" || unit === "teaspoon") && quantity > 2;
  if (isSpooned && unit !== amount.unit) return { quantity: Math.round(quantity * 2) / 2, unit };
  if (isMeasure(unit) || isLength(unit) || CONTAINERS.has(unit ?? "") || unit === "stick") return amount;
  if (quantity < 0.8) return { quantity: Math.max(1 / 8, quantity), unit };
  const isWhole = quantity > 3 || Math.abs(quantity - Math.round(quantity)) <= 0.25;
  return { quantity: (isWhole ? Math.round(quantity) : Math.round(quantity * 2) / 2) || 0.5, unit };
}

const PARTS = Object.entries({
  "a quarter": 1 / 4,
  "a third": 1 / 3,
  half: 1 / 2,
  "two thirds": 2 / 3,
  "one and a half": 1.5,
});

/** Nobody has half an egg: they take a whole one, and use half. From two up, the nearest whole number is near enough. */
export function takenWhole(quantity: number, name: string): { count: number; use?: string } | undefined {
  if (quantity <= 0 || !(EGG.test(name) || MADE_WHOLE.test(name))) return undefined;
  if (quantity > 2 || (quantity >= 0.75 && Math.abs(quantity - Math.round(quantity)) <= 0.25)) {
    return { count: Math.round(quantity) };
  }
  const [use] = PARTS.reduce((a, b) => (Math.abs(b[1] - quantity) < Math.abs(a[1] - quantity) ? b : a));
  return { count: Math.ceil(quantity), use: quantity < 0.2 ? "a little" : `about ${use}` };
}
