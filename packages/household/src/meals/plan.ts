import type { Meal, MealEvent } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { allergiesIn, remarkedAllergies } from "./dishes.ts";

export type Goal = "weekly" | "use_expiring";

export interface MealPlan {
  source: "local" | "bedrock" | "model";
  goal: Goal;
  /** One a day at most, in order. Days that have passed stay a while, so that the next plan can differ from them. */
  meals: Meal[];
}

const noMealPlan: MealPlan = { source: "local", goal: "weekly", meals: [] };

export const mealsStream = { kind: "meals", initial: noMealPlan, evolve: evolveMeals, snapshotVersion: 1 };

export const byDate = (a: Meal, b: Meal): number => a.date.localeCompare(b.date);

function evolveMeals(plan: MealPlan, event: MealEvent): MealPlan {
  const changing = (applies: (meal: Meal) => boolean, change: Partial<Meal>): MealPlan => ({
    ...plan,
    meals: plan.meals.map((meal) => (applies(meal) ? { ...meal, ...change } : meal)),
  });
  switch (event.type) {
    case "MealsPlanned":
      return { source: event.source, goal: event.goal, meals: event.meals };
    case "MealChosen":
      return {
        ...plan,
        meals: [...plan.meals.filter(({ date }) => date !== event.meal.date), event.meal].sort(byDate),
      };
    case "MealPinned":
      return changing(({ date }) => date === event.date, { pinned: event.pinned });
    case "MealsDropped":
      return { ...plan, meals: plan.meals.filter(({ date }) => !event.dates.includes(date)) };
    case "MealsCooked":
      return changing(({ date }) => event.dates.includes(date), { cookedIn: event.sessionId });
    case "MealsReopened":
      return changing(({ cookedIn }) => cookedIn === event.sessionId, { cookedIn: null });
  }
}

export function mealsToCook(plan: MealPlan, today: string): Meal[] {
  return plan.meals.filter(({ date, cookedIn }) => date >= today && cookedIn === null);
}

/** Each dish served settles the next meal of that recipe, also when it is cooked a day or two early. */
export function markCooked(plan: MealPlan, sessionId: string, recipeIds: string[], today: string): MealEvent[] {
  if (plan.meals.some(({ cookedIn }) => cookedIn === sessionId)) return [];
  const open = mealsToCook(plan, today);
  const dates = [...new Set(recipeIds)].flatMap((id) => open.find(({ recipeId }) => recipeId === id)?.date ?? []);
  return dates.length === 0 ? [] : [{ type: "MealsCooked", sessionId, dates }];
}

export function reopenMeals(plan: MealPlan, sessionId: string): MealEvent[] {
  return plan.meals.some(({ cookedIn }) => cookedIn === sessionId) ? [{ type: "MealsReopened", sessionId }] : [];
}

/** The meals that hold something to which the household is allergic, as planned or as their recipes now stand. */
export function unsafeMeals(meals: Meal[], allergies: string[], recipeOf: (id: string) => Recipe | undefined): Meal[] {
  return meals.filter(({ ingredients, recipeId }) => {
    const recipe = recipeOf(recipeId);
    const found = allergiesIn([...ingredients, ...(recipe?.ingredients ?? [])], allergies);
    return found.length > 0 || (recipe !== undefined && remarkedAllergies(recipe, allergies).length > 0);
  });
}

export function dropMeals(meals: Meal[], cause: "asked" | "allergy"): MealEvent[] {
  return meals.length === 0 ? [] : [{ type: "MealsDropped", dates: meals.map(({ date }) => date), cause }];
}
