import { NEVER } from "./limits.ts";
import type { Kitchen, Menu } from "./menu.ts";
import { type Task, toleranceOf } from "./tasks.ts";

export interface Span {
  from: number;
  until: number;
}

/** An outage that is not over, cut down to the units that the kitchen has. */
export interface Absence extends Span {
  count: number;
  firstUnit: number;
  /** The outage said which unit. Otherwise only its count binds the plan. */
  named: boolean;
}

export function countOf(kitchen: Kitchen, resource: string): number {
  if (resource === "cook") return kitchen.cooks;
  if (resource === "oven") return kitchen.ovens.length;
  return Object.hasOwn(kitchen.equipment, resource) ? (kitchen.equipment[resource] ?? 0) : 0;
}

export function absencesOf(menu: Menu, resource: string): Absence[] {
  const units = countOf(menu.kitchen, resource);
  const absences: Absence[] = [];
  for (const outage of menu.outages ?? []) {
    if (outage.resource !== resource) continue;
    const from = Math.max(0, outage.from ?? 0);
    const until = outage.until ?? NEVER;
    const count = Math.min(outage.count, units);
    if (until <= from || count === 0) continue;
    absences.push({ from, until, count, firstUnit: outage.unit ?? units - count, named: outage.unit !== undefined });
  }
  return absences;
}

export function takesUnit(absence: Absence, unit: number): boolean {
  return absence.firstUnit <= unit && unit < absence.firstUnit + absence.count;
}

/** The first time from which that cook, burner or oven is gone for good. */
export function goneAt(absences: Absence[], unit: number): number {
  let at = NEVER;
  for (const absence of absences) {
    if (absence.until === NEVER && takesUnit(absence, unit)) at = Math.min(at, absence.from);
  }
  return at;
}

/** The stretches, in order and merged, in which none of the resource is left. */
export function blackouts(menu: Menu, resource: string): Span[] {
  const units = countOf(menu.kitchen, resource);
  const changes = absencesOf(menu, resource)
    .flatMap(({ from, until, count }) => [
      { at: from, count },
      { at: until, count: -count },
    ])
    .sort((a, b) => a.at - b.at || b.count - a.count);
  const spans: Span[] = [];
  let lost = 0;
  let from = 0;
  for (const { at, count } of changes) {
    if (lost < units) from = at;
    else if (lost + count < units && at > from) spans.push({ from, until: at });
    lost += count;
  }
  return spans;
}

/** When the oven can first be at the step's heat. */
export function ovenReadyAt(kitchen: Kitchen, index: number, task: Task): number {
  const oven = kitchen.ovens[index];
  const suits = oven?.celsius != null && Math.abs(oven.celsius - (task.step.ovenCelsius ?? 0)) <= toleranceOf(task);
  return suits ? Math.max(0, oven.readyAt ?? 0) : kitchen.ovenChangeSeconds;
}

export function overlap(a: Span, b: Span): boolean {
  return Math.max(a.from, b.from) < Math.min(a.until, b.until);
}
