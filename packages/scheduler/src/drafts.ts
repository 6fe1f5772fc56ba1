import type { Menu } from "./menu.ts";
import type { Placement } from "./plan.ts";
import { type Draft, endOf, NO_OVEN, startOf } from "./schedule.ts";
import type { Task } from "./tasks.ts";

/** The earliest starts that the recipes' own links allow, in a kitchen without limits. */
export function earliestDraft(menu: Menu, tasks: Task[]): Draft {
  const draft: Draft = { starts: [], ovens: tasks.map(pastOven), serveAt: menu.target ?? 0 };
  for (const task of tasks) {
    let start = task.past?.start ?? 0;
    for (const tie of task.after) start = Math.max(start, endOf(draft, tie.earlier));
    draft.starts.push(start);
    draft.serveAt = Math.max(draft.serveAt, start + task.seconds - task.offsetSeconds);
  }
  return draft;
}

/** The previous plan as it stood. A step that it lacks goes just before whatever needs it, or the table. */
export function previousDraft(menu: Menu, tasks: Task[], previous: (Placement | undefined)[]): Draft {
  const starts = tasks.map((task) => task.past?.start ?? previous[task.index]?.start ?? 0);
  const ovens = tasks.map((task) => (task.past ? pastOven(task) : (previous[task.index]?.oven ?? NO_OVEN)));
  const draft = { starts, ovens, serveAt: menu.target ?? 0 };
  const missing = tasks.filter((task) => !task.past && !previous[task.index]);
  if (missing.length > 0) draft.serveAt = earliestDraft(menu, tasks).serveAt;
  for (const task of tasks) {
    if (task.past || previous[task.index])
      draft.serveAt = Math.max(draft.serveAt, endOf(draft, task) - task.offsetSeconds);
  }
  for (const task of missing.reverse()) {
    let end = draft.serveAt + task.offsetSeconds;
    for (const tie of task.before) end = Math.min(end, startOf(draft, tie.later));
    starts[task.index] = end - task.seconds;
  }
  return draft;
}

function pastOven(task: Task): number {
  return task.past?.oven ?? NO_OVEN;
}

/** Whether the previous plan has anything to say about what is still to do. */
export function isPlanned(tasks: Task[], previous: (Placement | undefined)[]): boolean {
  return tasks.some((task) => !task.past && previous[task.index]);
}
