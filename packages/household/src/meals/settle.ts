import type { Meal, MealEvent, StoredPrefs } from "@potwatch/events";
import { isSame } from "../amounts.ts";
import { addDays, instantOn, type Today } from "../calendar.ts";
import { withLeftoversSettled } from "./leftovers.ts";
import { byDate, type Cookbook, mealAt, placeOf } from "./meal.ts";
import { bySlot } from "./plan.ts";

const EVENING = "19:00";

/** What a change to the plan is decided from. */
export interface Table {
  meals: Meal[];
  today: Today;
  prefs: StoredPrefs;
  book: Cookbook;
}

/** The evening before, or at once if that has begun. For today's meal, or one that is cooked, it is too late. */
function reminderFor({ date, cookedIn }: Meal, before: Meal | undefined, today: Today): number | undefined {
  if (date <= today.date || cookedIn !== null) return before?.remindAt;
  const evening = instantOn(addDays(date, -1), EVENING, today.timeZone);
  if (evening > today.now) return evening;
  return Math.min(before?.remindAt ?? today.now, today.now);
}

/** The meals with all that follows from them: the leftovers' share, and the reminders. */
export function settled({ meals, today, book }: Table, wanted: Meal[]): Meal[] {
  return withLeftoversSettled(wanted.toSorted(byDate), today.date, book).map((meal) => ({
    ...meal,
    remindAt: reminderFor(meal, mealAt(meals, meal), today),
  }));
}

/** The events that make the plan's meals the wanted ones. */
export function changesTo(table: Table, wanted: Meal[], cause: "asked" | "allergy" = "asked"): MealEvent[] {
  const after = settled(table, wanted);
  const gone = bySlot(table.meals.filter((meal) => !mealAt(after, meal)));
  const changed = after.flatMap((meal): MealEvent[] => {
    const before = mealAt(table.meals, meal);
    // A meal from before there were reminders gets its own when it is next changed.
    const unreminded = before && before.remindAt === undefined ? { ...meal, remindAt: undefined } : meal;
    if (isSame(before, unreminded)) return [];
    if (!isSame({ ...before, pinned: meal.pinned }, unreminded)) return [{ type: "MealChosen", meal }];
    return [{ type: "MealPinned", ...placeOf(meal), pinned: meal.pinned }];
  });
  return [...gone.map((places): MealEvent => ({ type: "MealsDropped", ...places, cause })), ...changed];
}
