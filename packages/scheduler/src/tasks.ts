import { OVEN_TOLERANCE_CELSIUS } from "./limits.ts";
import type { Dish, Menu, Progress, Step } from "./menu.ts";
import { MenuError } from "./menu-error.ts";

/** A step with its links resolved and its defaults filled in. */
export interface Task {
  /** Its place in the list of tasks, which is after everything that it follows. */
  index: number;
  key: string;
  dish: Dish;
  step: Step;
  seconds: number;
  handsSeconds: number;
  handsEndSeconds: number;
  offsetSeconds: number;
  /** How long it can wait for the table. Null if it keeps, or if its dish goes on after it. */
  holdSeconds: number | null;
  uses: string[];
  past: Progress | undefined;
  /** Links into a step that has begun bind nothing any more, and are in neither list. */
  after: Tie[];
  before: Tie[];
}

export interface Tie {
  earlier: Task;
  later: Task;
  limitSeconds: number | null;
  continues: boolean;
}

export function keyOf(entry: { dish: string; step: string }): string {
  return `${entry.dish}/${entry.step}`;
}

/** Throws a MenuError for a repeated or unknown step, or a cycle. */
export function tasksOf(menu: Menu): Task[] {
  const begun = new Map(menu.progress?.map((entry) => [keyOf(entry), entry]));
  const byKey = new Map<string, Task>();
  for (const dish of menu.dishes) {
    for (const step of dish.steps) {
      const key = `${dish.id}/${step.id}`;
      if (byKey.has(key)) throw new MenuError(`Two steps have the id ${key}.`);
      byKey.set(key, newTask(key, dish, step, begun.get(key)));
    }
  }
  const tasks: Task[] = [];
  const path: Task[] = [];
  const visit = (task: Task): void => {
    if (task.index >= 0) return;
    if (path.includes(task)) {
      const cycle = [...path.slice(path.indexOf(task)), task].map((each) => each.key);
      throw new MenuError(`The steps form a cycle: ${cycle.join(" comes after ")}.`);
    }
    path.push(task);
    for (const link of task.step.after) {
      const earlier = byKey.get(link.step.includes("/") ? link.step : `${task.dish.id}/${link.step}`);
      if (!earlier) throw new MenuError(`Step ${task.key} comes after an unknown step, "${link.step}".`);
      visit(earlier);
      if (earlier.dish === task.dish) earlier.holdSeconds = null;
      if (task.past) continue;
      const continues = link.continues === true;
      const tie = { earlier, later: task, limitSeconds: continues ? 0 : (link.withinSeconds ?? null), continues };
      task.after.push(tie);
      earlier.before.push(tie);
    }
    path.pop();
    task.index = tasks.push(task) - 1;
  };
  for (const task of byKey.values()) visit(task);
  return tasks;
}

function newTask(key: string, dish: Dish, step: Step, past: Progress | undefined): Task {
  const handsSeconds = Math.min(step.handsOnSeconds, step.seconds);
  return {
    index: -1,
    key,
    dish,
    step,
    seconds: step.seconds,
    handsSeconds,
    handsEndSeconds: Math.min(step.handsOnEndSeconds ?? 0, step.seconds - handsSeconds),
    offsetSeconds: dish.serveOffsetSeconds ?? 0,
    holdSeconds: dish.holdSeconds,
    uses: step.uses.length > 1 ? [...new Set(step.uses)] : step.uses,
    past,
    after: [],
    before: [],
  };
}

export function isBaked(task: Task): boolean {
  return task.step.ovenCelsius !== undefined;
}

export function needsHands(task: Task): boolean {
  return task.handsSeconds + task.handsEndSeconds > 0;
}

export function toleranceOf(task: Task): number {
  return task.step.ovenToleranceCelsius ?? OVEN_TOLERANCE_CELSIUS;
}

/** Whether the oven must be changed between the two. */
export function heatDiffers(a: Task, b: Task): boolean {
  const apart = Math.abs((a.step.ovenCelsius ?? 0) - (b.step.ovenCelsius ?? 0));
  return apart > Math.max(toleranceOf(a), toleranceOf(b)) && !continuesFrom(a, b) && !continuesFrom(b, a);
}

function continuesFrom(later: Task, earlier: Task): boolean {
  return later.after.some((tie) => tie.continues && tie.earlier === earlier);
}

/** Whether the food spoils if what comes next is late. */
export function cannotWait(task: Task): boolean {
  return task.holdSeconds !== null || task.before.some((tie) => tie.limitSeconds !== null);
}
