import { MAX_DISHES, MAX_LINKS, MAX_STEPS, MAX_TIME_SECONDS } from "./limits.ts";
import type { Menu } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import { keyOf, type Task, tasksOf } from "./tasks.ts";

/** Throws a MenuError if the menu contradicts itself or is too big. `shortages` says what its kitchen lacks. */
export function checkMenu(menu: Menu): void {
  checkedTasks(menu);
}

export function checkedTasks(menu: Menu): Task[] {
  checkSize(menu.dishes);
  const links = menu.dishes.flatMap((dish) => dish.steps).reduce((sum, step) => sum + step.after.length, 0);
  if (links > MAX_LINKS) {
    throw new MenuError(`The menu is too big: its steps have ${links} links, and the most is ${MAX_LINKS}.`);
  }
  const dishId = repeated(menu.dishes.map((dish) => dish.id));
  if (dishId !== undefined) throw new MenuError(`Two dishes have the id "${dishId}".`);
  const tasks = tasksOf(menu);
  for (const task of tasks) checkStep(task);
  if (tasks.reduce((sum, task) => sum + task.seconds, 0) > MAX_TIME_SECONDS) {
    throw new MenuError("The menu is too long: its steps add up to more than ten years.");
  }
  checkProgress(menu, tasks);
  for (const { resource, from, until } of menu.outages ?? []) {
    if (from !== undefined && until !== null && until < from) {
      throw new MenuError(`An outage of "${resource}" ends at ${until}, before it begins at ${from}.`);
    }
  }
  return tasks;
}

export function checkSize(dishes: { steps: unknown[] }[]): void {
  if (dishes.length > MAX_DISHES) {
    throw new MenuError(`The menu is too big: it has ${dishes.length} dishes, and the most is ${MAX_DISHES}.`);
  }
  const steps = dishes.reduce((sum, dish) => sum + dish.steps.length, 0);
  if (steps > MAX_STEPS) {
    throw new MenuError(`The menu is too big: it has ${steps} steps, and the most is ${MAX_STEPS}.`);
  }
}

function checkStep({ key, step, past }: Task): void {
  const hands = step.handsOnSeconds + (step.handsOnEndSeconds ?? 0);
  // A step that has begun carries the time it really took, which may be less than the recipe's hands-on time.
  if (!past && hands > step.seconds) {
    throw new MenuError(`Step ${key} is hands-on for ${hands} seconds, longer than the ${step.seconds} it lasts.`);
  }
  const reserved = step.uses.find((name) => name === "cook" || name === "oven");
  if (reserved) {
    const field = reserved === "cook" ? "handsOnSeconds" : "ovenCelsius";
    throw new MenuError(`Step ${key} lists "${reserved}" in uses. Give it ${field} instead.`);
  }
}

function checkProgress(menu: Menu, tasks: Task[]): void {
  const begun = (menu.progress ?? []).map(keyOf);
  const known = new Set(tasks.map((task) => task.key));
  const unknown = begun.find((key) => !known.has(key));
  if (unknown !== undefined) throw new MenuError(`The progress names an unknown step, ${unknown}.`);
  const twice = repeated(begun);
  if (twice !== undefined) throw new MenuError(`The progress lists step ${twice} twice.`);
}

function repeated(ids: string[]): string | undefined {
  return ids.find((id, index) => ids.indexOf(id) !== index);
}
