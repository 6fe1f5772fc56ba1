import type { DishRecipe, SafetyAdvice } from "@potwatch/events";
import { type FoodKind, findFood } from "@potwatch/food";
import { isHeated, isHeatUnknown } from "./heat.ts";
import { HOUR_SECONDS } from "./time.ts";

type Step = Pick<DishRecipe["steps"][number], "text" | "uses" | "heat" | "ovenCelsius" | "ingredients">;

/** The words are for dishes that list no ingredients. */
interface Sort {
  kinds: FoodKind[];
  words: RegExp;
}

/** The strictest first. */
const CHECKS: (Sort & { advice: SafetyAdvice })[] = [
  { advice: "poultry", kinds: ["poultry"], words: /\b(?:chicken|turkey|duck|goose|poultry)\b(?! (?:stock|broth))/i },
  {
    advice: "groundMeat",
    kinds: ["ground meat", "egg"],
    words: /\b(?:the mince|burgers?|meatballs?|sausages?|eggs?)\b/i,
  },
  { advice: "wholeMeat", kinds: ["red meat"], words: /\b(?:beef|pork|lamb|veal|steaks?|meat)\b(?! (?:stock|broth))/i },
  { advice: "fish", kinds: ["fish", "shellfish"], words: /\b(?:fish|salmon|cod|trout|prawns?|shrimps?)\b(?! sauce)/i },
];
const RICE: Sort = { kinds: ["rice"], words: /\b(?:rice|risotto|pilaf|paella)\b/i };

const MEAT_CHECKS: (SafetyAdvice | undefined)[] = ["poultry", "groundMeat", "wholeMeat"];
const DRY_GOODS: FoodKind[] = [
  "herb",
  "spice",
  "nut",
  "seed",
  "oil",
  "vinegar",
  "flour",
  "sweetener",
  "baking",
  "bread",
];
const FILLINGS: FoodKind[] = [
  "poultry",
  "red meat",
  "ground meat",
  "cured meat",
  "fish",
  "shellfish",
  "cheese",
  "rice",
];

/** A recipe has no field for this, so it is the one thing that is taken from a step's words. */
const INTO_THE_COLD =
  /\b(?:(?:in|into|to) (?:\w+ ){0,4}(?:fridge|refrigerator|freezer)|refrigerate|chill|freeze|kühlschrank|koelkast|réfrigérateur|frigo\w*|nevera|geladeira|kylskåp\w*)\b/i;

export interface CookedFood {
  /** The temperature check for its meat, fish or egg. */
  check?: SafetyAdvice;
  rice: boolean;
  meat: boolean;
  /** Toasted nuts, bread, cake: it needs no fridge. Food that is not known is taken to spoil. */
  keeps: boolean;
  /** How long it may stand out of the fridge. */
  safeSeconds: number;
}

/** What these steps of a dish have made. */
export function foodOf({ title, ingredients }: Pick<DishRecipe, "title" | "ingredients">, steps: Step[]): CookedFood {
  const foods = steps
    .flatMap((step) => step.ingredients ?? [])
    .map((use) => findFood(ingredients[use.ingredient]?.name ?? ""));
  const prose = foods.length > 0 ? "" : [title, ...steps.map(({ text }) => text)].join(". ");
  const has = (kind: FoodKind): boolean => foods.some((food) => food?.kind === kind);
  const holds = ({ kinds, words }: Sort): boolean => kinds.some(has) || words.test(prose);

  const check = CHECKS.find(holds)?.advice;
  const rice = holds(RICE);
  const meat = foods.length > 0 ? has("poultry") || has("red meat") || has("ground meat") : MEAT_CHECKS.includes(check);
  const isDry = foods.length > 0 && foods.every((food) => food && (food.staple || DRY_GOODS.includes(food.kind)));
  // Egg with nothing to raise it is a custard.
  const isCake = has("flour") && (has("baking") || !(has("egg") || has("vegetable"))) && !FILLINGS.some(has);
  const keeps = isDry || (isCake && steps.findLast(cooks)?.ovenCelsius !== undefined);
  return { check, rice, meat, keeps, safeSeconds: (rice ? 1 : 2) * HOUR_SECONDS };
}

/** It is known to leave its food hot. */
export function cooks(step: Step): boolean {
  return (isHeated(step) && !isHeatUnknown(step)) || step.heat === "microwave";
}

export function putsAway(step: Step): boolean {
  return INTO_THE_COLD.test(step.text);
}
