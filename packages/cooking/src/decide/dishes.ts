import type { DishLink, ScaledDish, SessionEvent } from "@potwatch/events";
import { checkMenu } from "@potwatch/scheduler";
import { cooks } from "../cooked-food.ts";
import { isWorthChilling } from "../dish/keeping.ts";
import { type DishOrder, dishFor } from "../dish/order.ts";
import { begunSteps, reworked, weightAfterScaling } from "../dish/rework.ts";
import { menuAt } from "../forecast/menu.ts";
import { type Dish, dishesOn, type Session } from "../session.ts";
import { pansOnHeat, stepsOf } from "../steps.ts";
import type { Instant } from "../time.ts";
import { reconsiderDay, secondsToDinner } from "./day-before.ts";
import { findDish, findStep } from "./find.ts";
import { refused } from "./refused.ts";

export interface DishChange {
  id: string;
  servings?: number;
  weightGrams?: number;
  serveOffsetSeconds?: number;
  dayBefore?: boolean;
}

export function addDish(session: Session, order: DishOrder, now: Instant): SessionEvent[] {
  return [{ type: "DishAdded", dish: dishFor(order, session.dishes, secondsToDinner(session, now)) }];
}

/** A new time for a dish may make it worth chilling, or no longer. Once its cooking has begun, its steps stand. */
export function reconsiderChilling(session: Session, now: Instant): SessionEvent[] {
  return dishesOn(session).flatMap((dish): SessionEvent[] => {
    if (dish.dayBefore) return reconsiderDay(session, dish, now);
    if (begunSteps(session, dish).some(cooks)) return [];
    const stepsIf = (chilled: boolean): ScaledDish["steps"] =>
      reworked(session, { ...dish, chilled }, dish.swaps).steps;
    const chilled = isWorthChilling(
      dish.recipe,
      stepsIf(false),
      secondsToDinner(session, now) + dish.serveOffsetSeconds,
    );
    if (chilled === (dish.chilled ?? false)) return [];
    const { id, servings, weightGrams } = dish;
    return [{ type: "DishScaled", dish: id, servings, weightGrams, steps: stepsIf(chilled), chilled }];
  });
}

export function dropDish(session: Session, name: string): SessionEvent[] {
  if (session.dishes.some(({ id, droppedAt }) => id === name && droppedAt !== undefined)) return [];
  const dish = findDish(session, name);
  if (dishesOn(session).length === 1) {
    throw refused({ why: "onlyDish", dish: dish.recipe.title, settleBy: [{ type: "end", outcome: "abandoned" }] });
  }
  const leftOnHeat = pansOnHeat(session).flatMap((pan) => (pan.dish === dish ? [pan.id] : []));
  return [{ type: "DishDropped", dish: dish.id, leftOnHeat }];
}

export function changeDish(session: Session, change: DishChange): SessionEvent[] {
  const dish = findDish(session, change.id);
  const { servings = dish.servings, weightGrams, serveOffsetSeconds = dish.serveOffsetSeconds } = change;
  const isTimed = begunSteps(session, dish).some(
    ({ id }) => dish.recipe.steps.find((step) => step.id === id)?.secondsPerKg,
  );
  if (weightGrams !== undefined && weightGrams !== dish.weightGrams && isTimed) {
    throw refused({ why: "weightInUse", dish: dish.recipe.title });
  }
  const moved: SessionEvent[] =
    serveOffsetSeconds === dish.serveOffsetSeconds ? [] : [{ type: "DishMoved", dish: dish.id, serveOffsetSeconds }];
  return [...scaleDish(session, dish, servings, weightGrams), ...moved];
}

/** A dish keeps its proportion to the table, except that one with servings to spare first uses those. */
export function changeServings(session: Session, servings: number): SessionEvent[] {
  if (servings === session.servings) return [];
  const scaled = dishesOn(session).flatMap((dish) => {
    const inProportion = Math.max(1, Math.round((dish.servings * servings) / session.servings));
    return scaleDish(session, dish, Math.min(inProportion, Math.max(servings, dish.servings)));
  });
  return [{ type: "ServingsChanged", servings }, ...scaled];
}

function scaleDish(session: Session, dish: Dish, servings: number, weight?: number): SessionEvent[] {
  if (servings === dish.servings && (weight === undefined || weight === dish.weightGrams)) return [];
  const size = { servings, weightGrams: weight ?? weightAfterScaling(session, dish) };
  return [{ type: "DishScaled", dish: dish.id, ...size, steps: reworked(session, dish, dish.swaps, size).steps }];
}

export function linkSteps(session: Session, link: DishLink): SessionEvent[] {
  const [later, earlier] = [findStep(session, link.step), findStep(session, link.after)];
  if (later.after.some(({ step }) => step === earlier.id)) return [];
  return [{ type: "StepsLinked", step: later.id, after: earlier.id }];
}

/** A recipe from the library may name a dish that is not on this menu. A dish that was written out for it may not. */
export function checkLinksOf(session: Session, dish: ScaledDish): void {
  const known = new Set(stepsOf(session).map(({ id }) => id));
  for (const { id, after } of dish.recipeId ? [] : dish.steps) {
    const unknown = after.find(({ step }) => step.includes("/") && !known.has(step));
    if (unknown) throw refused({ why: "unknownLink", step: `${dish.id}/${id}`, after: unknown.step });
  }
}

/** Throws a MenuError for a cycle, or for more than the scheduler takes. */
export function checkMeal(session: Session, now: Instant): void {
  checkMenu(menuAt(session, now, new Map()));
}
