import type { Meal, MealReason } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { fillBasket } from "../shop/cart.ts";
import { mergeLines } from "../shopping/merge.ts";
import { isBought } from "../shopping/needs.ts";
import { shortfall } from "../shopping/shortfall.ts";
import { type Dish, dishOf, traitsOf } from "./dishes.ts";
import { appealOn, mealOf, type Placed, type Setting } from "./scoring.ts";
import { type Week, weekOf } from "./week.ts";

/** Each day is chosen from this many of the most appealing dishes, and as many of the cheapest. */
const SHORTLIST = 80;

/** How much the price counts against a dish's appeal, in turn, until the cart fits the budget. */
const THRIFT = [2, 6, 20];
const PRICE_ALONE = 1000;
/** When price alone is not enough: the share of the days that still have a dish of their own. */
const VARIETY = [0.8, 0.6, 0.4, 0.2, 0];

export interface Days {
  /** The days to fill. */
  dates: string[];
  /** Meals that stay, and have the first call on the stock. */
  kept: Meal[];
  /** Meals already eaten, from which the new ones should differ. */
  eaten: Meal[];
}

/** What the cart for these meals would cost, in cents. */
export function costOf(meals: Meal[], { larder, shop, alsoNeeded }: Setting): number {
  const byHand = alsoNeeded.map((need) => ({ ...need, meals: [], uncounted: [] }));
  return fillBasket(shop, mergeLines([...shortfall(meals, larder), ...byHand])).totalCents;
}

function weekAround(kept: Meal[], { larder, shop, products }: Setting): Week {
  const usualPrice = products.map(({ priceCents }) => priceCents).sort((a, b) => a - b)[products.length >> 1] ?? 0;
  const week = weekOf(larder, shop, usualPrice);
  for (const { ingredients, date } of kept) week.add(ingredients.filter(isBought), date);
  return week;
}

function best<Item>(items: Item[], count: number, score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ item }) => item);
}

/** A dish for each day in turn: the best, given those before it. None comes twice while another is left. */
function pick(dishes: Dish[], days: Days, thrift: number, setting: Setting): Dish[] {
  const week = weekAround(days.kept, setting);
  const placed = [...days.kept, ...days.eaten].map((meal): Placed => ({ ...meal, traits: traitsOf(meal) }));
  const used = new Set(days.kept.map(({ recipeId }) => recipeId));
  const perCent = (thrift * days.dates.length) / Math.max(100, setting.budgetCents ?? 0);
  return days.dates.flatMap((date) => {
    const fresh = dishes.filter(({ recipe }) => !used.has(recipe.id));
    const appeal = appealOn(date, placed, setting);
    const score = (dish: Dish): number =>
      appeal(dish, week.fit(dish.needs, date)) - (perCent && perCent * week.cost(dish.needs, date));
    const [dish] = best(fresh.length === 0 ? dishes : fresh, 1, score);
    if (!dish) return [];
    week.add(dish.needs, date);
    used.add(dish.recipe.id);
    placed.push({ date, recipeId: dish.recipe.id, traits: dish.traits });
    return [dish];
  });
}

/** The dishes as meals, one a day. When they run out, they come round again. */
function lay(dishes: Dish[], days: Days, why: MealReason[], setting: Setting): Meal[] {
  const week = weekAround(days.kept, setting);
  const used = new Set(days.kept.map(({ recipeId }) => recipeId));
  return days.dates.flatMap((date, at) => {
    const dish = dishes[at % dishes.length];
    if (!dish) return [];
    const isRepeat = used.has(dish.recipe.id) && why[0]?.kind !== "chosen";
    const meal = mealOf(dish, date, week.fit(dish.needs, date), isRepeat ? [...why, { kind: "repeat" }] : why, setting);
    week.add(dish.needs, date);
    used.add(meal.recipeId);
    return [meal];
  });
}

/** A meal for each day, from recipes that all suit the household. If no plan fits the budget, the cheapest found. */
export function planMeals(recipes: Recipe[], days: Days, setting: Setting): Meal[] {
  const [first] = days.dates;
  if (first === undefined) return [];
  const all = recipes.map((recipe) => dishOf(recipe, setting.prefs.servings));
  const week = weekAround(days.kept, setting);
  const appeal = appealOn(first, [], setting);
  const appealing = best(all, SHORTLIST, (dish) => appeal(dish, week.fit(dish.needs, first)));
  const costs = (meals: Meal[]): number => costOf([...days.kept, ...meals], setting);
  const fits = (meals: Meal[]): boolean => setting.budgetCents === null || costs(meals) <= setting.budgetCents;

  const nicest = lay(pick(appealing, days, 0, setting), days, [], setting);
  if (fits(nicest)) return nicest;

  const shortlist = [...new Set([...appealing, ...best(all, SHORTLIST, (dish) => -week.cost(dish.needs, first))])];
  const thrifty = (dishes: Dish[]): Meal[] => lay(dishes, days, [{ kind: "budget" }], setting);
  const cheapDishes = pick(shortlist, days, PRICE_ALONE, setting);
  const cheapest = thrifty(cheapDishes);
  if (fits(cheapest)) {
    for (const thrift of THRIFT) {
      const meals = thrifty(pick(shortlist, days, thrift, setting));
      if (fits(meals)) return meals;
    }
    return cheapest;
  }
  for (const different of new Set(VARIETY.map((share) => Math.max(1, Math.floor(share * cheapDishes.length))))) {
    const meals = thrifty(cheapDishes.slice(0, different));
    if (fits(meals)) return meals;
  }
  // Nothing is gained by eating one dish all week if even that is over the budget.
  return costs(cheapest) < costs(nicest) ? cheapest : nicest;
}

/** Recipes that someone else chose, one for each day in turn. */
export function placeMeals(recipes: Recipe[], days: Days, why: MealReason, setting: Setting): Meal[] {
  const dishes = recipes.map((recipe) => dishOf(recipe, setting.prefs.servings));
  return lay(dishes, days, [why], setting);
}
