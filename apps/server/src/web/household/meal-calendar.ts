import { createHash } from "node:crypto";
import { addDays, instantOn } from "@potwatch/household";
import { type AnyMealView, allMeals, mealName, mealPlanGet, prefsOf, todayOf } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import ical, { ICalEventTransparency } from "ical-generator";
import { calendarHousehold } from "../../auth/identify.ts";
import type { Visit } from "../../env.ts";
import { amountSaid } from "./meal-parts.tsx";

const DAYS_BACK = 14;
const MEAL_MS = 3_600_000;
const REFRESH_SECONDS = 3600;

function descriptionOf(meal: AnyMealView): string {
  const ahead = meal.ahead.map((chore) => `Beforehand: ${chore}`);
  return [amountSaid(meal), meal.note, ...ahead, ...meal.warnings].filter(Boolean).join("\n");
}

/** The plan as an iCalendar feed. Its address alone says whose it is. */
export async function mealCalendar(c: Visit): Promise<Response> {
  const [{ service }, caller] = [c.var, { household: calendarHousehold(c) }];
  const read = service.read(caller.household);
  const { timeZone } = prefsOf(read);
  const plan = await service.run(mealPlanGet, { since: addDays(todayOf(read).date, -DAYS_BACK) }, caller);
  const calendar = ical({ name: "Meals", prodId: { company: "Potwatch", product: "Potwatch" }, ttl: REFRESH_SECONDS });
  for (const meal of allMeals(plan)) {
    const start = meal.time ? instantOn(meal.date, meal.time, timeZone) : undefined;
    const place = JSON.stringify([caller.household, meal.date, meal.meal]);
    calendar.createEvent({
      // Each meal of each day is one entry, which a swap changes and does not double.
      id: `${createHash("sha256").update(place).digest("hex").slice(0, 32)}@potwatch`,
      sequence: plan.revision,
      stamp: new Date(read.now),
      ...(start === undefined
        ? { allDay: true, start: new Date(meal.date) }
        : { start: new Date(start), end: new Date(start + MEAL_MS) }),
      summary: `${capitalised(meal.meal)}: ${mealName(meal)}`,
      description: descriptionOf(meal) || undefined,
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }
  return c.body(calendar.toString(), 200, {
    "Content-Type": "text/calendar; charset=utf-8",
    "Cache-Control": "no-store",
  });
}
