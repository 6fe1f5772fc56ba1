import type { SafetyAdvice } from "@potwatch/events";
import { type CookedFood, foodOf } from "./cooked-food.ts";
import { STOOD_SECONDS } from "./forecast/reheating.ts";
import { isHeated } from "./heat.ts";
import type { Session } from "./session.ts";
import { type MealStep, pansOnHeat, stepsBefore, stepsOf } from "./steps.ts";

/** The figures are the USDA's, and the NHS's for rice. Each gives a check to make, and none vouches for the food. */
export const ADVICE: Record<SafetyAdvice, string> = {
  discard: "It has been off the heat for two hours or more. Throw perishable food away, and make it again.",
  rice: "Cooked rice should not stand warm for more than an hour. Throw it away, and make it again.",
  warmRoom: "It has been off the heat for an hour. If the room is above 32 °C (90 °F), throw it away.",
  poultry: "Finish cooking it at once, and check that the poultry reaches 74 °C (165 °F).",
  groundMeat: "Finish cooking it at once, and check that ground meat and egg reach 71 °C (160 °F).",
  wholeMeat: "Finish cooking it at once. Check that the meat reaches 63 °C (145 °F), then rest it three minutes.",
  fish: "Check that the fish reaches 63 °C (145 °F).",
  reheat: "Heat it through, and check that it reaches 74 °C (165 °F).",
  stoodTooLong: "You were away two hours or more. Throw away any perishable food that stood out of the fridge.",
};

export const isSpoilt = (advice: SafetyAdvice[] = []): boolean => advice.includes("discard") || advice.includes("rice");

export const WORTH_A_CHECK_SECONDS = 300;
const COOLED_SECONDS = 1800;

/** The food that a step leaves, with all that went into it. */
export function foodUpTo(session: Session, meal: MealStep): CookedFood {
  const steps = [...stepsBefore(session, meal.id), meal].map(({ step }) => step);
  return foodOf({ title: meal.dish.recipe.title, ingredients: meal.dish.ingredients }, steps);
}

/** What to check of a pan that has been off the heat, or over a lowered one, for so long. */
export function adviceFor(session: Session, pan: MealStep, heat: "lowered" | "off", seconds: number): SafetyAdvice[] {
  if (seconds < WORTH_A_CHECK_SECONDS) return [];
  const food = foodUpTo(session, pan);
  const check = food.check ?? (seconds >= COOLED_SECONDS ? "reheat" : undefined);
  const checks = check ? [check] : [];
  if (heat === "lowered" || seconds < STOOD_SECONDS.long) return checks;
  if (seconds >= STOOD_SECONDS.tooLong) return ["discard"];
  return food.rice ? ["rice"] : ["warmRoom", ...checks];
}

/** For food that was cooked before a long interruption, and has been neither put away nor put back on the heat. */
export function adviceAfterAbsence(session: Session, awaySeconds: number): SafetyAdvice[] {
  const putAway = stepsOf(session).filter(({ id, step }) => step.makeAhead && session.progress[id]);
  const seenTo = [...pansOnHeat(session), ...putAway].flatMap(({ id }) => stepsBefore(session, id));
  const stoodOut = stepsOf(session).some((meal) => {
    const progress = session.progress[meal.id];
    const cooked = progress?.doneAt !== undefined && !progress.skipped && isHeated(meal.step);
    return cooked && !meal.step.makeAhead && !seenTo.includes(meal);
  });
  return stoodOut && awaySeconds >= STOOD_SECONDS.tooLong ? ["stoodTooLong"] : [];
}
