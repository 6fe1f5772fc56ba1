import { dequal } from "dequal";
import { completeRecipe, withoutAbsent } from "../complete.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import type { Anchor, AnchoredLink, Correction, CorrectionOf } from "./correction.ts";
import { movedBefore } from "./move.ts";
import { reordered, stepsBefore, withoutStep, withStepAfter } from "./order.ts";
import { settingsOf, withoutGuesses, withSettings } from "./settings.ts";

export const idOf = ({ step }: AnchoredLink): string => (typeof step === "string" ? step : step.id);

/** The recipe as a correction leaves it. Its anchors hold the ids of this recipe's steps. */
export function applied(recipe: Recipe, correction: Correction): Recipe {
  const { steps } = recipe;
  switch (correction.kind) {
    case "set":
      return withStep(recipe, correction.step, (step) => withSettings(step, correction.set));
    case "order":
      return withStep({ ...recipe, steps: inOrder(steps, correction) }, correction.step, (step) =>
        withoutGuesses(step, (guess) => guess === "order"),
      );
    case "add": {
      const { id, text } = correction.added;
      const written = completeRecipe({ title: recipe.title, steps: [{ id, text }] }).steps;
      return {
        ...recipe,
        steps: written.flatMap((step) => withStepAfter(steps, correction.step.id, step, correction.alongside)),
      };
    }
    case "remove":
      return { ...recipe, steps: withoutStep(steps, correction.step.id) };
    case "move":
      return { ...recipe, steps: movedBefore(steps, correction.step.id, correction.before.id) };
    case "amount":
      return { ...recipe, steps: steps.map((step) => withAmount(step, correction)) };
    case "dish":
      return withDishSettings(recipe, correction);
    case "answer":
      return recipe;
  }
}

function withStep(recipe: Recipe, { id }: Anchor, change: (step: RecipeStep) => RecipeStep): Recipe {
  return { ...recipe, steps: recipe.steps.map((step) => (step.id === id ? change(step) : step)) };
}

/** A link that the cook has said nothing of stays, unless it leads back to a step that they freed this one from. */
function inOrder(steps: RecipeStep[], { step: { id }, after, freedFrom }: CorrectionOf<"order">): RecipeStep[] {
  const given = after.map((link) => withoutAbsent({ ...link, step: idOf(link) }));
  const others = (steps.find((step) => step.id === id)?.after ?? []).filter(({ step }) => {
    if (step.includes("/") || given.some((link) => link.step === step)) return false;
    const earlier = stepsBefore(steps, step);
    return !freedFrom.some((freed) => freed.id === step || earlier.has(freed.id));
  });
  return reordered(steps, id, [...given, ...others]);
}

function withAmount(step: RecipeStep, { ingredient, takers }: CorrectionOf<"amount">): RecipeStep {
  const taken = takers
    .filter((taker) => taker.step.id === step.id)
    .map(({ share }) => withoutAbsent({ ingredient, share }));
  if (taken.length === 0 && !step.ingredients) return step;
  const others = (step.ingredients ?? []).filter((use) => use.ingredient !== ingredient);
  return { ...step, ingredients: [...others, ...taken] };
}

function withDishSettings(recipe: Recipe, { set }: CorrectionOf<"dish">): Recipe {
  const { holdSeconds = recipe.holdSeconds, keep = recipe.keep, weightGrams = recipe.weightGrams } = set;
  const steps = recipe.steps.map((step) => withoutGuesses(step, (guess) => guess === "weight" && "weightGrams" in set));
  return withoutAbsent({
    ...recipe,
    holdSeconds,
    keep: keep ?? undefined,
    weightGrams: weightGrams ?? undefined,
    steps,
  });
}

/** Adds a correction, which the steps already show, to the recipe's record. It takes in any earlier one of the same thing. */
export function recorded(recipe: Recipe, correction: Correction): Recipe {
  const all = recipe.corrections ?? [];
  // Each move builds on those before it, so only the very last can be taken back.
  const earlier = (correction.kind === "move" ? all.slice(-1) : all).find(
    (each) => !each.lost && isAboutTheSame(each, correction),
  );
  const corrections = [...all.filter((each) => each !== earlier), merged(recipe, earlier, correction)];
  if (corrections.length > RECIPE_LIMITS.corrections) {
    throw new RecipeError(`A recipe keeps at most ${RECIPE_LIMITS.corrections} corrections. Save it as a new recipe.`);
  }
  return { ...recipe, corrections };
}

export function corrected(recipe: Recipe, correction: Correction): Recipe {
  return recorded(applied(recipe, correction), correction);
}

function isAboutTheSame(a: Correction, b: Correction): boolean {
  if (a.kind === "amount" && b.kind === "amount") return a.line === b.line && a.ingredient === b.ingredient;
  if (a.kind === "answer" && b.kind === "answer") {
    return a.about === b.about && a.line === b.line && (a.about === "way" || a.step.id === b.step.id);
  }
  if (a.kind === "move" && b.kind === "move") return a.step.id === b.before.id && a.before.id === b.step.id;
  if (a.kind !== b.kind) return false;
  if (a.kind === "dish") return true;
  return (a.kind === "set" || a.kind === "order") && "step" in b && dequal(a.step, b.step);
}

function merged({ steps }: Recipe, earlier: Correction | undefined, later: Correction): Correction {
  if (earlier?.kind === "dish" && later.kind === "dish") return { ...later, set: { ...earlier.set, ...later.set } };
  if (earlier?.kind === "order" && later.kind === "order") {
    const named = new Set([...later.after.map(idOf), ...later.freedFrom.map(({ id }) => id)]);
    return { ...later, freedFrom: [...earlier.freedFrom.filter(({ id }) => !named.has(id)), ...later.freedFrom] };
  }
  if (earlier?.kind !== "set" || later.kind !== "set") return later;
  // A new length also moves the attention that was set before, so the step has the last word.
  const set = { ...earlier.set, ...later.set };
  const step = steps.find(({ id }) => id === later.step.id);
  return { ...later, set: step ? settingsOf(step, Object.keys(set)) : set };
}
