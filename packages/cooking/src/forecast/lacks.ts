import type { ScaledStep, StoredKitchen } from "@potwatch/events";
import type { Session } from "../session.ts";
import { stepsOf } from "../steps.ts";

export function countIn(kitchen: StoredKitchen, name: string): number {
  if (name === "cook") return kitchen.cooks;
  if (name === "oven") return kitchen.ovens.length;
  return Object.hasOwn(kitchen.equipment, name) ? (kitchen.equipment[name] ?? 0) : 0;
}

/** What this kitchen does not have for the step, in a cook's words. */
function lackFor(kitchen: StoredKitchen, step: ScaledStep): string | undefined {
  const { ovenCelsius, shelves = 1, uses } = step;
  if (ovenCelsius !== undefined && !kitchen.ovens.some((oven) => oven.shelves >= shelves)) {
    return kitchen.ovens.length === 0 ? "oven" : `oven with ${shelves} ${shelves === 1 ? "shelf" : "shelves"}`;
  }
  return uses.find((name) => countIn(kitchen, name) === 0);
}

/** The steps that cannot be planned, with what they lack. So does whatever follows them in their dish. */
export function blockedSteps(session: Session): Map<string, string> {
  const open = stepsOf(session).filter(({ id }) => !session.progress[id]);
  const blocked = new Map<string, string>();
  for (const { id, step } of open) {
    const lack = lackFor(session.kitchen, step);
    if (lack) blocked.set(id, lack);
  }
  for (const [id, lack] of blocked) {
    for (const later of open) {
      const follows = id.startsWith(`${later.dish.id}/`) && later.after.some((link) => link.step === id);
      if (follows && !blocked.has(later.id)) blocked.set(later.id, lack);
    }
  }
  return blocked;
}
