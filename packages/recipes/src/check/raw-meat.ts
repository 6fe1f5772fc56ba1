import { type FoodKind, findFood, type Ingredient } from "@potwatch/food";
import { isImplied } from "../graph/implied.ts";
import { roastOf } from "../graph/joint.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Doubt } from "./doubt.ts";
import { HEAT_CHOICES } from "./guesses.ts";
import { secondsOf, timeChoices } from "./lengths.ts";

/** Less heat than this cooks no piece of it through. Red meat may be eaten rare. */
const LEAST_SECONDS: Partial<Record<FoodKind, number>> = { poultry: 240, "ground meat": 180, "red meat": 30 };
const ALREADY_COOKED =
  /\b(cooked|precooked|rotisserie|leftover|roasted|smoked|cured|deli|canned|shredded|pulled|grilled|vegan|vegetarian|plant)\b/i;
/** A hot oven, a flat bird or a rare joint is faster than the usual time, but not by more than this. */
const LEAST_SHARE = 0.45;

function leastSecondsOf({ name, text }: Ingredient): number {
  const kind = findFood(name)?.kind ?? findFood(name.split(" ").slice(-2).join(" "))?.kind;
  return kind && !ALREADY_COOKED.test(text) ? (LEAST_SECONDS[kind] ?? 0) : 0;
}

/** The steps that a line goes through, from the first that takes it. */
function stepsHolding({ steps }: Recipe, ingredient: number): RecipeStep[] {
  const held = new Set(steps.filter((step) => step.ingredients?.some((use) => use.ingredient === ingredient)));
  for (const { id } of held) for (const step of steps) if (step.after.some((link) => link.step === id)) held.add(step);
  return steps.filter((step) => held.has(step));
}

/** Raw meat that gets no heat, or too little for its weight. */
export function rawMeatDoubts(recipe: Recipe): Doubt[] {
  const roast = roastOf(recipe);
  return recipe.ingredients.flatMap((line, at): Doubt | [] => {
    const kilograms = (recipe.weightGrams ?? roast?.grams ?? roast?.usualGrams ?? 0) / 1000;
    const usual =
      roast?.ingredient === at && !ALREADY_COOKED.test(line.text) ? roast.seconds + roast.secondsPerKg * kilograms : 0;
    const least = leastSecondsOf(line);
    const steps = least || usual ? stepsHolding(recipe, at) : [];
    const longest = (some: RecipeStep[]): RecipeStep | undefined =>
      some.toSorted((a, b) => secondsOf(b, recipe) - secondsOf(a, recipe))[0];
    const heated = steps.filter(({ heat, ovenCelsius, uses }) => heat || ovenCelsius !== undefined || uses.length > 0);
    const seconds = heated.reduce((sum, step) => sum + secondsOf(step, recipe), 0);
    const step = longest(heated) ?? longest(steps.filter((each) => !isImplied(each)));
    // Under pressure, or cut up first, a joint cooks in a fraction of the time.
    const isRoasted = step?.ovenCelsius !== undefined || step?.uses.includes("barbecue");
    if (!step || seconds >= Math.max(least, isRoasted ? LEAST_SHARE * usual : 0)) return [];
    const doubt = { cause: "raw", step: step.id, ingredient: at, stake: 1000 } as const;
    if (heated.length === 0)
      return {
        ...doubt,
        kind: "heat",
        choices: [{ step: step.id, set: { heat: null } }, ...HEAT_CHOICES.map((set) => ({ step: step.id, set }))],
      };
    const enough = (isRoasted && usual ? usual : 3 * least) - seconds + secondsOf(step, recipe);
    return { ...doubt, kind: "time", choices: timeChoices(step, recipe, [enough, 0.7 * enough, 1.4 * enough]) };
  });
}
