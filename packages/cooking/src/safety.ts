import type { SafetyAdvice } from "@potwatch/events";
import { type FoodKind, findFood } from "@potwatch/food";
import { isHeated } from "./heat.ts";
import type { Session } from "./session.ts";
import { type MealStep, pansOnHeat, stepsBefore, stepsOf } from "./steps.ts";
import { HOUR_SECONDS } from "./time.ts";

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

/** The strictest first. The words are for dishes that list no ingredients. */
const CHECKS: { advice: SafetyAdvice; kinds: FoodKind[]; words: RegExp }[] = [
  { advice: "poultry", kinds: ["poultry"], words: /\b(?:chicken|turkey|duck|goose|poultry)\b(?! (?:stock|broth))/i },
  {
    advice: "groundMeat",
    kinds: ["ground meat", "egg"],
    words: /\b(?:the mince|burgers?|meatballs?|sausages?|eggs?)\b/i,
  },
  { advice: "wholeMeat", kinds: ["red meat"], words: /\b(?:beef|pork|lamb|veal|steaks?|meat)\b(?! (?:stock|broth))/i },
  { advice: "fish", kinds: ["fish", "shellfish"], words: /\b(?:fish|salmon|cod|trout|prawns?|shrimps?)\b(?! sauce)/i },
];
const RICE = { kinds: ["rice" as const], words: /\b(?:rice|risotto|pilaf|paella)\b/i };

const WORTH_A_CHECK_SECONDS = 300;
const COOLED_SECONDS = 1800;

/** What to check of a pan that has been off the heat, or over a lowered one, for so long. */
export function adviceFor(session: Session, pan: MealStep, heat: "lowered" | "off", seconds: number): SafetyAdvice[] {
  if (seconds < WORTH_A_CHECK_SECONDS) return [];
  const steps = [...stepsBefore(session, pan.id), pan];
  const names = steps
    .flatMap(({ step }) => step.ingredients ?? [])
    .map((use) => pan.dish.ingredients[use.ingredient]?.name);
  const kinds = names.map((name) => findFood(name ?? "")?.kind);
  const prose = names.length > 0 ? "" : [pan.dish.recipe.title, ...steps.map(({ step }) => step.text)].join(". ");
  const holds = (food: { kinds: FoodKind[]; words: RegExp }): boolean =>
    food.kinds.some((kind) => kinds.includes(kind)) || food.words.test(prose);
  const check = CHECKS.find(holds)?.advice ?? (seconds >= COOLED_SECONDS ? "reheat" : undefined);
  const checks = check ? [check] : [];
  if (heat === "lowered" || seconds < HOUR_SECONDS) return checks;
  if (seconds >= 2 * HOUR_SECONDS) return ["discard"];
  return holds(RICE) ? ["rice"] : ["warmRoom", ...checks];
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
  return stoodOut && awaySeconds >= 2 * HOUR_SECONDS ? ["stoodTooLong"] : [];
}
