import { APPLIANCES, type Appliance, applianceOf } from "./appliances.ts";
import type { RecipeStep } from "./recipe.ts";

/** A kitchen's counts, by name. */
export type Equipment = Record<string, number>;

const BY_NAME = new Map(
  APPLIANCES.flatMap((appliance) =>
    appliance.called.flatMap((name) => [[name, appliance] as const, [`${name}s`, appliance] as const]),
  ),
);

/** "Air-fryers" is the air fryer, and "Crockpot" the slow cooker. */
export function applianceCalled(name: string): Appliance | undefined {
  return BY_NAME.get(name.trim().toLowerCase().replaceAll("-", " "));
}

/**
 * How many a kitchen has. Until it lists an appliance that it owns, it is taken to have one of each that it does not
 * rule out. A part of the oven comes with the oven, listed or not.
 */
export function countOf(equipment: Equipment, name: string): number {
  if (Object.hasOwn(equipment, name)) return equipment[name] ?? 0;
  const appliance = applianceCalled(name);
  if (!appliance) return 0;
  const listed = Object.entries(equipment).filter(([each]) => applianceCalled(each));
  const own = listed.find(([each]) => applianceCalled(each) === appliance);
  return own?.[1] ?? (appliance.inOven || listed.every(([, count]) => count === 0) ? 1 : 0);
}

/** The names of what a step needs, beside the cook and an oven's shelf. */
export function equipmentFor(step: Pick<RecipeStep, "uses" | "heat" | "ovenCelsius">): string[] {
  const appliance = applianceOf(step);
  return appliance?.inOven ? [...step.uses, appliance.name] : step.uses;
}
