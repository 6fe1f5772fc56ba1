import type { Meal, MealEvent } from "@potwatch/events";
import { conflicts } from "@potwatch/food";

export type Goal = "weekly" | "use_expiring";

export interface MealPlan {
  source: "local" | "bedrock";
  goal: Goal;
  /** One a day at most, in order. Days that have passed stay a while, so that the next plan can differ from them. */
  meals: Meal[];
}

export const noMealPlan: MealPlan = { source: "local", goal: "weekly", meals: [] };

export const byDate = (a: Meal, b: Meal): number => a.date.localeCompare(b.date);

export function evolveMeals(plan: MealPlan, event: MealEvent): MealPlan {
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

/** The meals still to cook that hold something to which the household is allergic. */
export function unsafeMeals(plan: MealPlan, allergies: string[], today: string): Meal[] {
  const breaks = ({ name }: { name: string }): boolean =>
    conflicts(name, { allergies, diet: [], avoid: [] }).some(({ kind }) => kind === "allergy");
  return mealsToCook(plan, today).filter(({ ingredients }) => ingredients.some(breaks));
}

export function dropMeals(meals: Meal[], cause: "asked" | "allergy"): MealEvent[] {
  return meals.length === 0 ? [] : [{ type: "MealsDropped", dates: meals.map(({ date }) => date), cause }];
}
