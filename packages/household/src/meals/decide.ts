import type { Meal, MealEvent, PlannedDish, Slot } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { isSame } from "../amounts.ts";
import { addDays, dayName } from "../calendar.ts";
import { refused } from "../refused.ts";
import { allergyIn } from "./follow.ts";
import { leftoversOf } from "./leftovers.ts";
import {
  bareMeal,
  byDate,
  type DishName,
  dishesOf,
  eatersOf,
  isAt,
  isToCome,
  mealAt,
  type Place,
  placeOf,
  plated,
  resized,
  slotOf,
  withDishes,
  withMeal,
} from "./meal.ts";
import type { MealPlan } from "./plan.ts";
import { type Days, type Offer, planMeals } from "./planner.ts";
import type { Setting } from "./scoring.ts";
import { settled, type Table } from "./settle.ts";
import type { Work } from "./work.ts";

const REMEMBERED_DAYS = 14;
const REMEMBERED_SWAPS = 100;
const MOST_DISHES = 20;
const USUAL_SERVINGS = 4;

/** Where a meal is to go. `replace` is the answer to being asked about one that is there. */
export interface Target extends Place {
  replace?: boolean;
}

/** A new plan leaves alone what is pinned or cooked, what such leftovers come from, and the days before it starts. */
export function daysAround(meals: Meal[], dates: string[], today: string, slot: Slot): Days {
  const [start = today] = dates;
  const stays = ({ pinned, date }: Meal): boolean => date >= today && (pinned || date < start);
  const isNeeded = (meal: Meal): boolean => leftoversOf(meals, meal).some(stays);
  const kept = meals.filter((meal) => isToCome(meal, today) && (stays(meal) || isNeeded(meal)));
  const eaten = meals.filter(
    (meal) => !isToCome(meal, today) && (meal.date >= addDays(today, -REMEMBERED_DAYS) || isNeeded(meal)),
  );
  return { slot, dates: dates.filter((date) => !mealAt([...eaten, ...kept], { date, slot })), kept, eaten };
}

export function replacePlan(table: Table, before: MealPlan, wanted: MealPlan): MealEvent[] {
  const after = { ...wanted, meals: settled(table, wanted.meals) };
  return isSame(before, after) ? [] : [{ type: "MealsPlanned", ...after }];
}

export function mealOn(meals: Meal[], place: Place): Meal {
  const meal = mealAt(meals, place);
  if (meal) return meal;
  throw refused({ why: "noMealThatDay", date: place.date, slot: slotOf(place) });
}

export function inTheWay({ today }: Table, meal: Meal): Error {
  const why = meal.cookedIn === null ? "mealInTheWay" : "mealCooked";
  return refused({ why, day: dayName(meal.date, today.date), slot: slotOf(meal), title: meal.title });
}

/** The meal still to be eaten that a new one would replace. One that is cooked goes only on the cook's word. */
export function standingAt(table: Table, target: Target): Meal | undefined {
  const today = table.today.date;
  if (target.date < today || target.date > addDays(today, 366)) throw refused({ why: "dayOutOfReach", today });
  const meal = mealAt(table.meals, target);
  if (!meal || meal.cookedIn === null) return meal;
  if (target.replace) return undefined;
  throw inTheWay(table, meal);
}

/** A meal with no dish yet. It keeps the time of the one that it replaces, and the servings if they were set by hand. */
function inPlaceOf({ prefs }: Table, place: Place, before: Meal | undefined, usual: number): Meal {
  const servings = before?.ownServings ? eatersOf(before) : (prefs.servings ?? usual);
  return { ...bareMeal(place, servings), ownServings: before?.ownServings, time: before?.time, pinned: true };
}

/** Each swap offers something new, until every recipe has had its turn. */
export function* swapMeal(table: Table, target: Target, offer: Offer, setting: Setting): Work<Meal[]> {
  const before = standingAt(table, target);
  const others = table.meals.filter((meal) => !isAt(meal, target));
  const kept = others.filter((meal) => isToCome(meal, table.today.date));
  const days = {
    slot: slotOf(target),
    dates: [target.date],
    kept,
    eaten: others.filter((meal) => !kept.includes(meal)),
  };
  const planned = new Set(kept.map(({ recipeId }) => recipeId));
  const rest = offer.mains.filter(({ id }) => id !== before?.recipeId);
  const untried = rest.filter(({ id }: Recipe) => !before?.declined.includes(id) && !planned.has(id));
  const own = before?.ownServings ? eatersOf(before) : undefined;
  const prefs = { ...setting.prefs, servings: own ?? setting.prefs.servings };
  const [meal] = yield* planMeals({ ...offer, mains: untried.length > 0 ? untried : rest }, days, {
    ...setting,
    prefs,
  });
  if (!meal) throw refused({ why: "noOtherRecipe" });
  const declined = before?.recipeId ? [...(untried.length > 0 ? before.declined : []), before.recipeId] : [];
  const { time, ownServings } = before ?? {};
  return withMeal(others, { ...meal, time, ownServings, declined: declined.slice(-REMEMBERED_SWAPS) });
}

/** The cook may overrule a diet or a dislike, but no plan holds an allergen. */
export function dishesNamed(
  { book, prefs }: Table,
  names: (DishName & { title: string })[],
  servings: number,
): PlannedDish[] {
  return names.map((name) => {
    const found = book.find(name, servings);
    if (!found) throw refused({ why: "recipeGone", title: name.title });
    const dish = plated(name, found.recipe, found.servings);
    const allergy = allergyIn(dish, prefs.allergies, book);
    if (allergy) throw refused({ why: "allergenInMeal", title: dish.title, allergy });
    return dish;
  });
}

/** A recipe, or the dishes of a menu with its main dish first. */
export interface Choice {
  dishes: (DishName & { title: string })[];
  /** What it is written for. */
  servings: number;
}

export function chooseMeal(table: Table, target: Target, { dishes, servings }: Choice): Meal[] {
  const before = standingAt(table, target);
  const meal = { ...inPlaceOf(table, target, before, servings), reasons: [{ kind: "chosen" as const }] };
  return withMeal(table.meals, withDishes(meal, dishesNamed(table, dishes, meal.servings), table.book));
}

/** Where nothing is to be cooked yet, they are the meal. */
export function addDishes(table: Table, target: Target, choice: Choice): Meal[] {
  const before = standingAt(table, target);
  if (before?.kind && !target.replace) throw inTheWay(table, before);
  if (!before || before.kind) return chooseMeal(table, target, choice);
  const had = dishesOf(before);
  const more = choice.dishes.filter(({ recipeId }) => !had.some((dish) => dish.recipeId === recipeId));
  if (had.length + more.length > MOST_DISHES) throw refused({ why: "mealFull", most: MOST_DISHES });
  const dishes = [...had, ...dishesNamed(table, more, before.servings)];
  return withMeal(table.meals, withDishes({ ...before, pinned: true }, dishes, table.book));
}

function uncooked(table: Table, place: Place): Meal {
  const meal = mealOn(table.meals, place);
  if (meal.cookedIn !== null) throw refused({ why: "cookedAlready", title: meal.title });
  return meal;
}

/** The whole meal, or one dish of it. */
export function removeMeal(table: Table, place: Place, recipeId?: string): Meal[] {
  const others = table.meals.filter((meal) => !isAt(meal, place));
  if (recipeId === undefined) return others;
  const there = mealAt(table.meals, place);
  if (!there || !dishesOf(there).some((dish) => dish.recipeId === recipeId))
    throw refused({ why: "dishNotPlanned", id: recipeId });
  const meal = uncooked(table, place);
  const dishes = dishesOf(meal).filter((dish) => dish.recipeId !== recipeId);
  return dishes.length === 0 ? others : withMeal(others, withDishes({ ...meal, pinned: true }, dishes, table.book));
}

export function pinMeal({ meals }: Table, place: Place, pinned: boolean): Meal[] {
  return withMeal(meals, { ...mealOn(meals, place), pinned });
}

/** Null clears one. */
export interface Details {
  servings?: number;
  time?: string | null;
  note?: string | null;
}

export function detailMeal(table: Table, place: Place, { servings, time, note }: Details): Meal[] {
  let meal = uncooked(table, place);
  if (servings !== undefined) meal = { ...resized(meal, servings, meal.spare ?? 0, table.book), ownServings: true };
  if (time !== undefined) meal = { ...meal, time: time ?? undefined };
  if (note !== undefined)
    meal = meal.kind === "note" ? { ...meal, title: note ?? meal.title } : { ...meal, note: note ?? undefined };
  return withMeal(table.meals, { ...meal, pinned: true });
}

/** Eating out, or anything else for which nothing is cooked or bought. */
export function withoutCooking(table: Table, target: Target, kind: "out" | "note", title: string): Meal[] {
  return withMeal(table.meals, { ...inPlaceOf(table, target, standingAt(table, target), USUAL_SERVINGS), kind, title });
}

/** Of the last meal cooked before it, unless another is named. */
export function planLeftovers(table: Table, target: Target, from?: Place): Meal[] {
  const before = standingAt(table, target);
  const last = table.meals.findLast((meal) => !meal.kind && slotOf(meal) !== "breakfast" && byDate(meal, target) < 0);
  const source = from ? mealOn(table.meals, from) : last;
  if (!source) throw refused({ why: "noEarlierMeal" });
  const { title } = source;
  if (source.kind) throw refused({ why: "nothingToCook", title });
  if (byDate(source, target) >= 0) throw refused({ why: "leftoversComeLater", title });
  const [allergy] = dishesOf(source).flatMap((dish) => allergyIn(dish, table.prefs.allergies, table.book) ?? []);
  if (allergy) throw refused({ why: "allergenInMeal", title, allergy });
  const meal = inPlaceOf(table, target, before, eatersOf(source));
  return withMeal(table.meals, { ...meal, kind: "leftovers", title, from: placeOf(source) });
}

/** The meal that one tap is to cook. */
export function mealToCook(table: Table, place: Place): Meal {
  const meal = uncooked(table, place);
  if (meal.kind) throw refused({ why: "nothingToCook", title: meal.title });
  dishesNamed(table, dishesOf(meal), meal.servings);
  return meal;
}
