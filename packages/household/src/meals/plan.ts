import { type Meal, type MealEvent, SLOTS } from "@potwatch/events";
import { dishesOf, isAt, isToCome, type Place, placeOf, slotOf, withMeal } from "./meal.ts";

export type Goal = "weekly" | "use_expiring";

export interface MealPlan {
  source: "local" | "bedrock" | "model";
  goal: Goal;
  /** In order, one to a place. Days that have passed stay a while, so that the next plan can differ from them. */
  meals: Meal[];
}

const noMealPlan: MealPlan = { source: "local", goal: "weekly", meals: [] };

export const mealsStream = { kind: "meals", initial: noMealPlan, evolve: evolveMeals, snapshotVersion: 1 };

const isAmong = (meal: Meal, { dates, slot }: { dates: string[]; slot?: Place["slot"] }): boolean =>
  dates.some((date) => isAt(meal, { date, slot }));

function evolveMeals(plan: MealPlan, event: MealEvent): MealPlan {
  const changing = (applies: (meal: Meal) => boolean, change: Partial<Meal>): MealPlan => ({
    ...plan,
    meals: plan.meals.map((meal) => (applies(meal) ? { ...meal, ...change } : meal)),
  });
  switch (event.type) {
    case "MealsPlanned":
      return { source: event.source, goal: event.goal, meals: event.meals };
    case "MealChosen":
      return { ...plan, meals: withMeal(plan.meals, event.meal) };
    case "MealPinned":
      return changing((meal) => isAt(meal, event), { pinned: event.pinned });
    case "MealsDropped":
      return { ...plan, meals: plan.meals.filter((meal) => !isAmong(meal, event)) };
    case "MealsCooked":
      return changing((meal) => isAmong(meal, event), { cookedIn: event.sessionId });
    case "MealsReopened":
      return changing(({ cookedIn }) => cookedIn === event.sessionId, { cookedIn: null });
  }
}

/** Each dish as if it were a meal by itself. */
export function dishByDish(meals: Meal[]): Meal[] {
  return meals.flatMap((meal) => dishesOf(meal).map((dish) => ({ ...meal, ...dish, sides: undefined })));
}

/** Every dish of every meal that is still to cook, in the amount that is cooked. */
export function mealsToCook(plan: MealPlan, today: string): Meal[] {
  return dishByDish(plan.meals.filter((meal) => isToCome(meal, today)));
}

/** As events name several meals: the dates of each slot. */
export function bySlot(places: Place[]): { dates: string[]; slot: Place["slot"] }[] {
  return SLOTS.flatMap((slot) => {
    const some = places.filter((place) => slotOf(place) === slot).map(placeOf);
    return some.length === 0 ? [] : [{ dates: some.map(({ date }) => date), slot: some[0]?.slot }];
  });
}

/**
 * A session that was opened for a meal settles that meal. In any other, each dish served settles the next meal whose
 * main dish it is, also when it is cooked a day or two early.
 */
export function markCooked(plan: MealPlan, sessionId: string, recipeIds: string[], today: string): MealEvent[] {
  if (plan.meals.some(({ cookedIn }) => cookedIn === sessionId)) return [];
  const meant = plan.meals.filter(({ cookingIn, cookedIn }) => cookingIn === sessionId && cookedIn === null);
  const open = plan.meals.filter((meal) => isToCome(meal, today));
  const matched = [...new Set(recipeIds)].flatMap((id) => open.find(({ recipeId }) => recipeId === id) ?? []);
  return bySlot(meant.length > 0 ? meant : matched).map((places) => ({ type: "MealsCooked", sessionId, ...places }));
}

export function reopenMeals(plan: MealPlan, sessionId: string): MealEvent[] {
  return plan.meals.some(({ cookedIn }) => cookedIn === sessionId) ? [{ type: "MealsReopened", sessionId }] : [];
}
