import { type Meal, Refused } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { addDishes, detailMeal } from "./decide.ts";
import { dishesOf, isToCome, mealAt } from "./meal.ts";
import type { Table } from "./settle.ts";

/** Where a recipe stood in the plan. `servings` are the meal's own, if it had any. */
export type PlannedPlace = Pick<Meal, "date" | "slot"> & { servings?: number; side?: boolean };

export function placesOf({ meals, today }: Table, recipeId: string): PlannedPlace[] {
  return meals.flatMap((meal) => {
    const at = isToCome(meal, today.date) ? dishesOf(meal).findIndex((dish) => dish.recipeId === recipeId) : -1;
    if (at < 0) return [];
    const { date, slot, ownServings, servings, spare = 0 } = meal;
    return {
      date,
      ...(slot && { slot }),
      ...(at > 0 ? { side: true } : ownServings && { servings: servings - spare }),
    };
  });
}

/** A main dish returns to a day that is still free, and a side to a meal that is still there. */
export function putBack(
  table: Table,
  { id: recipeId, title, servings }: Recipe,
  places: PlannedPlace[],
): { meals: Meal[]; back: number; lost: number } {
  const coming = places.filter(({ date }) => date >= table.today.date);
  const choice = { dishes: [{ recipeId, title }], servings: Math.ceil(servings) };
  let [{ meals }, back] = [table, 0];
  for (const { side = false, servings: own, ...place } of coming) {
    if ((mealAt(meals, place) !== undefined) !== side) continue;
    try {
      meals = addDishes({ ...table, meals }, place, choice);
      if (own) meals = detailMeal({ ...table, meals }, place, { servings: own });
      back++;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  return { meals, back, lost: coming.length - back };
}
