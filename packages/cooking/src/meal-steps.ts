import type { ScaledStep } from "@potwatch/events";
import { type Dish, dishesOn, type Session } from "./session.ts";

/** A step of the meal, with everything around it looked up. */
export interface MealStep {
  /** As `dish/step`, as is each link's `step`. */
  id: string;
  dish: Dish;
  step: ScaledStep;
  after: ScaledStep["after"];
}

const remembered = new WeakMap<Dish[], { links: Session["links"]; steps: MealStep[] }>();

/** The steps of the dishes that are still on. A link to a step that has gone is left out. */
export function stepsOf(session: Session): MealStep[] {
  const known = remembered.get(session.dishes);
  if (known?.links === session.links) return known.steps;
  const steps = dishesOn(session).flatMap((dish) =>
    dish.steps.map((step): MealStep => ({ id: `${dish.id}/${step.id}`, dish, step, after: [] })),
  );
  // A link between dishes names a recipe's step, and so means every batch of it.
  const batches = (id: string): MealStep[] =>
    steps.filter((each) => each.id === id || `${each.dish.id}/${each.step.batchOf}` === id);
  for (const each of steps) {
    for (const link of each.step.after) {
      if (!link.step.includes("/")) each.after.push({ ...link, step: `${each.dish.id}/${link.step}` });
      else each.after.push(...batches(link.step).map(({ id }) => ({ ...link, step: id })));
    }
  }
  for (const link of session.links) {
    for (const each of batches(link.step)) each.after.push(...batches(link.after).map(({ id }) => ({ step: id })));
  }
  remembered.set(session.dishes, { links: session.links, steps });
  return steps;
}
