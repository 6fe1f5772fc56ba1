import type { DishRecipe } from "@potwatch/events";
import { isHeated } from "../heat.ts";
import { mentions } from "./names.ts";
import { namedIn } from "./rename.ts";
import { ownSteps, takes } from "./swap.ts";

type Step = DishRecipe["steps"][number];

/** The recipe less one ingredient. Steps that were for it alone go, and the others that name it say to leave it out. */
export function without(recipe: DishRecipe, index: number): DishRecipe {
  const name = recipe.ingredients[index]?.name ?? "";
  const gone = stepsOnlyFor(recipe, index);
  const past = (link: Step["after"][number]): Step["after"] => {
    const earlier = gone.find(({ id }) => id === link.step);
    return earlier ? earlier.after.flatMap(({ step }) => past({ step })) : [link];
  };
  const changed = (step: Step): Step => ({
    ...step,
    text: takes(step, index) || namedIn(recipe, step, index) ? `${step.text} Leave out the ${name}.` : step.text,
    after: [...new Map(step.after.flatMap(past).map((link) => [link.step, link])).values()],
    ingredients: step.ingredients?.filter((use) => use.ingredient !== index),
  });
  return { ...recipe, steps: recipe.steps.filter((step) => !gone.includes(step)).map(changed) };
}

/** Boiling it by itself, or preparing it and nothing else for a later step. */
function stepsOnlyFor(recipe: DishRecipe, index: number): Step[] {
  const { steps, ingredients } = recipe;
  const leadsOn = ({ id }: Step): boolean => steps.some(({ after }) => after.some((link) => link.step === id));
  const isAboutOthers = (step: Step): boolean =>
    ingredients.some(({ name }, other) => other !== index && (takes(step, other) || mentions(step.text, name)));
  const prepares = (step: Step): boolean =>
    takes(step, index) && step.after.length === 0 && !isHeated(step) && !isAboutOthers(step);
  const own = ownSteps(recipe, index);
  return own.length > 0 && own.every(leadsOn) ? own : steps.filter((step) => prepares(step) && leadsOn(step));
}
