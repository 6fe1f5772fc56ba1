import type { ScaledStep } from "@potwatch/events";
import type { Link } from "@potwatch/scheduler";
import { isHeated } from "./heat.ts";
import { type Dish, dishesOn, type Progress, type Session } from "./session.ts";

/** A step of the meal, with everything around it looked up. */
export interface MealStep {
  /** As `dish/step`, as is each link's `step`. */
  id: string;
  dish: Dish;
  step: ScaledStep;
  after: Link[];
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

export function isDone(session: Session, id: string): boolean {
  return session.progress[id]?.doneAt !== undefined;
}

export type BegunStep = MealStep & { progress: Progress };

/** Started, and not yet confirmed. */
export function stepsUnderWay(session: Session): BegunStep[] {
  const underWay: BegunStep[] = [];
  for (const step of stepsOf(session)) {
    const progress = session.progress[step.id];
    if (progress && progress.doneAt === undefined) underWay.push({ progress, ...step });
  }
  return underWay;
}

export function pansOnHeat(session: Session): BegunStep[] {
  return stepsUnderWay(session).filter(({ step }) => isHeated(step));
}

/** Chopping needs no timer. Whatever is left alone, or is on the heat, does. */
export function hasTimer(step: ScaledStep): boolean {
  return step.seconds > step.handsOnSeconds + (step.handsOnEndSeconds ?? 0) || (step.seconds > 0 && isHeated(step));
}

/** The steps of its own dish that go into it, in the dish's order, stopping at those that `stopAt` accepts. */
export function stepsBefore(session: Session, id: string, stopAt?: (id: string) => boolean): MealStep[] {
  const last = stepsOf(session).find((step) => step.id === id);
  const own = new Map(stepsOf(session).flatMap((step) => (step.dish === last?.dish ? [[step.id, step]] : [])));
  const found = new Set(last ? [last] : []);
  for (const { after } of found) {
    for (const link of after) {
      const earlier = own.get(link.step);
      if (earlier && !stopAt?.(earlier.id)) found.add(earlier);
    }
  }
  return [...own.values()].filter((step) => step !== last && found.has(step));
}

/** The unconfirmed steps that the cook went past to get to this one, in any dish. */
export function stepsPassedOver(session: Session, id: string): MealStep[] {
  const steps = stepsOf(session);
  const found = new Set([id]);
  for (const each of found) {
    const links = steps.find((step) => step.id === each)?.after ?? [];
    for (const link of links) if (!isDone(session, link.step)) found.add(link.step);
  }
  return steps.filter((step) => step.id !== id && found.has(step.id));
}
