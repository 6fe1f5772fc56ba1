import type { Meal } from "@potwatch/events";
import { findFood } from "@potwatch/food";
import { daysBetween } from "../calendar.ts";
import { byDate, type Cookbook, eatersOf, ingredientsOf, isAt, isToCome, mealAt, resized } from "./meal.ts";

/** In a fridge. Cooked rice is the exception, as what grows on it outlasts reheating. */
const KEEPS_DAYS = { usually: 3, seafood: 2, rice: 1 };

export type LeftoversDoubt =
  | { kind: "gone" }
  | { kind: "comesLater" | "neverCooked"; source: Meal }
  | { kind: "tooOld"; source: Meal; days: number; because: keyof typeof KEEPS_DAYS };

export const sourceOf = (meals: Meal[], { from }: Meal): Meal | undefined => from && mealAt(meals, from);

export const leftoversOf = (meals: Meal[], source: Meal): Meal[] =>
  meals.filter(({ from }) => from !== undefined && isAt(from, source));

function quickestToSpoil(source: Meal): keyof typeof KEEPS_DAYS {
  const foods = ingredientsOf(source).flatMap(({ name }) => findFood(name) ?? []);
  const kinds = new Set(foods.filter(({ seasoning }) => !seasoning).map(({ kind }) => kind));
  if (kinds.has("rice")) return "rice";
  return kinds.has("fish") || kinds.has("shellfish") ? "seafood" : "usually";
}

export function doubtAbout(meals: Meal[], leftovers: Meal, today: string): LeftoversDoubt | undefined {
  if (leftovers.kind !== "leftovers") return undefined;
  const source = sourceOf(meals, leftovers);
  if (!source) return { kind: "gone" };
  if (byDate(source, leftovers) > 0) return { kind: "comesLater", source };
  const because = quickestToSpoil(source);
  const days = KEEPS_DAYS[because];
  if (daysBetween(source.date, leftovers.date) > days) return { kind: "tooOld", source, days, because };
  return source.date < today && source.cookedIn === null ? { kind: "neverCooked", source } : undefined;
}

/** Leftovers are named after their meal, and a meal that is still to cook is made large enough for its leftovers. */
export function withLeftoversSettled(meals: Meal[], today: string, book: Cookbook): Meal[] {
  return meals.map((meal) => {
    if (!isToCome(meal, today)) return meal;
    if (meal.kind === "leftovers") {
      const source = sourceOf(meals, meal);
      return source && !source.kind ? { ...meal, title: source.title } : { ...meal, from: undefined };
    }
    if (meal.kind) return meal;
    const later = leftoversOf(meals, meal).filter((leftovers) => byDate(meal, leftovers) < 0);
    const spare = later.reduce((sum, { servings }) => sum + servings, 0);
    return resized(meal, eatersOf(meal), spare, book);
  });
}
