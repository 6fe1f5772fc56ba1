import { type Dish, dishesOn, isOpen, type Session } from "../session.ts";
import { isDone, type MealStep, named, stepEver, stepsOf } from "../steps.ts";
import { cookName } from "../words/phrases.ts";
import { refused } from "./refused.ts";

export function mustBeOpen(session: Session): void {
  if (!isOpen(session)) throw refused({ why: "dinnerEnded", status: session.status, settleBy: [{ type: "undo" }] });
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
  const alike = stepsOf(session).filter((each) => each.step.id === name);
  if (alike.length > 1) throw refused({ why: "ambiguousStep", said: name, steps: alike.map(named) });
  const gone = stepEver(session, name);
  if (gone) throw refused({ why: "stepGone", step: gone });
  const toDo = stepsOf(session).filter(({ id }) => !isDone(session, id));
  throw refused({ why: "noSuchStep", said: name, steps: toDo.map(named) });
}

export function findDish(session: Session, name: string): Dish {
  const dishes = dishesOn(session);
  const dish =
    dishes.find(({ id }) => id === name) ??
    dishes.find(({ recipe }) => recipe.title.toLowerCase() === name.toLowerCase());
  if (dish) return dish;
  throw refused({
    why: "noSuchDish",
    said: name,
    dishes: dishes.map(({ id, recipe }) => ({ id, title: recipe.title })),
  });
}

export function findCook(session: Session, name: string): number {
  const names = Array.from({ length: session.kitchen.cooks }, (_, cook) => cookName(session, cook));
  const cook = names.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (cook >= 0) return cook;
  throw refused({ why: "noSuchCook", said: name, names });
}
