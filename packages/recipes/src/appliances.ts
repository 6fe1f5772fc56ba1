import type { Heat, RecipeStep } from "./recipe.ts";

/** Something that heats food, beside the hob and the oven, and that a kitchen may not have. */
export interface Appliance {
  /** As in a kitchen's `equipment`, and in the `uses` of a step. */
  name: string;
  /** What English recipes call it. */
  called: readonly string[];
  heat: Heat;
  /** From switching it on until it cooks: lighting the coals, coming to pressure. */
  warmUpSeconds: number;
  /** How long it cooks where the author does not say. */
  usualSeconds: number;
  /** It is a part of the oven, so a step takes a shelf and has it in its `heat`, not in its `uses`. */
  inOven?: true;
  /** It is made to cook in an empty or sleeping house. */
  leftAlone?: true;
}

function row(name: string, others: string, heat: Heat, warmUpMinutes: number, usualMinutes: number): Appliance {
  const called = [name, ...others.split(", ")];
  return { name, called, heat, warmUpSeconds: warmUpMinutes * 60, usualSeconds: usualMinutes * 60 };
}

export const APPLIANCES: readonly Appliance[] = [
  { ...row("slow cooker", "slowcooker, crock pot, crockpot, crock", "simmer", 0, 240), leftAlone: true },
  row("pressure cooker", "instant pot, instantpot, instapot, multicooker, multi cooker, inner pot", "simmer", 10, 15),
  row("air fryer", "airfryer, fryer basket", "bake", 3, 12),
  { ...row("rice cooker", "rice maker", "simmer", 0, 30), leftAlone: true },
  row("barbecue", "bbq, barbeque, smoker, charcoal, coals, grates, traeger", "grill", 10, 10),
  { ...row("grill", "broiler", "grill", 0, 4), inOven: true },
];

/** The appliance that a step cannot be cooked without. */
export function applianceOf(step: Pick<RecipeStep, "uses" | "heat" | "ovenCelsius">): Appliance | undefined {
  return APPLIANCES.find(({ name, heat, inOven }) =>
    inOven ? step.heat === heat && step.ovenCelsius !== undefined : step.uses.includes(name),
  );
}
