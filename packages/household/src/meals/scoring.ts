import type { Meal, MealReason, Product, Slot, StoredPrefs } from "@potwatch/events";
import type { Need } from "../amounts.ts";
import { daysBetween, weekdayOf } from "../calendar.ts";
import { cover, type Larder, type Left, take } from "../pantry/larder.ts";
import type { Shop } from "../shop/packs.ts";
import { isBought } from "../shopping/needs.ts";
import type { Dish } from "./dishes.ts";
import { type Cookbook, ingredientsOf } from "./meal.ts";
import type { Goal } from "./plan.ts";
import { type Fit, fitOf } from "./week.ts";

/** All that a plan is made from, beside the recipes. */
export interface Setting {
  prefs: StoredPrefs;
  goal: Goal;
  larder: Larder;
  products: Product[];
  shop: Shop;
  /** The ids of the household's own recipes. */
  own: ReadonlySet<string>;
  favourites: ReadonlySet<string>;
  /** The day on which each recipe was last served. */
  lastCooked: ReadonlyMap<string, string>;
  book: Cookbook;
  budgetCents: number | null;
  /** Lines added to the shopping list by hand, which come out of the same budget. */
  alsoNeeded: Need[];
}

export interface Placed {
  date: string;
  recipeId: string;
  traits: string[];
}

const MISSED_AFTER_DAYS = 28;

const WEIGHTS = {
  weekly: { stock: 2, urgency: 1.2 },
  use_expiring: { stock: 2, urgency: 6 },
  cuisine: 1.2,
  own: 0.6,
  favourite: 1.8,
  /** For a dish cooked yesterday; it fades over `MISSED_AFTER_DAYS`. */
  cookedLately: 5,
  /** For each trait shared with the day before or after; it fades with the days between. */
  alike: 1,
  eatenLately: 2,
  /** Nobody wants a feast, or two hours at the stove, on an ordinary evening. */
  feast: 2.5,
  perHourOver: 0.5,
  /** Breaks ties differently each day, so that an unchanged pantry does not give the same week for ever. */
  chance: 0.4,
};

/** From 0 to 1, and the same for the same text (FNV-1a). */
function chanceOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

function likedCuisine({ recipe }: Dish, { cuisineBias }: StoredPrefs): string | undefined {
  return cuisineBias.find((cuisine) => recipe.tags.some((tag) => tag.replace("-", " ") === cuisine.replace("-", " ")));
}

export function minutesAllowed({ dinnerMinutes }: StoredPrefs, date: string, slot: Slot): number {
  return (slot === "dinner" && dinnerMinutes[weekdayOf(date)]) || Number.POSITIVE_INFINITY;
}

/** How good a dish is for a day, beside the other days' meals, its price apart. */
export function appealOn(date: string, others: Placed[], setting: Setting): (dish: Dish, fit: Fit) => number {
  const { stock, urgency } = WEIGHTS[setting.goal];
  const [byTrait, byRecipe] = [new Map<string, number>(), new Map<string, number>()];
  for (const { date: then, recipeId, traits } of others) {
    const apart = Math.max(1, Math.abs(daysBetween(then, date)));
    for (const trait of traits) byTrait.set(trait, (byTrait.get(trait) ?? 0) + WEIGHTS.alike / apart);
    byRecipe.set(recipeId, (byRecipe.get(recipeId) ?? 0) + WEIGHTS.eatenLately * (1 + 4 / apart));
  }
  return (dish, fit) => {
    const { id, tags } = dish.recipe;
    const sameness = dish.traits.reduce((sum, trait) => sum + (byTrait.get(trait) ?? 0), byRecipe.get(id) ?? 0);
    const cooked = setting.lastCooked.get(id);
    const lately = cooked === undefined ? 0 : Math.max(0, 1 - daysBetween(cooked, date) / MISSED_AFTER_DAYS);
    return (
      (stock * fit.have) / Math.max(1, fit.of) +
      urgency * fit.urgency +
      (likedCuisine(dish, setting.prefs) ? WEIGHTS.cuisine : 0) +
      (setting.own.has(id) ? WEIGHTS.own : 0) +
      (setting.favourites.has(id) ? WEIGHTS.favourite : 0) +
      WEIGHTS.chance * chanceOf(date + id) -
      WEIGHTS.cookedLately * lately -
      (tags.includes("holiday") ? WEIGHTS.feast : 0) -
      WEIGHTS.perHourOver * Math.min(2, Math.max(0, dish.minutes / 60 - 1)) -
      sameness
    );
  };
}

/** What speaks for a dish, whatever the pantry holds. */
export function meritsOf(dish: Dish, setting: Setting): MealReason[] {
  const cuisine = likedCuisine(dish, setting.prefs);
  const merits: MealReason[] = [];
  if (setting.favourites.has(dish.recipe.id)) merits.push({ kind: "favourite" });
  if (cuisine) merits.push({ kind: "cuisine", cuisine });
  if (setting.own.has(dish.recipe.id)) merits.push({ kind: "own" });
  return merits;
}

const LEADING = new Set(["budget", "repeat", "chosen", "suggested"]);
const MERITS = new Set(["favourite", "cuisine", "own"]);

/** Why each meal is planned, with what it takes of the stock as that stands now. Earlier meals have the first call. */
export function reasonsNow(meals: Meal[], larder: Larder): Map<Meal, MealReason[]> {
  const left: Left = new Map();
  return new Map(
    meals.map((meal) => {
      const needs = ingredientsOf(meal).filter(isBought);
      const fit = fitOf(larder, left, needs, meal.date);
      for (const need of needs) take(left, cover(larder, left, need, meal.date));
      const have = Math.floor(fit.have + 0.01);
      const reasons = meal.reasons.filter(({ kind }) => LEADING.has(kind));
      if (fit.expiring.length > 0) reasons.push({ kind: "expiring", foods: [...new Set(fit.expiring)] });
      if (have > 0) reasons.push({ kind: "stocked", have, of: fit.of });
      reasons.push(...meal.reasons.filter(({ kind }) => MERITS.has(kind)));
      return [meal, reasons.length > 0 ? reasons : [{ kind: "variety" }]];
    }),
  );
}
