import type { Meal, MealReason } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { fillBasket } from "../shop/cart.ts";
import { isBought, mergeLines, shortfall } from "../shopping/needs.ts";
import { type Dish, dishOf, traitsOf } from "./dishes.ts";
import { appeal, mealOf, type Placed, type Setting } from "./scoring.ts";
import { type Week, weekOf } from "./week.ts";

/** Each day is chosen from this many of the most appealing dishes, and as many of the cheapest. */
const SHORTLIST = 80;

interface Thrift {
  /** How much the price counts. */
  weight: number;
  /** The share of the days that must have a dish of their own. */
  different: number;
}

/** Tried in turn until the cart fits the budget: price counts for more each time, and then more and more meals repeat. */
const THRIFT: Thrift[] = [
  ...[0, 2, 6, 20, 1000].map((weight) => ({ weight, different: 1 })),
  ...[0.66, 0.33, 0].map((different) => ({ weight: 1000, different })),
];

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

function fill(dishes: Dish[], days: Days, thrift: Thrift, setting: Setting): Meal[] {
  const week = weekAround(days.kept, setting);
  const placed = [...days.kept, ...days.eaten].map((meal): Placed => ({ ...meal, traits: traitsOf(meal) }));
  const used = new Set(days.kept.map(({ recipeId }) => recipeId));
  const perCent = (thrift.weight * days.dates.length) / Math.max(100, setting.budgetCents ?? 0);
  const leastDifferent = Math.max(1, Math.ceil(days.dates.length * thrift.different));
  const chosen: Dish[] = [];
  return days.dates.flatMap((date, at) => {
    const fresh = dishes.filter(({ recipe }) => !used.has(recipe.id));
    const inTurn = chosen[at - leastDifferent];
    const score = (dish: Dish): number =>
      appeal(dish, date, week.fit(dish.needs, date), placed, setting) -
      (perCent && perCent * week.cost(dish.needs, date));
    const [dish] = inTurn ? [inTurn] : best(fresh.length === 0 ? dishes : fresh, 1, score);
    if (!dish) return [];
    chosen.push(dish);
    const why: MealReason[] = thrift.weight > 0 ? [{ kind: "budget" }] : [];
    if (used.has(dish.recipe.id)) why.push({ kind: "repeat" });
    const meal = mealOf(dish, date, week.fit(dish.needs, date), why, setting);
    week.add(dish.needs, date);
    used.add(meal.recipeId);
    placed.push({ date, recipeId: meal.recipeId, traits: dish.traits });
    return [meal];
  });
}

/** A meal for each day, from recipes that all suit the household. If no plan fits the budget, the cheapest found. */
export function planMeals(recipes: Recipe[], days: Days, setting: Setting): Meal[] {
  const [first] = days.dates;
  if (first === undefined) return [];
  const all = recipes.map((recipe) => dishOf(recipe, setting.prefs.servings));
  const week = weekAround(days.kept, setting);
  const appealing = best(all, SHORTLIST, (dish) => appeal(dish, first, week.fit(dish.needs, first), [], setting));
  const costs = (meals: Meal[]): number => costOf([...days.kept, ...meals], setting);
  const isWithinBudget = (meals: Meal[]): boolean =>
    setting.budgetCents === null || costs(meals) <= setting.budgetCents;

  const tried: Meal[][] = [];
  let dishes = appealing;
  for (const thrift of THRIFT) {
    if (tried.length === 1) {
      dishes = [...new Set([...dishes, ...best(all, SHORTLIST, (dish) => -week.cost(dish.needs, first))])];
    }
    const meals = fill(dishes, days, thrift, setting);
    if (isWithinBudget(meals)) return meals;
    if (thrift.different === 1) tried.push(meals);
  }
  // Nothing is gained by eating one dish all week if even that is over the budget.
  return best(tried, 1, (meals) => -costs(meals))[0] ?? [];
}

/** Recipes that someone else chose, one for each day in turn. */
export function placeMeals(recipes: Recipe[], days: Days, why: MealReason, setting: Setting): Meal[] {
  const week = weekAround(days.kept, setting);
  return days.dates.flatMap((date, at) => {
    const recipe = recipes[at];
    if (!recipe) return [];
    const dish = dishOf(recipe, setting.prefs.servings);
    const meal = mealOf(dish, date, week.fit(dish.needs, date), [why], setting);
    week.add(dish.needs, date);
    return [meal];
  });
}
