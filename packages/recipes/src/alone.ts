import { type Menu, parseMenu, planMenu } from "@potwatch/scheduler";
import { completeRecipe } from "./complete.ts";
import type { Recipe } from "./recipe.ts";

const PLENTY = 6;
/** One dish for one cook has few choices, and this search runs while a page waits. */
const EFFORT = 0.02;

/** The dish by itself, for one cook who lacks no equipment. Throws a MenuError if it could not be planned. */
function menuAlone({ title, holdSeconds, weightGrams = 0, steps }: Recipe): Menu {
  const equipment = Object.fromEntries(steps.flatMap(({ uses }) => uses.map((name) => [name, PLENTY])));
  const oven = { shelves: Math.max(PLENTY, ...steps.map(({ shelves = 1 }) => shelves)) };
  const alone = steps.map((step) => ({
    ...step,
    seconds: step.seconds + Math.round(((step.secondsPerKg ?? 0) * weightGrams) / 1000),
    after: step.after.filter((link) => !link.step.includes("/")),
    makeAhead: undefined,
  }));
  return parseMenu({
    kitchen: { equipment, ovens: [oven], ovenChangeSeconds: 0 },
    dishes: [{ id: "recipe", title, holdSeconds, steps: alone }],
  });
}

/** The recipe with nothing left to work out. Whatever is stored passes through here, so it can be planned. */
export function plannable(edited: Recipe): Recipe {
  const recipe = completeRecipe(edited);
  menuAlone(recipe);
  return recipe;
}

export interface Timeline {
  seconds: number;
  /** In the recipe's order. */
  steps: { start: number; seconds: number }[];
}

export function timelineOf(recipe: Recipe): Timeline {
  const menu = menuAlone(recipe);
  const plan = planMenu(menu, { effort: EFFORT });
  const starts = new Map(plan.steps.map(({ step, start }) => [step, start]));
  const steps = menu.dishes.flatMap((dish) => dish.steps);
  return { seconds: plan.serveAt, steps: steps.map(({ id, seconds }) => ({ start: starts.get(id) ?? 0, seconds })) };
}
