import type { UnitSystem } from "@potwatch/food";
import type { RecipeStep } from "@potwatch/recipes";
import { capitalised } from "@potwatch/words";
import { duration } from "../kit/index.ts";

/** 175 °C and 180 °C are both the 350 on a dial. */
export function fahrenheit(celsius: number): number {
  const exact = celsius * 1.8 + 32;
  const onDial = Math.round(exact / 25) * 25;
  return Math.abs(exact - onDial) <= 8 ? onDial : Math.round(exact / 5) * 5;
}

export function equipmentOf({ uses, ovenCelsius, heat }: RecipeStep, units: UnitSystem): string | undefined {
  const degrees = (celsius: number): string =>
    units === "us" ? `${fahrenheit(celsius)}\u00a0°F` : `${Math.round(celsius)}\u00a0°C`;
  const oven = ovenCelsius === undefined ? [] : [heat === "grill" ? "grill" : `oven ${degrees(ovenCelsius)}`];
  const all = [...oven, ...uses].join(", ") || (heat === "unknown" ? "may be heated" : "");
  return all ? capitalised(all) : undefined;
}

/** A dish's time, which is marked as rough while that of any step is a guess. */
export function timeOf({ steps }: { steps: RecipeStep[] }, seconds: number): string {
  return (steps.some(({ guessed }) => guessed?.includes("duration")) ? "~" : "") + duration(seconds);
}

/** A thermometer is read to the degree, unlike a dial. */
export function targetOf({ targetCelsius }: RecipeStep, units: UnitSystem): string | undefined {
  if (targetCelsius === undefined) return undefined;
  const degrees =
    units === "us" ? `${Math.round(targetCelsius * 1.8 + 32)}\u00a0°F` : `${Math.round(targetCelsius)}\u00a0°C`;
  return `Until the food reaches ${degrees}`;
}

export function attentionOf({ seconds, handsOnSeconds, handsOnEndSeconds = 0 }: RecipeStep): string {
  if (handsOnSeconds + handsOnEndSeconds >= seconds) return "Hands-on";
  if (handsOnSeconds + handsOnEndSeconds === 0) return "Left alone";
  if (handsOnEndSeconds === 0) return `First ${duration(handsOnSeconds)}`;
  return handsOnSeconds === 0 ? `Last ${duration(handsOnEndSeconds)}` : "Start and end";
}

export function orderOf({ after }: RecipeStep, steps: RecipeStep[]): string {
  if (after.length === 0) return "Any time";
  const numbers = after.map((link) => steps.findIndex(({ id }) => id === link.step) + 1).sort((a, b) => a - b);
  return `After ${[...new Set(numbers.map((number) => number || "another dish"))].join(", ")}`;
}

/** What only matters when the dish is scaled up or shares a kitchen. */
export function bigMealNotesOf(step: RecipeStep): string[] {
  const { batchServings, secondsPerKg, tendEverySeconds, makeAhead, shelves = 1, after } = step;
  const notes = [
    makeAhead && "Make ahead",
    after.some(({ continues }) => continues) && "Same pan",
    batchServings && `Batches of ${batchServings}`,
    secondsPerKg && `Plus ${duration(secondsPerKg)} a kg`,
    tendEverySeconds && `Tend every ${duration(tendEverySeconds)}`,
    shelves > 1 && `${shelves} shelves`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The tag of each course, and its shelf. */
export const COURSES = Object.entries({ main: "Mains", side: "Sides", starter: "Starters", dessert: "Desserts" });
