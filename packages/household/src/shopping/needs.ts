import type { ListLine, Meal } from "@potwatch/events";
import { amountOf, convertAmount, foodKey, scaleIngredient } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import { byFood, isMeasured, type Need, TRACE } from "../amounts.ts";
import { cover, keysServedBy, type Larder, type Left, take } from "../pantry/larder.ts";

export type Cooking = Pick<Meal, "date" | "title" | "ingredients">;

const FROM_THE_TAP = new Set(["water", "ice"].map(foodKey));
const BASE_UNITS = new Map([
  ["milligram", "gram"],
  ["kilogram", "gram"],
  ["centiliter", "milliliter"],
  ["deciliter", "milliliter"],
  ["liter", "milliliter"],
]);

export function isBought({ name }: Need): boolean {
  return !FROM_THE_TAP.has(foodKey(name));
}

export function needsOf(recipe: Recipe, servings: number): Need[] {
  return recipe.ingredients.map((ingredient) => {
    const amount = amountOf(scaleIngredient(ingredient, servings / recipe.servings));
    return { name: ingredient.name, quantity: amount?.quantity || null, unit: amount?.quantity ? amount.unit : null };
  });
}

/** Shops sell by weight before volume, and by either before the piece. */
function rankOf({ unit, quantity }: Need): number {
  if (quantity === null) return 5;
  if (unit === "gram" || unit === "milliliter") return unit === "gram" ? 0 : 2;
  if (convertAmount({ quantity, unit }, "gram") !== null) return 1;
  return isMeasured(unit) ? 3 : 4;
}

function inBaseUnit(line: ListLine): ListLine {
  const unit = BASE_UNITS.get(line.unit ?? "");
  if (!unit || line.quantity === null) return line;
  return { ...line, unit, quantity: convertAmount({ quantity: line.quantity, unit: line.unit }, unit) };
}

/** Adds a line to one that can take it. False if their units cannot be compared. */
function absorbed(into: ListLine, { quantity, unit, name, meals, uncounted }: ListLine): boolean {
  const more = quantity === null ? 0 : convertAmount({ quantity, unit }, into.unit, name);
  if (more === null) return false;
  if (into.quantity !== null) into.quantity += more;
  into.meals = [...new Set([...into.meals, ...meals])];
  if (into.uncounted.length === 0) into.uncounted = uncounted;
  return true;
}

/** Nobody sells half a lemon. */
function roundedUp(line: ListLine): ListLine {
  if (line.quantity === null) return line;
  const steps = isMeasured(line.unit) ? 100 : 1;
  return { ...line, quantity: Math.max(1, Math.ceil(line.quantity * steps * (1 - TRACE / 1000) - TRACE)) / steps };
}

/** One line for each food, and a second only for a unit that cannot be converted. */
export function mergeLines(lines: ListLine[]): ListLine[] {
  return [...byFood(lines).values()].flatMap((group) => {
    const merged: ListLine[] = [];
    for (const line of group.map(inBaseUnit).sort((a, b) => rankOf(a) - rankOf(b))) {
      if (!merged.some((into) => absorbed(into, line))) merged.push({ ...line });
    }
    return merged.map(roundedUp);
  });
}

/** Need less stock. Food counts only for the meals that come before it expires. */
export function shortfall(meals: Cooking[], larder: Larder): ListLine[] {
  const left: Left = new Map();
  // The red onions go to the meal that asks for red ones, before a meal that asks for any onion can take them.
  const depth = ({ name }: Need): number => keysServedBy(name).length;
  const wanted = meals
    .flatMap(({ date, title, ingredients }) => ingredients.filter(isBought).map((need) => ({ date, title, need })))
    .sort((a, b) => depth(b.need) - depth(a.need) || a.date.localeCompare(b.date));
  const lines = wanted.flatMap(({ date, title, need }): ListLine[] => {
    const found = cover(larder, left, need, date);
    take(left, found);
    if (found.missing === 0) return [];
    const uncounted = found.uncounted.map(({ item }) => ({ quantity: item.quantity, unit: item.unit }));
    return [{ ...need, quantity: need.quantity && need.quantity * found.missing, meals: [title], uncounted }];
  });
  return mergeLines(lines);
}
