import type { Meal, MealEvent } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { isSame } from "../amounts.ts";
import { addDays } from "../calendar.ts";
import { refused } from "../refused.ts";
import { allergiesIn, remarkedAllergies } from "./dishes.ts";
import { byDate, type MealPlan } from "./plan.ts";
import { type Days, placeMeals, planMeals } from "./planner.ts";
import type { Setting } from "./scoring.ts";

const REMEMBERED_DAYS = 14;
const REMEMBERED_SWAPS = 100;

export interface Day {
  plan: MealPlan;
  date: string;
  today: string;
}

function eatenLately({ meals }: MealPlan, today: string): Meal[] {
  return meals.filter(
    ({ date, cookedIn }) => date >= addDays(today, -REMEMBERED_DAYS) && (date < today || cookedIn !== null),
  );
}

/** A new plan leaves alone what is pinned, what is cooked, and the days before it starts. */
export function daysAround(plan: MealPlan, dates: string[], today: string): Days {
  const eaten = eatenLately(plan, today);
  const [start = today] = dates;
  const kept = plan.meals.filter(
    ({ date, pinned, cookedIn }) => date >= today && cookedIn === null && (pinned || date < start),
  );
  const taken = new Set([...eaten, ...kept].map(({ date }) => date));
  return { dates: dates.filter((date) => !taken.has(date)), kept, eaten };
}

export function replacePlan(before: MealPlan, { source, goal, meals }: MealPlan, { kept, eaten }: Days): MealEvent[] {
  const after = { source, goal, meals: [...eaten, ...kept, ...meals].sort(byDate) };
  return isSame(before, after) ? [] : [{ type: "MealsPlanned", ...after }];
}

export function mealOn(plan: MealPlan, date: string): Meal {
  const meal = plan.meals.find((each) => each.date === date);
  if (meal) return meal;
  throw refused({ why: "noMealThatDay", date });
}

export function pinMeal(meal: Meal, pinned: boolean): MealEvent[] {
  return meal.pinned === pinned ? [] : [{ type: "MealPinned", date: meal.date, pinned }];
}

function oneDay({ plan, date, today }: Day): Days {
  if (date < today || date > addDays(today, 366)) {
    throw refused({ why: "dayOutOfReach", today });
  }
  const others = plan.meals.filter((meal) => meal.date !== date);
  const kept = others.filter((meal) => meal.date >= today && meal.cookedIn === null);
  return { dates: [date], kept, eaten: others.filter((meal) => !kept.includes(meal)) };
}

/** Each swap offers something new, until every recipe has had its turn. */
export function swapMeal(day: Day, recipes: Recipe[], setting: Setting): MealEvent[] {
  const days = oneDay(day);
  const before = day.plan.meals.find(({ date }) => date === day.date);
  const planned = new Set(days.kept.map(({ recipeId }) => recipeId));
  const others = recipes.filter(({ id }) => id !== before?.recipeId);
  const untried = others.filter(({ id }) => !before?.declined.includes(id) && !planned.has(id));
  const [meal] = planMeals(untried.length > 0 ? untried : others, days, setting);
  if (!meal) throw refused({ why: "noOtherRecipe" });
  const declined = before ? [...(untried.length > 0 ? before.declined : []), before.recipeId] : [];
  return [{ type: "MealChosen", meal: { ...meal, declined: declined.slice(-REMEMBERED_SWAPS) } }];
}

/** The cook may overrule a diet or a dislike, but no plan holds an allergen. */
export function chooseMeal(day: Day, recipe: Recipe, setting: Setting): MealEvent[] {
  const { allergies } = setting.prefs;
  const [allergy] = [...allergiesIn(recipe.ingredients, allergies), ...remarkedAllergies(recipe, allergies)];
  if (allergy) {
    throw refused({ why: "allergenInMeal", title: recipe.title, allergy });
  }
  const before = day.plan.meals.find(({ date }) => date === day.date);
  return placeMeals([recipe], oneDay(day), { kind: "chosen" }, setting)
    .map((meal) => ({ ...meal, pinned: true }))
    .filter((meal) => !isSame(meal, before))
    .map((meal) => ({ type: "MealChosen", meal }));
}
