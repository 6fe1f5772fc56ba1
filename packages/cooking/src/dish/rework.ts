import type { ScaledStep, Swap } from "@potwatch/events";
import type { Ingredient } from "@potwatch/food";
import type { Dish, Session } from "../session.ts";
import { withKeeping } from "./keeping.ts";
import { type Size, scaledSteps, servingsIn, weightOf } from "./scale.ts";
import { ownSteps, swapped, takes } from "./swap.ts";

export interface Reworked {
  dish: string;
  ingredients: Ingredient[];
  steps: ScaledStep[];
}

export function begunSteps(session: Session, dish: Dish): ScaledStep[] {
  return dish.steps.filter((step) => session.progress[`${dish.id}/${step.id}`]);
}

/** The dish made from its recipe again, with other substitutes or for another size. What has begun is left alone. */
export function reworked(session: Session, dish: Dish, swaps: Swap[], size: Size = dish): Reworked {
  const recipe = withKeeping(swapped(dish.recipe, swaps), dish.chilled);
  const steps = scaledSteps(recipe, size, begunSteps(session, dish));
  const ids = new Set(steps.map(({ id }) => id));
  const stillThere = (step: ScaledStep): ScaledStep => ({
    ...step,
    after: step.after.filter((link) => ids.has(link.step) || link.step.includes("/")),
  });
  return { dish: dish.id, ingredients: recipe.ingredients, steps: steps.map(stillThere) };
}

/** Once a joint has been touched, more guests do not make it heavier. */
export function weightAfterScaling(session: Session, dish: Dish): number | undefined {
  return begunSteps(session, dish).length > 0 ? weightOf(dish.recipe, dish) : dish.weightGrams;
}

/** Whether anything has been done to an ingredient, or to what stands in for it. */
export function isTouched(session: Session, dish: Dish, index: number): boolean {
  const swap = dish.swaps.find((each) => each.index === index);
  const cookedAlone = swap ? [] : ownSteps(dish.recipe, index).map(({ id }) => id);
  const begun = begunSteps(session, dish);
  if (!dish.steps.some((step) => takes(step, index))) return begun.length > 0;
  return begun.some((step) => takes(step, index) || cookedAlone.includes(step.batchOf ?? step.id));
}

/** Steps that were begun for fewer servings than the dish now has, with how many they make. */
export function shortSteps(session: Session, dish: Dish): { step: ScaledStep; servings: number }[] {
  return begunSteps(session, dish).flatMap((step) => {
    const servings = servingsIn(dish.steps.filter((each) => (each.batchOf ?? each.id) === step.id));
    return step.batchOf === undefined && servings < dish.servings - 0.01 ? [{ step, servings }] : [];
  });
}
