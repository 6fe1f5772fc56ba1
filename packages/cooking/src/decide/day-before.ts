import type { SessionEventOf } from "@potwatch/events";
import { asKept } from "../dish/day-before.ts";
import { leavesTimeToChill } from "../dish/keeping.ts";
import { begunSteps, recipeWith, reworked } from "../dish/rework.ts";
import type { Dish, Session } from "../session.ts";
import { isDone, named, stepsOf } from "../steps.ts";
import { type Instant, secondsBetween } from "../time.ts";
import { refused } from "./refused.ts";

type Choice = SessionEventOf<"DishDayChosen">;

export function secondsToDinner(session: Session, now: Instant): number {
  return session.asSoonAsPossible ? 0 : secondsBetween(now, session.target);
}

/** It can be chosen after the cooking has begun, for guests who now come tomorrow. */
export function chooseDay(session: Session, dish: Dish, dayBefore: boolean, now: Instant): Choice[] {
  if (dayBefore === (dish.dayBefore ?? false)) return [];
  const { title } = dish.recipe;
  if (!canChange(session, dish, dayBefore)) throw refused({ why: "tooLateToChangeDay", dish: title });
  const choice = choiceOf(session, dish, dayBefore);
  if (dayBefore && !hasTime(session, dish, choice, now)) throw refused({ why: "noTimeToMakeAhead", dish: title });
  return [choice];
}

/** With a new time to eat, the day before is another day, or there is none. */
export function reconsiderDay(session: Session, dish: Dish, now: Instant): Choice[] {
  if (!dish.dayBefore) return [];
  const again = choiceOf(session, dish, true);
  if (hasTime(session, dish, again, now)) return begunSteps(session, dish).length === 0 ? [again] : [];
  return canChange(session, dish, false) ? [choiceOf(session, dish, false)] : [];
}

function choiceOf(session: Session, dish: Dish, dayBefore: boolean): Choice {
  const { steps } = reworked(session, { ...dish, dayBefore, chilled: false }, dish.swaps);
  return { type: "DishDayChosen", dish: dish.id, dayBefore, steps, chilled: false };
}

function hasTime(session: Session, dish: Dish, { steps }: Choice, now: Instant): boolean {
  const left = steps.filter(({ id }) => !session.progress[`${dish.id}/${id}`]);
  return leavesTimeToChill(left, secondsToDinner(session, now) + dish.serveOffsetSeconds);
}

/** Every step that has begun must still be there, and follow the same steps. */
function canChange(session: Session, dish: Dish, dayBefore: boolean): boolean {
  const recipe = recipeWith(dish, dish.swaps);
  const [was, is] = [asKept(recipe, dish), asKept(recipe, { dayBefore })].map(
    ({ steps }) => new Map(steps.map(({ id, after }) => [id, after.map((link) => link.step).join()])),
  );
  return begunSteps(session, dish).every(({ id, batchOf = id }) => was?.get(batchOf) === is?.get(batchOf));
}

/** The planner would bring the other dish's step forward too, and nothing would chill it. */
export function checkDayBefore(session: Session): void {
  const steps = stepsOf(session);
  for (const { dish, after } of steps.filter((each) => each.dish.dayBefore && each.step.makeAhead)) {
    const needs = steps.find(
      ({ id, step }) => !step.makeAhead && !isDone(session, id) && after.some((link) => link.step === id),
    );
    if (needs && needs.dish !== dish) {
      throw refused({ why: "needsTheDay", dish: dish.recipe.title, step: named(needs), of: needs.dish.recipe.title });
    }
  }
}
