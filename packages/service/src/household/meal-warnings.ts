import type { Meal } from "@potwatch/events";
import {
  allergyIn,
  dayName,
  dishesOf,
  doubtAbout,
  ingredientsOf,
  isToCome,
  type LeftoversDoubt,
  minutesAllowed,
  objectionSaid,
  objections,
  slotOf,
  type Table,
  weekdayOf,
} from "@potwatch/household";
import { capitalised, counted } from "@potwatch/words";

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

export function warningsAbout({ meals, today, prefs, book }: Table, meal: Meal): string[] {
  const conflicts = [...new Set(objections(ingredientsOf(meal), prefs).map(objectionSaid))];
  if (!isToCome(meal, today.date)) return conflicts;
  const doubt = doubtAbout(meals, meal, today.date);
  const most = minutesAllowed(prefs, meal.date, slotOf(meal));
  const gone = dishesOf(meal).filter((dish) => !book.find(dish, meal.servings));
  const allergies = dishesOf(meal).flatMap((dish) => allergyIn(dish, prefs.allergies, book) ?? []);
  return [
    ...new Set([...allergies.map(objectionSaid), ...conflicts]),
    ...gone.map(({ title }) => `The recipe for ${title} has been removed. Choose another.`),
    ...(doubt ? [doubtSaid(doubt, today.date)] : []),
    ...(meal.estimatedMinutes > most
      ? [`It takes ${meal.estimatedMinutes} minutes, and a ${capitalised(weekdayOf(meal.date))} allows ${most}.`]
      : []),
  ];
}
