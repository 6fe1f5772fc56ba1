import { absencesOf, blackouts, countOf, goneAt } from "./kitchen.ts";
import { NEVER } from "./limits.ts";
import type { Menu } from "./menu.ts";
import type { Shortage } from "./plan.ts";
import { isBaked, type Task, tasksOf } from "./tasks.ts";

/** The steps not yet begun that this kitchen can never do, once for each thing that they lack. */
export function shortages(menu: Menu): Shortage[] {
  return shortagesAmong(menu, tasksOf(menu));
}

export function shortagesAmong(menu: Menu, tasks: Task[]): Shortage[] {
  const lastsUntil = new Map<string, number>();
  const lacking = (resource: string, seconds: number): boolean => {
    const until = lastsUntil.get(resource) ?? allGoneAt(menu, resource);
    lastsUntil.set(resource, until);
    return until < seconds;
  };
  return tasks.flatMap((task) => {
    if (task.past) return [];
    const lacks = task.uses.filter((name) => lacking(name, task.seconds));
    if (lacking("cook", task.handsEndSeconds > 0 ? task.seconds : task.handsSeconds)) lacks.unshift("cook");
    if (isBaked(task) && ovensFor(menu, task).length === 0) {
      lacks.push(workingOvens(menu, task).length === 0 ? "oven" : "shelf");
    }
    return lacks.map((what) => ({ dish: task.dish.id, step: task.step.id, lacks: what }));
  });
}

/** The ovens that are big enough for the step, and last long enough. */
export function ovensFor(menu: Menu, task: Task): number[] {
  const shelves = task.step.shelves ?? 1;
  return workingOvens(menu, task).filter((index) => (menu.kitchen.ovens[index]?.shelves ?? 0) >= shelves);
}

function workingOvens(menu: Menu, task: Task): number[] {
  const absences = absencesOf(menu, "oven");
  return [...menu.kitchen.ovens.keys()].filter((index) => goneAt(absences, index) >= Math.max(1, task.seconds));
}

function allGoneAt(menu: Menu, resource: string): number {
  if (countOf(menu.kitchen, resource) === 0) return 0;
  return blackouts(menu, resource).find((span) => span.until === NEVER)?.from ?? NEVER;
}

export function describeShortage({ dish, step, lacks }: Shortage): string {
  if (lacks === "shelf") return `step ${dish}/${step} needs more shelves than any oven has`;
  return `step ${dish}/${step} has no ${lacks}`;
}
