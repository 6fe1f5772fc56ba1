import { dequal } from "dequal";
import type { RecipeStep } from "../recipe.ts";
import { inWorkingOrder } from "./order.ts";

type Link = RecipeStep["after"][number];

const isElsewhere = ({ step }: Link): boolean => step.includes("/");
const once = (links: Link[]): Link[] =>
  links.filter((link, at) => links.findIndex(({ step }) => step === link.step) === at);

/**
 * Two neighbours change places. If the lower waited for the upper, each takes the other's place among the links too.
 * "The same pan" and "within a minute" then stay where they were, unless the two take different things.
 */
function exchanged(steps: RecipeStep[], upper: RecipeStep, lower: RecipeStep): RecipeStep[] {
  const swapped = steps.map((step) => (step === upper ? lower : step === lower ? upper : step));
  const between = lower.after.find(({ step }) => step === upper.id);
  if (!between) return swapped;
  const isAlike = dequal([upper.uses, upper.ovenCelsius], [lower.uses, lower.ovenCelsius]);
  const handed = (link: Link, step = link.step): Link => (isAlike ? { ...link, step } : { step });
  return swapped.map((step) => {
    if (step === upper) return { ...step, after: [handed(between, lower.id), ...upper.after.filter(isElsewhere)] };
    if (step === lower) {
      const taken = upper.after.filter((link) => !isElsewhere(link)).map((link) => handed(link));
      return { ...step, after: once([...taken, ...lower.after.filter((link) => link !== between)]) };
    }
    if (!step.after.some((link) => link.step === lower.id)) return step;
    return { ...step, after: once(step.after.map((link) => (link.step === lower.id ? handed(link, upper.id) : link))) };
  });
}

/** The step goes up, one place at a time, until it stands before the other. */
export function movedBefore(written: RecipeStep[], id: string, before: string): RecipeStep[] {
  let steps = inWorkingOrder(written);
  const target = steps.findIndex((step) => step.id === before);
  for (let at = steps.findIndex((step) => step.id === id); target >= 0 && at > target; at--) {
    const [upper, lower] = [steps[at - 1], steps[at]];
    if (upper && lower) steps = exchanged(steps, upper, lower);
  }
  return steps;
}
