import { convertAmount } from "./convert.ts";
import { findFood } from "./find-food.ts";
import type { Amount, Ingredient, UnitSystem } from "./ingredient.ts";
import { measurable, smallerUnit, takenWhole } from "./measurable.ts";
import { GRAMS, isCan, isMeasure, MILLILITERS, pluralUnit, unitNamed } from "./units.ts";
import { singular } from "./words.ts";

const METRIC_SYMBOLS = new Map([
  ["milligram", "mg"],
  ["gram", "g"],
  ["kilogram", "kg"],
  ["milliliter", "ml"],
  ["centiliter", "cl"],
  ["deciliter", "dl"],
  ["liter", "l"],
  ["centimeter", "cm"],
]);
const SYMBOLS = new Map([
  ...METRIC_SYMBOLS,
  ["teaspoon", "tsp"],
  ["tablespoon", "tbsp"],
  ["ounce", "oz"],
  ["fluid ounce", "fl oz"],
  ["pound", "lb"],
]);
const SPOONS = new Set(["teaspoon", "dessertspoon", "tablespoon"]);

type Fraction = [value: number, glyph: string];
const QUARTERS: Fraction[] = [
  [0, ""],
  [1 / 4, "¼"],
  [1 / 2, "½"],
  [3 / 4, "¾"],
  [1, ""],
];
const FRACTIONS: Fraction[] = [...QUARTERS, [1 / 3, "⅓"], [2 / 3, "⅔"], [1 / 8, "⅛"]];
const ODD_EIGHTHS: Fraction[] = [
  [3 / 8, "⅜"],
  [5 / 8, "⅝"],
  [7 / 8, "⅞"],
];

function asDecimal(quantity: number, unit: string): string {
  if (quantity >= 10) return String(Math.round(quantity));
  if (quantity < 1) return String(Number(quantity.toPrecision(unit === "gram" || unit === "milliliter" ? 2 : 3)));
  return String(Number(quantity.toFixed(unit === "gram" || unit === "milliliter" ? 1 : 2)));
}

function asFraction(quantity: number, unit: string | null): string {
  if (quantity < 0.09) return String(Number(quantity.toPrecision(1)));
  const whole = Math.floor(quantity);
  const distance = ([value]: Fraction): number => Math.abs(quantity - whole - value);
  const written = [...FRACTIONS, ...ODD_EIGHTHS].find((fraction) => distance(fraction) < 0.004);
  // Among five eggs, half of one makes no difference.
  if (unit === null ? quantity >= 5 : !written && quantity >= 10) return String(Math.round(quantity));
  const choices = quantity < 1 || (unit === "cup" && quantity < 4) ? FRACTIONS : QUARTERS;
  const [value, glyph] = written ?? choices.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return glyph ? `${whole || ""}${glyph}` : String(whole + value);
}

/** Under two pounds, a quarter of a pound is too coarse a step: 500 g is 18 oz. */
function isPounds(grams: number): boolean {
  const quarters = (4 * grams) / (GRAMS.get("pound") ?? Number.NaN);
  return quarters >= 8 || (quarters > 3.9 && Math.abs(quarters - Math.round(quarters)) < 0.2);
}

/** Scaling makes amounts that no author would write: 6000 g, 21 tsp. */
function grownInto({ quantity, unit }: Amount): string | null {
  if (unit === "teaspoon") return quantity >= 9 || quantity === 6 ? "tablespoon" : unit;
  if (quantity < 2000 && (quantity < 1000 || quantity % 10 !== 0)) return unit;
  return unit === "gram" ? "kilogram" : unit === "milliliter" ? "liter" : unit;
}

/** The unit that a cook of that system would measure this amount in. */
function unitInSystem({ quantity, unit }: Amount, system: UnitSystem): string | null {
  if (unit === null) return unit;
  if (system === "original") return grownInto({ quantity, unit });
  const grams = quantity * (GRAMS.get(unit) ?? Number.NaN);
  const milliliters = quantity * (MILLILITERS.get(unit) ?? Number.NaN);
  if (unit === "teaspoon" && quantity % 3 === 0 && quantity > 0 && quantity < 24) return "tablespoon";
  // Nobody counts out half a cup by the spoon, or measures less than an eighth of one.
  const isAwkward = SPOONS.has(unit) ? milliliters >= 118 : unit === "cup" && quantity < 1 / 8;
  if (system === "metric") {
    if (grams >= 1) return grams >= 1000 ? "kilogram" : "gram";
    if (milliliters > 0 && (isAwkward || !SPOONS.has(unit))) return milliliters >= 1000 ? "liter" : "milliliter";
    return unit;
  }
  if (!METRIC_SYMBOLS.has(unit) && !isAwkward) return unit;
  // No kitchen scale shows less than a quarter of an ounce.
  if (grams >= 7) return isPounds(grams) ? "pound" : "ounce";
  if (milliliters >= 1800) return "quart";
  if (milliliters >= 56) return "cup";
  if (milliliters > 0) return milliliters >= 14 ? "tablespoon" : "teaspoon";
  return unit;
}

function unitFor(amount: Amount, system: UnitSystem): string | null {
  const unit = unitInSystem(amount, system);
  return unit === amount.unit ? smallerUnit(amount) : unit;
}

function stepFor(quantity: number, unit: string): number | undefined {
  if (unit === "kilogram" || unit === "liter") return 0.05;
  if (quantity >= (unit === "milliliter" ? 100 : 250)) return 10;
  return quantity >= 50 ? 5 : undefined;
}

function figure(amount: Amount, unit: string | null): string {
  const quantity = convertAmount(amount, unit) ?? amount.quantity;
  if (unit === null || !METRIC_SYMBOLS.has(unit)) return asFraction(quantity, unit);
  // A converted amount is no more exact than the cup it came from: a pound is 450 g.
  if (METRIC_SYMBOLS.has(amount.unit ?? "")) return asDecimal(quantity, unit);
  const step = stepFor(quantity, unit);
  return asDecimal(step ? Math.round(quantity / step) * step : quantity, unit);
}

function isSeveral(shown: string): boolean {
  return !/^(?:1|0\.\d+|\D)$/.test(shown);
}

export function unitWord(unit: string, several: boolean): string {
  return SYMBOLS.get(unit) ?? (several && unitNamed(unit) === unit ? pluralUnit(unit) : unit);
}

/** "5½ cups", "450 g": rounded to what a cook can measure. */
export function formatAmount(amount: Amount, system: UnitSystem = "original"): string {
  const unit = unitFor(amount, system);
  const shown = figure(unit === null ? amount : measurable(amount, unit), unit);
  return unit === null ? shown : `${shown} ${unitWord(unit, isSeveral(shown))}`;
}

const NEVER_PLURAL =
  /(?:fish|shrimp|squid|salmon|trout|cod|bass|bream|mackerel|garlic|celery|broccoli|corn|choy|anise|bread|ginger|fennel|zucchini|grass|squash|s)$/i;

/** Makes a counted food agree with its number, as after scaling "1 onion". */
export function agreeing(name: string, several: boolean): string {
  const last = /[a-zñ]{3,20}$/.exec(name.slice(-21))?.[0];
  if (!last || findFood(name)?.pieceGrams === undefined || / (?:or|and|of) /.test(name)) return name;
  const stem = name.slice(0, -last.length);
  if (!several)
    return stem + (/^chil/.test(last) ? last.replace(/(?<=i)es$|s$/, "") : last.endsWith("s") ? singular(last) : last);
  if (NEVER_PLURAL.test(last)) return name;
  if (/(?:tomato|potato|mango|chill?i)$/.test(last)) return `${name}es`;
  return stem + (/[^aeiou]y$/.test(last) ? `${last.slice(0, -1)}ies` : pluralUnit(last));
}

function formatSize(size: Amount, system: UnitSystem): string {
  // The label of a can says 14.5 ounces, and the cook looks for that figure.
  const isAsLabelled = size.unit === "ounce" && unitFor(size, system) === "ounce";
  return isAsLabelled ? `${Number(size.quantity.toFixed(2))} oz` : formatAmount(size, system);
}

const POURED_KINDS = new Set(["drink", "stock", "oil", "vinegar", "sauce"]);
const POURED = /(?:milk|cream|half|kefir|juice|syrup|water|extract|passata|soup)$/;

/** A metric cook weighs the flour that an American measures by the cup. */
function weighed(ingredient: Ingredient): Ingredient {
  const food = ingredient.unit === "cup" ? findFood(ingredient.name) : undefined;
  if (!food?.gramsPerMilliliter || POURED_KINDS.has(food.kind) || POURED.test(food.name)) return ingredient;
  const ounces = (quantity: number | null): number | null =>
    quantity === null ? null : convertAmount({ quantity, unit: "cup" }, "ounce", food.name);
  // By way of ounces, so that the grams are rounded as any converted amount is.
  return {
    ...ingredient,
    quantity: ounces(ingredient.quantity),
    quantityMax: ounces(ingredient.quantityMax),
    unit: "ounce",
  };
}

const STICK_GRAMS = 113.4;

/** An amount or a range as a cook can measure it, and the unit that it is then in. */
export function figuresOf(
  { quantity, quantityMax, unit: own, name }: Pick<Ingredient, "quantityMax" | "unit" | "name"> & Amount,
  system: UnitSystem = "original",
): { figures: string; unit: string | null; several: boolean; remark?: string } {
  const most = own === null ? takenWhole(quantityMax ?? quantity, name) : undefined;
  if (most) {
    const figures = [...new Set([takenWhole(quantity, name)?.count ?? 0, most.count])].join("–");
    const remark = most.use && !quantityMax ? ` (use ${most.use})` : undefined;
    return { figures, unit: own, several: most.count > 1, remark };
  }
  // A stick of butter is marked in tablespoons, and is no measure at all to a metric cook.
  if (own === "stick" && findFood(name)?.unitGrams.get(own) === STICK_GRAMS) {
    const [unit, each] = system === "metric" ? ["ounce", 4] : ["tablespoon", 8];
    const inUnit = { quantity: quantity * each, quantityMax: quantityMax && quantityMax * each, unit, name };
    if (system === "metric") return figuresOf(inUnit, system);
    if (quantity % 0.5 !== 0)
      return figuresOf({ ...inUnit, quantity: Math.ceil(inUnit.quantity * 2 - 0.5) / 2 || inUnit.quantity });
  }
  const unit = unitFor({ quantity: quantityMax ?? quantity, unit: own }, system);
  const ends = [quantity, quantityMax ?? quantity].map((end) =>
    figure(measurable({ quantity: end, unit: own }, unit, name), unit),
  );
  return { figures: [...new Set(ends)].join("–"), unit, several: isSeveral(ends.at(-1) ?? "") };
}

/** The line as its fields give it: "450 g orzo", "2 onions, diced", "2 cans (13.5 oz each) coconut milk". */
export function formatIngredient(ingredient: Ingredient, system: UnitSystem = "original"): string {
  const {
    quantity,
    quantityMax,
    unit: own,
    size,
    name,
    note,
    optional,
  } = system === "metric" && ingredient.quantity !== null ? weighed(ingredient) : ingredient;
  const remarks = `${note ? `, ${note}` : ""}${optional && !/optional/i.test(note ?? "") ? " (optional)" : ""}`;
  if (quantity === null) return `${own ? `${own} of ` : ""}${name}${remarks}`;
  const { figures, unit, several, remark = "" } = figuresOf({ quantity, quantityMax, unit: own, name }, system);
  const each = size && !isMeasure(unit) ? `(${formatSize(size, system)}${several ? " each" : ""})` : "";
  const food = isCan(unit) ? name.replace(/^canned /, "") : name;
  const words = unit === null ? [agreeing(name, several), each] : [unitWord(unit, several), each, food];
  return [figures, ...words].filter(Boolean).join(" ") + remark + remarks;
}
