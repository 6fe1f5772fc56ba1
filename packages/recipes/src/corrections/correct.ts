import { dequal } from "dequal";
import { withoutAbsent } from "../complete.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import type { Guess, Recipe, RecipeStep } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { anchorOf, anchorsWithIds, correctionsOf } from "./anchor.ts";
import { corrected } from "./apply.ts";
import type { Correction, Settings } from "./correction.ts";
import { inWorkingOrder, stepsFreedBy } from "./order.ts";
import { openDoubts } from "./questions.ts";
import { attentionFor, confirming } from "./settings.ts";

type Links = RecipeStep["after"];

export interface StepCorrection {
  set?: Settings & { after?: Links };
  addAfter?: string;
  move?: "up" | "down";
  remove?: boolean;
}

/** The recipe with one of its steps corrected. What changes nothing and settles nothing is not recorded. */
export function withStepCorrected(recipe: Recipe, step: RecipeStep, wish: StepCorrection): Recipe {
  const { after, ...set } = withoutAbsent(wish.set ?? {});
  const [first, last] = attentionFor(step, set);
  if (first + last > (set.seconds ?? step.seconds)) {
    throw new RecipeError("A step cannot need hands for longer than it lasts. Lengthen it first.");
  }
  const anchor = anchorOf(recipe, step);
  const corrections: Correction[] = [];
  if (after) corrections.push(orderCorrection(recipe, step, after));
  if (Object.keys(set).length > 0) corrections.push({ kind: "set", step: anchor, set });
  if (wish.addAfter) {
    const added = { id: freeId(recipe), text: wish.addAfter, paragraph: anchor.paragraph, added: true };
    corrections.push({ kind: "add", step: anchor, added });
  }
  if (wish.move) corrections.push(moveCorrection(recipe, step, wish.move));
  if (wish.remove) corrections.push({ kind: "remove", step: anchor });
  const next = corrections.reduce(corrected, recipe);
  if (next.steps.length === 0) throw new RecipeError("A recipe needs at least one step.");
  if (next.steps.length > RECIPE_LIMITS.steps) {
    throw new RecipeError(`A recipe has at most ${RECIPE_LIMITS.steps} steps. Remove one first.`);
  }
  const isSame = dequal(next.steps, recipe.steps) && openDoubts(next).length === openDoubts(recipe).length;
  return isSame ? recipe : next;
}

/** Moving a step down is moving the next one up. */
function moveCorrection(recipe: Recipe, step: RecipeStep, way: "up" | "down"): Correction {
  const steps = inWorkingOrder(recipe.steps);
  const at = steps.indexOf(step) + (way === "up" ? 0 : 1);
  const [upper, lower] = [steps[at - 1], steps[at]];
  if (!upper || !lower) throw new RecipeError(`That is the ${way === "up" ? "first" : "last"} step already.`);
  return { kind: "move", step: anchorOf(recipe, lower), before: anchorOf(recipe, upper) };
}

/** That a step of this recipe is to wait for these, and no longer for the others that it waits for. */
function orderCorrection(recipe: Recipe, step: RecipeStep, links: Links): Correction {
  const freed = stepsFreedBy(recipe.steps, step.id, links);
  const local = (id: string): string => (id.startsWith(`${recipe.id}/`) ? id.slice(recipe.id.length + 1) : id);
  const after = links.map((link) => ({ ...link, step: anchorsWithIds(recipe, [local(link.step)])[0] ?? link.step }));
  return { kind: "order", step: anchorOf(recipe, step), after, freedFrom: anchorsWithIds(recipe, freed) };
}

/** That those guesses about a step are right. */
export function confirmations(recipe: Recipe, step: RecipeStep, guesses: Guess[]): Correction[] {
  const set = confirming(step, guesses);
  const { weightGrams = null } = recipe;
  return [
    ...(Object.keys(set).length > 0 ? [{ kind: "set", step: anchorOf(recipe, step), set } as const] : []),
    ...(guesses.includes("order") ? [orderCorrection(recipe, step, step.after)] : []),
    ...(guesses.includes("weight") ? [{ kind: "dish", set: { weightGrams } } as const] : []),
  ];
}

/** Not that of a removed step either, which corrections still name. */
function freeId(recipe: Recipe): string {
  const taken = new Set(
    [...recipe.steps, ...correctionsOf(recipe, "remove").map(({ step }) => step)].map(({ id }) => id),
  );
  let number = recipe.steps.length + 1;
  while (taken.has(`step-${number}`)) number++;
  return `step-${number}`;
}
