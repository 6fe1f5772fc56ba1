import type { ScaledStep } from "@potwatch/events";
import { type Appliance, applianceCalled, type Heat } from "@potwatch/recipes";

type Step = Pick<ScaledStep, "uses" | "heat" | "ovenCelsius">;

const WATCHED: (Heat | undefined)[] = ["fry", "grill", "boil"];

const applianceIn = ({ uses }: Step): Appliance | undefined => uses.map(applianceCalled).find(Boolean);

/** Cooks name their own equipment, and a step that they wrote need not say that a griddle or a deep fryer is hot. */
const BURNER = /burner|hob|stove|grill|griddle|barbecue|bbq|fryer|broiler|smoker/i;
const isOnBurner = ({ uses }: Step): boolean => uses.some((name) => BURNER.test(name) && !applianceCalled(name));

/** Also where the heat is unknown. A microwave is left out: it switches itself off. */
export function isHeated(step: Step): boolean {
  if (step.ovenCelsius !== undefined || isOnBurner(step) || applianceIn(step)) return true;
  return step.heat !== undefined && step.heat !== "microwave";
}

/** It counts as heated, but that must not be told as a fact. */
export function isHeatUnknown(step: Step): boolean {
  return step.heat === "unknown" && step.ovenCelsius === undefined && !applianceIn(step);
}

/** Frying, grilling and boiling, and a burner of which nothing more is known. */
export function needsWatching(step: Step): boolean {
  const heat = step.heat === "unknown" ? undefined : step.heat;
  if (heat === undefined && isOnBurner(step)) return true;
  return !mayBeLeftAlone(step) && WATCHED.includes(heat ?? applianceIn(step)?.heat);
}

/** All its heat comes from an appliance that is made for an empty house. */
export function mayBeLeftAlone(step: Step): boolean {
  return step.ovenCelsius === undefined && !isOnBurner(step) && applianceIn(step)?.leftAlone === true;
}

/** What must be off in an empty house. Equipment that no table knows heats if a step heats with it alone. */
export function heatersOf(steps: Step[]): string[] {
  const own = steps.flatMap((step) => {
    if (step.ovenCelsius !== undefined || step.uses.includes("burner") || !isHeated(step)) return [];
    return applianceIn(step) ? step.uses.filter(applianceCalled) : step.uses;
  });
  return [...new Set(["burner", ...own])].filter((name) => !applianceCalled(name)?.leftAlone);
}
