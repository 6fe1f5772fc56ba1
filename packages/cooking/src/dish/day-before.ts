import type { DishRecipe, ScaledDish } from "@potwatch/events";
import { type FoodKind, findFood } from "@potwatch/food";
import { cooks, foodOf, putsAway } from "../cooked-food.ts";
import { isHeated } from "../heat.ts";
import { reached } from "../steps.ts";
import { HOUR_SECONDS, MINUTE_SECONDS } from "../time.ts";
import { secondsOnHeat, withChilling, withKeeping } from "./keeping.ts";

type Step = DishRecipe["steps"][number];

/** Boiled by themselves, these are better fresh, and no slower than reheated. */
const BASES: (FoodKind | undefined)[] = ["rice", "pasta", "grain"];
const QUICK_SECONDS = 10 * MINUTE_SECONDS;
const SERVES = /\b(?:serve|garnish|plates?|bowls|table)\b/i;
const NEEDS_IT_HOT = /^(?:\w+ ){0,3}(?:mash|blend|pur[eé]e|blitz)/i;
const EATEN_COLD = /(?:salad|slaw)$|^(?:cold|chilled|iced)\b/i;

/** The recipe with the steps that keep its food until dinner. */
export function asKept(recipe: DishRecipe, dish: Pick<ScaledDish, "chilled" | "dayBefore">): DishRecipe {
  if (!dish.dayBefore) return withKeeping(recipe, dish.chilled);
  // A recipe that cooks ahead by itself knows best where to stop.
  const own = withKeeping(recipe, true);
  const ownAhead = [
    ...withAllBefore(
      own,
      own.steps.filter(({ makeAhead }) => makeAhead),
    ),
  ];
  return ownAhead.some(cooks) && recipe.holdSeconds !== null ? own : cookedAhead(recipe);
}

const earlierIn = ({ steps }: DishRecipe, step: Step): Step[] =>
  steps.filter(({ id }) => step.after.some((link) => link.step === id));
const laterIn = ({ steps }: DishRecipe, step: Step): Step[] =>
  steps.filter(({ after }) => after.some((link) => link.step === step.id));
const withAllBefore = (recipe: DishRecipe, from: Step[]): Set<Step> => reached(from, (step) => earlierIn(recipe, step));
const mayCook = (step: Step): boolean => cooks(step) || isHeated(step);

/** All of it is cooked through, so no meat waits part-cooked. Each part then goes into the fridge. */
function cookedAhead(recipe: DishRecipe): DishRecipe {
  const ahead = stepsAhead(recipe);
  const isAhead = (id: string): boolean => [...ahead].some((step) => step.id === id);
  const leftHot = (id: string): boolean =>
    recipe.steps.some((step) => step.id === id && cooks(step) && !putsAway(step));
  const steps = recipe.steps.map((step): Step => {
    const after = step.after.map((link) => {
      if (!ahead.has(step)) return isAhead(link.step) ? { step: link.step } : link;
      return leftHot(link.step) && !link.continues ? { withinSeconds: HOUR_SECONDS, ...link } : link;
    });
    return { ...step, after, makeAhead: ahead.has(step) || undefined };
  });
  const marked = { ...recipe, steps };
  const lasts = steps.filter((step) => step.makeAhead && !laterIn(marked, step).some(({ makeAhead }) => makeAhead));
  const eatenCold = recipe.holdSeconds === null || EATEN_COLD.test(recipe.title.split(/ (?:with|and) /)[0] ?? "");
  return lasts.reduce((kept: DishRecipe, last) => {
    const before = withAllBefore(marked, [last]);
    const own = steps.filter((step) => before.has(step));
    if (putsAway(last) || (eatenCold && foodOf(recipe, own).keeps)) return kept;
    const later = [...reached(laterIn(marked, last), (step) => laterIn(marked, step))];
    return withChilling(kept, { last, steps: own, later }, eatenCold);
  }, marked);
}

/** The cooking, what leads to it, and what must follow at once. Left for the day are serving, garnishes and what is cooked fresh. */
function stepsAhead(recipe: DishRecipe): Set<Step> {
  const { steps } = recipe;
  const isJoint = steps.some(({ secondsPerKg }) => secondsPerKg);
  const isFinish = (step: Step): boolean => {
    if (mayCook(step) || putsAway(step) || step.after.length === 0) return false;
    // A joint cools safely only in slices.
    if (isJoint || NEEDS_IT_HOT.test(step.text)) return false;
    return SERVES.test(step.text) || (laterIn(recipe, step).length === 0 && recipe.holdSeconds !== null);
  };
  const fresh = cookedFresh(recipe);
  const cooking = steps.filter((step) => mayCook(step) && !fresh.has(step));
  const needed = withAllBefore(recipe, cooking);
  const finish = steps.filter((step) => !needed.has(step) && (isFinish(step) || fresh.has(step)));
  const onTheDay = reached(finish, (step) => laterIn(recipe, step));
  const following = cooking.length > 0 ? reached(cooking, (step) => laterIn(recipe, step)) : steps;
  const rest = [...following].filter((step) => !onTheDay.has(step));
  return withAllBefore(recipe, rest);
}

/** Rice or pasta that is boiled apart, and what is quicker to cook than to reheat, unless that is most of the dish. */
function cookedFresh(recipe: DishRecipe): Set<Step> {
  const isBase = (steps: Step[]): boolean => {
    const kinds = steps
      .flatMap((step) => step.ingredients ?? [])
      .map((use) => findFood(recipe.ingredients[use.ingredient]?.name ?? ""))
      .flatMap((food) => (food?.staple ? [] : [food?.kind]));
    return kinds.length > 0 && kinds.every((kind) => BASES.includes(kind));
  };
  const isLastHeat = (step: Step): boolean =>
    mayCook(step) && [...reached([step], (each) => laterIn(recipe, each))].filter(mayCook).length === 1;
  const [longest = [], ...others] = recipe.steps
    .filter(isLastHeat)
    .map((last) => [...withAllBefore(recipe, [last])])
    .sort((a, b) => secondsOnHeat(b) - secondsOnHeat(a));
  return new Set(
    isBase(longest) ? [] : others.filter((own) => isBase(own) || secondsOnHeat(own) <= QUICK_SECONDS).flat(),
  );
}
