import type { Meal, PlannedDish } from "@potwatch/events";
import { allergiesIn, type Objection } from "./dishes.ts";
import { sourceOf } from "./leftovers.ts";
import { type Cookbook, dishesOf, isToCome, plated, resized, withDishes } from "./meal.ts";
import type { Table } from "./settle.ts";

/** The plan after something outside it has changed, and the titles of what it lost. */
export interface Followed {
  meals: Meal[];
  dropped: string[];
}

/** As it was planned, or as its recipe now stands. */
export function allergyIn(dish: PlannedDish, allergies: string[], book: Cookbook): Objection | undefined {
  if (allergies.length === 0) return undefined;
  const recipe = book.find(dish, 1)?.recipe;
  return allergiesIn([...(recipe?.ingredients ?? []), ...dish.ingredients], allergies)[0];
}

/** A meal can do without a side, but goes with its main dish. */
function without({ meals, today, book }: Table, goes: (dish: PlannedDish) => boolean): Followed {
  const dropped: string[] = [];
  const left = meals.flatMap((meal) => {
    const dishes = isToCome(meal, today.date) ? dishesOf(meal) : [];
    const gone = dishes.filter(goes);
    dropped.push(...gone.map(({ title }) => title));
    if (gone.length === 0) return [meal];
    const rest = dishes.filter((dish) => !gone.includes(dish));
    return gone[0] === dishes[0] ? [] : [withDishes(meal, rest, book)];
  });
  return { meals: left, dropped };
}

export function withoutAllergens(table: Table): Followed {
  const isUnsafe = (dish: PlannedDish): boolean => allergyIn(dish, table.prefs.allergies, table.book) !== undefined;
  const { meals, dropped } = without(table, isUnsafe);
  const unsafeLeftovers = meals.filter((meal) => {
    const source = isToCome(meal, table.today.date) && sourceOf(table.meals, meal);
    return source && dishesOf(sourceOf(meals, meal) ?? source).some(isUnsafe);
  });
  return {
    meals: meals.filter((meal) => !unsafeLeftovers.includes(meal)),
    dropped: [...dropped, ...unsafeLeftovers.map(({ title }) => title)],
  };
}

export function withoutRemoved(table: Table, recipeId: string): Followed {
  return without(table, (dish) => dish.recipeId === recipeId && !table.book.find(dish, 1));
}

/** Meals still to come take a recipe as it now stands. One that now breaks an allergy stays as planned, to be warned of. */
export function withRevised({ meals, today, prefs, book }: Table, recipeId: string): Meal[] {
  return meals.map((meal) => {
    if (!isToCome(meal, today.date) || !dishesOf(meal).some((dish) => dish.recipeId === recipeId)) return meal;
    const dishes = dishesOf(meal).map((dish) => {
      const found =
        dish.recipeId === recipeId && !allergyIn(dish, prefs.allergies, book) && book.find(dish, meal.servings);
      return found ? plated(dish, found.recipe, found.servings) : dish;
    });
    return withDishes(meal, dishes, book);
  });
}

/** Meals still to come are for the household's servings, unless they have their own. */
export function forTheHousehold({ meals, today, prefs, book }: Table): Meal[] {
  return meals.map((meal) => {
    if (!isToCome(meal, today.date) || meal.ownServings) return meal;
    const written = book.find({ recipeId: meal.recipeId }, 0)?.recipe.servings;
    const eaters = prefs.servings ?? (meal.menu ? undefined : written);
    return eaters === undefined ? meal : resized(meal, eaters, meal.spare ?? 0, book);
  });
}
