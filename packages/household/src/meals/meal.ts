import { type Meal, type PlannedDish, SLOTS, type Slot } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { needsOf } from "../shopping/needs.ts";
import { wantedAhead } from "./ahead-in-recipe.ts";
import { minutesOf } from "./minutes.ts";

/** One meal of one day. */
export type Place = Pick<Meal, "date" | "slot">;

export type DishName = Pick<PlannedDish, "recipeId" | "menu">;

/** The household's recipes and menus, and what its kitchen makes of them. */
export interface Cookbook {
  /** With the servings of it that a meal for so many takes. Undefined once it has been removed. */
  find(dish: DishName, servings: number): { recipe: Recipe; servings: number } | undefined;
  /** By the schedule of all of them together. Undefined if the kitchen cannot cook them. */
  minutes(dishes: DishName[], servings: number): number | undefined;
}

export const slotOf = ({ slot }: Place): Slot => slot ?? "dinner";

/** As it is stored, where a dinner names no slot. */
export const placeOf = ({ date, slot }: Place): Place => ({ date, slot: slot === "dinner" ? undefined : slot });

export const isAt = (a: Place, b: Place): boolean => a.date === b.date && slotOf(a) === slotOf(b);

export const byDate = (a: Place, b: Place): number =>
  a.date.localeCompare(b.date) || SLOTS.indexOf(slotOf(a)) - SLOTS.indexOf(slotOf(b));

export const mealAt = (meals: Meal[], place: Place): Meal | undefined => meals.find((meal) => isAt(meal, place));

export const withMeal = (meals: Meal[], meal: Meal): Meal[] =>
  [...meals.filter((other) => !isAt(other, meal)), meal].sort(byDate);

export const isToCome = ({ date, cookedIn }: Meal, today: string): boolean => date >= today && cookedIn === null;

export const eatersOf = ({ servings, spare = 0 }: Meal): number => servings - spare;

export function dishesOf(meal: Meal): PlannedDish[] {
  const { recipeId, title, description, tags, ingredients, menu, ahead, sides = [] } = meal;
  return meal.kind ? [] : [{ recipeId, title, description, tags, ingredients, menu, ahead }, ...sides];
}

export const ingredientsOf = (meal: Meal): Meal["ingredients"] => dishesOf(meal).flatMap((dish) => dish.ingredients);

/** A meal that has no dish yet, or never will. */
export function bareMeal(place: Place, servings: number): Meal {
  const nothing = { recipeId: "", title: "", description: "", tags: [], ingredients: [], estimatedMinutes: 0 };
  return { ...placeOf(place), ...nothing, servings, reasons: [], pinned: false, declined: [], cookedIn: null };
}

export function plated({ recipeId, menu }: DishName, recipe: Recipe, servings: number): PlannedDish {
  const { title, tags, description = "" } = recipe;
  const ahead = wantedAhead(recipe);
  return {
    recipeId,
    title,
    description: description.slice(0, 300),
    tags,
    ingredients: needsOf(recipe, servings),
    menu,
    ahead: ahead.length > 0 ? ahead : undefined,
  };
}

/** The meal with these dishes, which are for its servings already, and with the time that they take together. */
export function withDishes(meal: Meal, dishes: PlannedDish[], book: Cookbook): Meal {
  const [first, ...sides] = dishes;
  const roughly = (dish: PlannedDish): number => {
    const found = book.find(dish, meal.servings);
    return found ? minutesOf(found.recipe) : meal.estimatedMinutes;
  };
  return {
    ...meal,
    menu: undefined,
    ahead: undefined,
    ...first,
    sides: sides.length > 0 ? sides : undefined,
    estimatedMinutes: book.minutes(dishes, meal.servings) ?? Math.max(1, ...dishes.map(roughly)),
  };
}

/** The meal for so many at the table, with so many servings more for later. */
export function resized(meal: Meal, eaters: number, spare: number, book: Cookbook): Meal {
  const servings = eaters + spare;
  const sized = { ...meal, servings, spare: spare || undefined };
  if (meal.kind || servings === meal.servings) return sized;
  const dishes = dishesOf(meal).map((dish) => {
    const found = book.find(dish, servings);
    return found ? plated(dish, found.recipe, found.servings) : dish;
  });
  return withDishes(sized, dishes, book);
}
