import type { Meal, MealReason, Product, StoredPrefs } from "@potwatch/events";
import type { Need } from "../amounts.ts";
import { daysBetween } from "../calendar.ts";
import type { Larder } from "../pantry/larder.ts";
import type { Shop } from "../shop/packs.ts";
import type { Dish } from "./dishes.ts";
import type { Goal } from "./plan.ts";
import type { Fit } from "./week.ts";

/** All that a plan is made from, beside the recipes. */
export interface Setting {
  prefs: StoredPrefs;
  goal: Goal;
  larder: Larder;
  products: Product[];
  shop: Shop;
  /** The ids of the household's own recipes. */
  own: ReadonlySet<string>;
  budgetCents: number | null;
  /** Lines added to the shopping list by hand, which come out of the same budget. */
  alsoNeeded: Need[];
}

export interface Placed {
  date: string;
  recipeId: string;
  traits: string[];
}

const WEIGHTS = {
  weekly: { stock: 2, urgency: 1.2 },
  use_expiring: { stock: 2, urgency: 6 },
  cuisine: 1.2,
  own: 0.6,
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
    return (
      (stock * fit.have) / Math.max(1, fit.of) +
      urgency * fit.urgency +
      (likedCuisine(dish, setting.prefs) ? WEIGHTS.cuisine : 0) +
      (setting.own.has(id) ? WEIGHTS.own : 0) +
      WEIGHTS.chance * chanceOf(date + id) -
      (tags.includes("holiday") ? WEIGHTS.feast : 0) -
      WEIGHTS.perHourOver * Math.min(2, Math.max(0, dish.minutes / 60 - 1)) -
      sameness
    );
  };
}

/** `leading` is why it was chosen, where that is not the dish's own merit. */
export function mealOf(dish: Dish, date: string, fit: Fit, leading: MealReason[], setting: Setting): Meal {
  const { recipe, servings, ingredients } = dish;
  const cuisine = likedCuisine(dish, setting.prefs);
  const have = Math.floor(fit.have + 0.01);
  const reasons = [...leading];
  if (fit.expiring.length > 0) reasons.push({ kind: "expiring", foods: [...new Set(fit.expiring)] });
  if (have > 0) reasons.push({ kind: "stocked", have, of: fit.of });
  if (cuisine) reasons.push({ kind: "cuisine", cuisine });
  if (setting.own.has(recipe.id)) reasons.push({ kind: "own" });
  return {
    date,
    recipeId: recipe.id,
    title: recipe.title,
    description: recipe.description?.slice(0, 300) ?? "",
    tags: recipe.tags,
    servings,
    estimatedMinutes: dish.minutes,
    ingredients,
    reasons: reasons.length > 0 ? reasons : [{ kind: "variety" }],
    pinned: false,
    declined: [],
    cookedIn: null,
  };
}
