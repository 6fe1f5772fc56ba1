import type { Meal } from "@potwatch/events";
import {
  allergyIn,
  dayName,
  dishesOf,
  doubtAbout,
  ingredientsOf,
  isOwnRecipe,
  isToCome,
  type LeftoversDoubt,
  minutesAllowed,
  objectionSaid,
  objections,
  slotOf,
  type Table,
  weekdayOf,
} from "@potwatch/household";
import { capitalised, counted, listed } from "@potwatch/words";

const KEPT = { usually: "Leftovers keep", seafood: "Cooked fish keeps", rice: "Cooked rice keeps" };

function doubtSaid(doubt: LeftoversDoubt, today: string): string {
  if (doubt.kind === "gone") return "The meal that these leftovers come from is no longer planned.";
  const { title, date } = doubt.source;
  if (doubt.kind === "tooOld") {
    return `${KEPT[doubt.because]} ${counted(doubt.days, "day")} in the fridge, so freeze this share of ${title} on the day it is cooked.`;
  }
  return doubt.kind === "comesLater"
    ? `${title} is not cooked until ${dayName(date, today)}, so there are no leftovers yet. Move one of them.`
    : `${title} was not recorded as cooked. Check that there are leftovers.`;
}

/** The foods that are merely unknown share a sentence, so that a real conflict stands out. */
function conflictsSaid(found: ReturnType<typeof objections>): string[] {
  const unknown = found.filter(({ kind }) => kind === "unknown");
  const foods = new Set(unknown.map(({ food }) => food));
  if (foods.size < 2) return [...new Set(found.map(objectionSaid))];
  const words = new Set(unknown.map(({ word }) => word));
  return [
    ...new Set(found.filter(({ kind }) => kind !== "unknown").map(objectionSaid)),
    `Check the labels for ${listed(words, Infinity)}: ${listed(foods, Infinity)}.`,
  ];
}

export function warningsAbout({ meals, today, prefs, book }: Table, meal: Meal): string[] {
  const conflicts = conflictsSaid(objections(ingredientsOf(meal), prefs));
  if (!isToCome(meal, today.date)) return conflicts;
  const doubt = doubtAbout(meals, meal, today.date);
  const most = minutesAllowed(prefs, meal.date, slotOf(meal));
  const gone = dishesOf(meal).filter((dish) => !book.find(dish, meal.servings));
  const allergies = dishesOf(meal).flatMap((dish) => allergyIn(dish, prefs.allergies, book) ?? []);
  const unlisted = dishesOf(meal).flatMap(
    (dish) => book.find(dish, meal.servings)?.recipe.ingredients.filter(isOwnRecipe) ?? [],
  );
  return [
    ...new Set([...allergies.map(objectionSaid), ...conflicts]),
    ...gone.map(({ title }) => `The recipe for ${title} has been removed. Choose another.`),
    ...unlisted.map(({ text }) => `“${text}” is a recipe of its own. What it needs is not on the shopping list.`),
    ...(doubt ? [doubtSaid(doubt, today.date)] : []),
    ...(meal.estimatedMinutes > most
      ? [`It takes ${meal.estimatedMinutes} minutes, and a ${capitalised(weekdayOf(meal.date))} allows ${most}.`]
      : []),
  ];
}
