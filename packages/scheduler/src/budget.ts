import type { Task } from "./tasks.ts";

/**
 * The work that a full search may do, in units of about 25 ns. It grows with the dishes still to be cooked, which
 * is what makes a menu hard, and beyond a feast with its steps.
 */
export function budgetOf(tasks: Task[]): number {
  const open = tasks.filter((task) => !task.past);
  const [steps, dishes] = [open.length, new Set(open.map((task) => task.dish)).size];
  const byDishes = Math.min(9_000_000, 200_000 * dishes ** 2, 30_000 * steps ** 2);
  return Math.max(byDishes, Math.min(400 * steps ** 2, 70_000 * steps));
}

/** Far more than fitting a plan needs. It only bounds the search on a menu that cannot be cooked. */
export function fittingWork(tasks: Task[]): number {
  return 400_000 + 200 * tasks.length ** 2;
}

/** Enough for a change that is welcome but may be impossible. */
export function attemptWork(tasks: Task[]): number {
  return 20_000 + 1500 * tasks.length;
}
