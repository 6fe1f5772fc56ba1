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

const timed = new WeakMap<Recipe, number>();

/** No plan beats its longest chain of steps or all its handwork, and none is slower than one step after another. */
function boundsOf({ steps, weightGrams = 0 }: Recipe): [least: number, most: number] {
  const ends = new Map<string, number>();
  let [hands, all] = [0, 0];
  for (const { id, seconds, secondsPerKg = 0, handsOnSeconds, after } of steps) {
    const length = seconds + Math.round((secondsPerKg * weightGrams) / 1000);
    ends.set(id, length + Math.max(0, ...after.map(({ step }) => ends.get(step) ?? 0)));
    hands += handsOnSeconds;
    all += length;
  }
  return [Math.max(hands, ...ends.values()), all];
}

/** The length of its timeline, which is searched for once, and only if the steps leave a choice. */
export function secondsAlone(recipe: Recipe): number {
  const known = timed.get(recipe);
  if (known !== undefined) return known;
  const [least, most] = boundsOf(recipe);
  const seconds = least === most ? most : timelineOf(recipe).seconds;
  timed.set(recipe, seconds);
  return seconds;
}

/** As its time is shown, to the nearest minute. */
export function takesAtMost(recipe: Recipe, minutes: number): boolean {
  const fits = (seconds: number): boolean => Math.round(seconds / 60) <= minutes;
  if (timed.has(recipe)) return fits(secondsAlone(recipe));
  const [least, most] = boundsOf(recipe);
  return fits(most) || (fits(least) && fits(secondsAlone(recipe)));
}
