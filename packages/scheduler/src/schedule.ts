import type { Span } from "./kitchen.ts";
import { OVERRUN_WEIGHT } from "./limits.ts";
import type { Menu } from "./menu.ts";
import type { Placement, Plan, Wait } from "./plan.ts";
import { keyOf, type Task, tasksOf } from "./tasks.ts";

export const NO_OVEN = -1;

/** Starts and ovens by task index, valid or not. */
export interface Draft {
  starts: number[];
  ovens: number[];
  serveAt: number;
}

export interface Schedule extends Draft {
  overrun: number;
  cost: number;
}

export function startOf(draft: Pick<Draft, "starts">, task: Task): number {
  return draft.starts[task.index] ?? 0;
}

export function endOf(draft: Pick<Draft, "starts">, task: Task): number {
  return startOf(draft, task) + task.seconds;
}

/** When the step takes a cook: at its start and at its end. Either may be empty. */
export function handsOn(draft: Draft, task: Task): Span[] {
  const [start, end] = [startOf(draft, task), endOf(draft, task)];
  return [
    { from: start, until: start + task.handsSeconds },
    { from: end - task.handsEndSeconds, until: end },
  ];
}

/** When the step gives up its pan or shelf. */
export function heldUntil(draft: Draft, task: Task): number {
  let until = endOf(draft, task);
  for (const tie of task.before) if (tie.continues) until = Math.max(until, startOf(draft, tie.later));
  return until;
}

export function priced(menu: Menu, tasks: Task[], starts: number[], ovens: number[]): Schedule {
  const schedule = { starts, ovens, serveAt: menu.target ?? 0, overrun: 0, cost: 0 };
  for (const task of tasks) schedule.serveAt = Math.max(schedule.serveAt, endOf(schedule, task) - task.offsetSeconds);
  let countedAgain = 0;
  const count = (overSeconds: number): void => {
    if (overSeconds <= 0) return;
    schedule.overrun += overSeconds;
    for (const long of menu.longOverrunSeconds ?? []) countedAgain += Math.max(0, overSeconds - long);
  };
  for (const task of tasks) {
    const end = endOf(schedule, task);
    if (task.holdSeconds !== null) count(schedule.serveAt + task.offsetSeconds - end - task.holdSeconds);
    for (const { later, limitSeconds } of task.before) {
      if (limitSeconds !== null) count(startOf(schedule, later) - end - limitSeconds);
    }
  }
  schedule.cost = schedule.serveAt + OVERRUN_WEIGHT * (schedule.overrun + countedAgain);
  return schedule;
}

/** The placement of each task, by its index. */
export function placementsOf(tasks: Task[], placements: Placement[]): (Placement | undefined)[] {
  const byKey = new Map(placements.map((placement) => [keyOf(placement), placement]));
  return tasks.map((task) => byKey.get(task.key));
}

export function scheduleOf(menu: Menu, tasks: Task[], plan: Plan): Schedule {
  const placements = placementsOf(tasks, plan.steps);
  const starts = placements.map((placement) => placement?.start ?? 0);
  const ovens = placements.map((placement) => placement?.oven ?? NO_OVEN);
  return priced(menu, tasks, starts, ovens);
}

/** The food that waits longer than it should. The overruns add up to the plan's. */
export function waits(menu: Menu, plan: Plan): Wait[] {
  const tasks = tasksOf(menu);
  const schedule = scheduleOf(menu, tasks, plan);
  const found: Wait[] = [];
  const note = (task: Task, before: string | null, until: number, limitSeconds: number | null): void => {
    const seconds = until - endOf(schedule, task);
    if (limitSeconds === null || seconds <= limitSeconds) return;
    found.push({ dish: task.dish.id, step: task.step.id, before, seconds, overrunSeconds: seconds - limitSeconds });
  };
  for (const task of tasks) {
    for (const { later, limitSeconds } of task.before) note(task, later.key, startOf(schedule, later), limitSeconds);
    note(task, null, schedule.serveAt + task.offsetSeconds, task.holdSeconds);
  }
  return found;
}
