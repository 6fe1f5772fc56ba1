import { Refusal } from "@potwatch/events";
import { type Dish, dishesOn, isOpen, type Session } from "../session.ts";
import { type MealStep, stepsOf } from "../steps.ts";
import { cookName, listed, stepName } from "../words/phrases.ts";

const MOST_SUGGESTED = 12;

export function mustBeOpen(session: Session): void {
  if (isOpen(session)) return;
  const message = `This dinner was ${session.status}. Call cook_undo to reopen it, or cook_plan for a new one.`;
  throw new Refusal("SESSION_ENDED", message);
}

/** The step that `dish/step` names, or a bare step id that only one dish has. */
export function stepNamed(session: Session, name: string): MealStep | undefined {
  const steps = stepsOf(session);
  const bare = steps.filter(({ step }) => step.id === name);
  return steps.find(({ id }) => id === name) ?? (bare.length === 1 ? bare[0] : undefined);
}

export function findStep(session: Session, name: string): MealStep {
  const step = stepNamed(session, name);
  if (step) return step;
  const alike = stepsOf(session).flatMap((each) => (each.step.id === name ? [each.id] : []));
  if (alike.length > 1) throw new Refusal("INVALID_INPUT", `"${name}" could mean ${alike.join(" or ")}. Say which.`);
  const gone = stepName(session, name);
  if (gone !== "a step") {
    throw new Refusal("NOT_FOUND", `${gone} is no longer part of this dinner. Call cook_status to see what is.`);
  }
  const ids = stepsOf(session).flatMap(({ id }) => (session.progress[id]?.doneAt === undefined ? [id] : []));
  const known = ids.length > 0 ? ` Those still to do are ${listed(ids, MOST_SUGGESTED)}.` : "";
  throw new Refusal("NOT_FOUND", `This dinner has no step "${name}".${known}`);
}

export function findDish(session: Session, name: string): Dish {
  const dishes = dishesOn(session);
  const dish =
    dishes.find(({ id }) => id === name) ??
    dishes.find(({ recipe }) => recipe.title.toLowerCase() === name.toLowerCase());
  if (dish) return dish;
  const ids = listed(
    dishes.map(({ id }) => id),
    MOST_SUGGESTED,
  );
  throw new Refusal("NOT_FOUND", `This dinner has no dish "${name}". It has ${ids}.`);
}

export function findCook(session: Session, name: string): number {
  const names = Array.from({ length: session.kitchen.cooks }, (_, cook) => cookName(session, cook));
  const cook = names.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (cook >= 0) return cook;
  throw new Refusal("NOT_FOUND", `No cook is called "${name}". The cooks are ${listed(names, MOST_SUGGESTED)}.`);
}
