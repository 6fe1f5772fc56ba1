import { fittingWork } from "./budget.ts";
import { earliestDraft } from "./drafts.ts";
import { absencesOf } from "./kitchen.ts";
import { WORTHWHILE_SECONDS } from "./limits.ts";
import type { Menu } from "./menu.ts";
import type { HoldUp, Plan } from "./plan.ts";
import { endOf, type Schedule, scheduleOf } from "./schedule.ts";
import { modelOf } from "./search/model.ts";
import { poolsOf } from "./search/pools.ts";
import { ANY_COST, Sequencer } from "./search/sequencer.ts";
import { isBaked, needsHands, type Task, tasksOf } from "./tasks.ts";

/**
 * What keeps dinner from being any earlier, or null if only the target does. Each suspect is taken away in turn
 * and the same order timed again: the one whose absence gains most is to blame.
 */
export function holdUp(menu: Menu, plan: Plan): HoldUp | null {
  const tasks = tasksOf(menu);
  const schedule = scheduleOf(menu, tasks, plan);
  if (schedule.serveAt <= (menu.target ?? 0)) return null;
  const unhindered = earliestDraft(menu, tasks);
  const ready = (task: Task): number => endOf(unhindered, task) - task.offsetSeconds;
  const slowest: HoldUp = { kind: "dish", dish: tasks.reduce((a, b) => (ready(b) > ready(a) ? b : a)).dish.id };
  const hindrance = schedule.serveAt - unhindered.serveAt;
  if (hindrance < WORTHWHILE_SECONDS && unhindered.serveAt > (menu.target ?? 0)) return slowest;

  const resources = [...new Set(tasks.flatMap(resourcesOf))];
  const gainWithout = (outages: string[], limits: string[]): number =>
    schedule.serveAt - serveAtWithout(menu, tasks, schedule, outages, limits);
  const most = (names: string[], gainOf: (name: string) => number): { resource: string; gain: number } | undefined =>
    names.map((resource) => ({ resource, gain: gainOf(resource) })).sort((a, b) => b.gain - a.gain)[0];
  const out = resources.filter((name) => absencesOf(menu, name).some((absence) => absence.from < schedule.serveAt));
  const scarce = most(resources, (name) => gainWithout([], [name]));
  const outage = most(out, (name) => gainWithout([name], []));
  const enough = Math.max(1, (scarce?.gain ?? 0) / 2);
  if (outage && outage.gain >= enough) return { kind: "outage", resource: outage.resource };
  // A night takes the cooks, the burners and the ovens together, so that giving back any one gains nothing.
  if (outage && out.length > 1 && gainWithout(out, []) >= enough) {
    return { kind: "outage", resource: out.includes("cook") ? "cook" : outage.resource };
  }
  if (scarce && scarce.gain > 0) return { kind: "resource", resource: scarce.resource };
  // Several bind at once: name the one that would hold dinner up most by itself.
  const others = (name: string): string[] => resources.filter((other) => other !== name);
  const alone = most(resources, (name) => hindrance - gainWithout([], others(name)));
  return alone && alone.gain > 0 ? { kind: "resource", resource: alone.resource } : slowest;
}

function resourcesOf(task: Task): string[] {
  if (task.past) return [];
  return [...(needsHands(task) ? ["cook"] : []), ...(isBaked(task) ? ["oven"] : []), ...task.uses];
}

function serveAtWithout(menu: Menu, tasks: Task[], guide: Schedule, outages: string[], limits: string[]): number {
  const kitchen = limits.includes("oven") ? { ...menu.kitchen, ovenChangeSeconds: 0 } : menu.kitchen;
  const eased = { ...menu, kitchen, outages: menu.outages?.filter((outage) => !outages.includes(outage.resource)) };
  const model = modelOf(eased, tasks, () => true);
  if (limits.includes("oven")) for (const option of model.trays.flatMap((tray) => tray.options)) option.preheat = [];
  const pools = poolsOf(model, []).filter((pool) => !limits.includes(pool.resource));
  const attempt = { guide, free: () => false, limit: ANY_COST, work: fittingWork(tasks) / 10 };
  return (new Sequencer(model, pools).solve(attempt) ?? guide).serveAt;
}
