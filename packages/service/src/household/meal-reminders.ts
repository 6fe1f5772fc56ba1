import type { MealEvent } from "@potwatch/events";
import {
  choreSaid,
  choresFor,
  type MealPlan,
  MOST_DAYS_AHEAD,
  mealsStream,
  pantryStream,
  slotOf,
} from "@potwatch/household";
import type { Log, Projection } from "@potwatch/log";
import type { Moment } from "../alarms/moment.ts";
import { streamName } from "../kernel/context.ts";

const DAY_MS = 86_400_000;
/** By the next noon the evening's reminder is of no more use. */
const WORTH_SENDING_MS = 17 * 3_600_000;

/** The evenings on which a meal may have something to thaw or soak. Whether it has depends on the pantry too. */
export const mealEvenings: Projection<null, MealPlan, MealEvent> = {
  name: "meal_evenings",
  version: 1,
  of: mealsStream,
  rows({ meals }) {
    const eves = meals.flatMap(({ remindAt, cookedIn }) =>
      remindAt !== undefined && cookedIn === null ? remindAt : [],
    );
    const evenings = eves.flatMap((at) => Array.from({ length: MOST_DAYS_AHEAD }, (_, back) => at - back * DAY_MS));
    return [...new Set(evenings)].map((at) => ({ key: String(at), at, value: null }));
  },
};

/** One for each meal that needs it, and an earlier one for a joint that takes days to thaw. */
export function mealReminders(log: Log, household: string, now: number): Moment[] {
  const stream = streamName(mealsStream, household);
  const { meals } = log.load(mealsStream, { household, stream }).state;
  if (meals.length === 0) return [];
  const { items } = log.load(pantryStream, { household, stream: streamName(pantryStream, household) }).state;
  // No household's date is earlier than this, whatever its zone.
  const date = new Date(now - DAY_MS / 2).toISOString().slice(0, 10);
  const chores = choresFor(meals, items, { date, now, timeZone: "UTC" });
  return meals.flatMap((meal) => {
    const own = chores.filter((chore) => chore.meal === meal);
    const { remindAt } = meal;
    if (remindAt === undefined) return [];
    return [...new Set(own.map(({ days }) => days))].map((days) => {
      const dueAt = remindAt - (days - 1) * DAY_MS;
      return {
        household,
        stream,
        key: JSON.stringify([meal.date, slotOf(meal), meal.title, days]),
        dueAt,
        until: dueAt + WORTH_SENDING_MS,
        kind: "ahead",
        title: `Tonight, for ${meal.title}`,
        text: own
          .filter((chore) => chore.days === days)
          .map(choreSaid)
          .join(" "),
        path: "/meals",
      };
    });
  });
}
