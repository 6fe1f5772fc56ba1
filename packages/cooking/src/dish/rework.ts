import type { DishRecipe, ScaledStep, Swap } from "@potwatch/events";
import { type Ingredient, scaleWords } from "@potwatch/food";
import type { Dish, Session } from "../session.ts";
import { storedBatch } from "../words/label.ts";
import { asKept } from "./day-before.ts";
import { without } from "./leave-out.ts";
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

export function recipeWith({ recipe, leftOut = [] }: Dish, swaps: Swap[]): DishRecipe {
  return leftOut.reduce(without, swapped(recipe, swaps));
}

/** The dish made from its recipe again, with other substitutes or for another size. What has begun is left alone. */
export function reworked(session: Session, dish: Dish, swaps: Swap[], size: Size = dish): Reworked {
  const recipe = asKept(recipeWith(dish, swaps), dish);
  const steps = scaledSteps(recipe, size, begunSteps(session, dish));
  const ids = new Set(steps.map(({ id }) => id));
  const stillThere = (step: ScaledStep): ScaledStep => ({
    ...step,
    after: step.after.filter((link) => ids.has(link.step) || link.step.includes("/")),
  });
  return { dish: dish.id, ingredients: recipe.ingredients, steps: steps.map(stillThere) };
}

/** For a change of ingredients, which the card of a step under way must show too, unless that step `hasHadIt`. */
export function retold(
  session: Session,
  dish: Dish,
  swaps: Swap[],
  hasHadIt?: (step: ScaledStep) => boolean,
): Reworked {
  const recipe = recipeWith(dish, swaps);
  const made = reworked(session, dish, swaps);
  const steps = made.steps.map((step) => {
    const progress = session.progress[`${dish.id}/${step.id}`];
    const fresh = recipe.steps.find(({ id }) => id === (step.batchOf ?? step.id));
    if (!progress || progress.doneAt !== undefined || !fresh || hasHadIt?.(step)) return step;
    const text = scaleWords(fresh.text, step.servings / recipe.servings, recipe.ingredients);
    return { ...step, text: text + storedBatch(step.text).mark, ingredients: fresh.ingredients };
  });
  return { ...made, steps };
}

/** Left out, and in none of the steps that were done before that. */
export function isLeftOut(dish: Dish, index: number): boolean {
  return dish.leftOut?.includes(index) === true && !dish.steps.some((step) => takes(step, index));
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
  if (isLeftOut(dish, index)) return false;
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
