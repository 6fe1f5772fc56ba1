import type { Task } from "./tasks.ts";

/** By the number of dishes still to be cooked, which is what makes a menu hard. */
const WORK_BY_DISHES = [0, 200_000, 450_000, 3_000_000, 3_500_000, 6_000_000];
const FEAST_WORK = 9_000_000;
const MOST_WORK = 33_000_000;

/** The work that a full search may do, in units of roughly 25 ns. Beyond a feast it grows with the steps. */
export function budgetOf(tasks: Task[]): number {
  const open = tasks.filter((task) => !task.past);
  const steps = open.length;
  const byDishes = WORK_BY_DISHES[new Set(open.map((task) => task.dish)).size] ?? FEAST_WORK;
  return Math.max(Math.min(byDishes, 30_000 * steps ** 2), Math.min(3 * steps ** 3, MOST_WORK));
}

/** Far more than fitting a plan needs. It only bounds the search on a menu that cannot be cooked. */
export function fittingWork(tasks: Task[]): number {
  return 400_000 + 20 * tasks.length ** 2;
}

/** Enough for a change that is welcome but may be impossible. */
export function attemptWork(tasks: Task[]): number {
  return 20_000 + 1500 * tasks.length;
}
