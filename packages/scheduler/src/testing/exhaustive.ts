import { faults } from "../faults.ts";
import { priced } from "../schedule.ts";
import { isBaked, tasksOf } from "../tasks.ts";

/** Tries every start on the tick and every oven, and returns a valid plan that costs less than `cost`, if any. */
export function cheaperThan(menu, cost, tick) {
  const tasks = tasksOf(menu);
  const [starts, ovens] = [[], []];

  function judge() {
    const { serveAt, overrun, cost: own } = priced(menu, tasks, starts, ovens);
    if (own >= cost) return undefined;
    const steps = tasks.map(({ dish, step, index }) => ({
      dish: dish.id,
      step: step.id,
      start: starts[index],
      oven: ovens[index],
    }));
    const plan = { steps, serveAt, overrun, cost: own };
    return faults(menu, plan).length === 0 ? plan : undefined;
  }

  function place(index) {
    const task = tasks[index];
    if (!task) return judge();
    const ready = Math.max(0, ...task.after.map(({ earlier }) => starts[earlier.index] + earlier.seconds));
    const last = task.past?.start ?? cost - 1 + task.offsetSeconds - task.seconds;
    const choices = task.past ? [task.past.oven] : isBaked(task) ? [...menu.kitchen.ovens.keys()] : [undefined];
    for (starts[index] = task.past?.start ?? ready; starts[index] <= last; starts[index] += tick) {
      for (const oven of choices) {
        ovens[index] = oven;
        const found = place(index + 1);
        if (found) return found;
      }
    }
    return undefined;
  }
  return place(0);
}
