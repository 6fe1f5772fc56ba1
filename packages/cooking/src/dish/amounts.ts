import type { ScaledStep, UsedAmount } from "@potwatch/events";
import { amountOf, convertAmount, foodKey, type Ingredient, scaleIngredient } from "@potwatch/food";
import { type Dish, dishesOn, type Session } from "../session.ts";
import { isSameFood } from "./names.ts";
import { takes } from "./swap.ts";

/** What a step takes, at the size that it was planned for. */
export function ingredientsOf(dish: Dish, step: ScaledStep): Ingredient[] {
  return (step.ingredients ?? []).flatMap(({ ingredient, share = 1 }) => {
    const own = dish.ingredients[ingredient];
    return own ? [scaleIngredient(own, factorFor(dish, own, step.servings), share)] : [];
  });
}

/** The joint itself is as heavy as the cook said, whatever the servings. */
function factorFor({ recipe, weightGrams }: Dish, ingredient: Ingredient, servings: number): number {
  const amount = weightGrams && recipe.weightGrams ? amountOf(ingredient) : null;
  const grams = amount && convertAmount(amount, "gram");
  const isJoint = grams && weightGrams && Math.abs(grams / (recipe.weightGrams ?? 0) - 1) < 0.02;
  return isJoint ? weightGrams / grams : servings / recipe.servings;
}

/** What these steps take. With `whole`, also what the recipe lists and gives to no step. */
export function amountsFor(dish: Dish, steps: ScaledStep[], whole = false): UsedAmount[] {
  const loose = dish.ingredients.flatMap((own, index) => {
    const given = [...dish.recipe.steps, ...dish.steps].some((step) => takes(step, index));
    return whole && !given && !dish.leftOut?.includes(index)
      ? [scaleIngredient(own, factorFor(dish, own, dish.servings))]
      : [];
  });
  const all = [...steps.flatMap((step) => ingredientsOf(dish, step)), ...loose];
  return merged(all.map((each) => ({ name: each.name, quantity: null, unit: null, ...amountOf(each) })));
}

/** Everything to get out for the meal, each food once where its units meet. */
export function amountsNeeded(session: Session): UsedAmount[] {
  return merged(dishesOn(session).flatMap((dish) => amountsFor(dish, dish.steps, true)));
}

/** What serving the meal has used up: also what was ruined, and what went into a dish before it was dropped. */
export function amountsUsed(session: Session): UsedAmount[] {
  const used = session.dishes.flatMap((dish) => {
    const isOn = dish.droppedAt === undefined;
    const steps = dish.steps.filter((step) => {
      const progress = session.progress[`${dish.id}/${step.id}`];
      return progress ? !progress.skipped : isOn;
    });
    return amountsFor(dish, steps, isOn);
  });
  const inStock = ({ name }: UsedAmount): boolean => !session.missing.some((missing) => isSameFood(missing, name));
  return merged([...used, ...session.wasted].filter(inStock)).filter(({ quantity }) => (quantity ?? 1) > 0);
}

function merged(amounts: UsedAmount[]): UsedAmount[] {
  const byFood = new Map<string, UsedAmount[]>();
  for (const amount of amounts) {
    const lines = byFood.get(foodKey(amount.name)) ?? [];
    byFood.set(foodKey(amount.name), lines);
    if (!lines.some((line) => addedTo(line, amount))) lines.push({ ...amount });
  }
  // Thirds written as 0.333 and 0.667 must add up to the whole again.
  const rounded = (line: UsedAmount): UsedAmount => ({
    ...line,
    quantity: line.quantity && Number(line.quantity.toPrecision(6)),
  });
  return [...byFood.values()].flat().map(rounded);
}

function addedTo(line: UsedAmount, { name, quantity, unit }: UsedAmount): boolean {
  if (quantity === null) return true;
  if (line.quantity === null) return Boolean(Object.assign(line, { quantity, unit }));
  const more = convertAmount({ quantity, unit }, line.unit, name);
  if (more !== null) line.quantity += more;
  return more !== null;
}
