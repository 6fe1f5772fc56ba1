import type { ScaledStep, StoredKitchen } from "@potwatch/events";
import { countOf, type Equipment, equipmentFor } from "@potwatch/recipes";
import type { Session } from "../session.ts";
import { stepsOf } from "../steps.ts";

export function countIn(kitchen: StoredKitchen, name: string): number {
  if (name === "cook") return kitchen.cooks;
  if (name === "oven") return kitchen.ovens.length;
  return countOf(kitchen.equipment, name);
}

/** The kitchen's counts, with those of the appliances that it is taken to have and that are called for. */
export function equipmentIn(session: Session): Equipment {
  const { equipment } = session.kitchen;
  const names = [...stepsOf(session).flatMap(({ step }) => step.uses), ...session.taken.map((each) => each.equipment)];
  const unlisted = names.filter((name) => !Object.hasOwn(equipment, name) && countOf(equipment, name) > 0);
  return { ...equipment, ...Object.fromEntries(unlisted.map((name) => [name, countOf(equipment, name)])) };
}

/** What this kitchen does not have for the step, in a cook's words. */
function lackFor(kitchen: StoredKitchen, step: ScaledStep): string | undefined {
  const { ovenCelsius, shelves = 1 } = step;
  if (ovenCelsius !== undefined && !kitchen.ovens.some((oven) => oven.shelves >= shelves)) {
    return kitchen.ovens.length === 0 ? "oven" : `oven with ${shelves} ${shelves === 1 ? "shelf" : "shelves"}`;
  }
  return equipmentFor(step).find((name) => countIn(kitchen, name) === 0);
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
