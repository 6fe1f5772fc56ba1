import { dequal } from "dequal";
import type { Recipe } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { accepted } from "./answer.ts";
import { type StepCorrection, withStepCorrected } from "./correct.ts";
import { lostWarnings } from "./lost.ts";
import { readAgain } from "./read-again.ts";
import { wasRead, withFullRecord } from "./recover.ts";

const UNRECORDED = "It was saved before corrections were recorded. Those that could be told are kept: check its steps.";

/** The recipe with a step corrected, its guesses accepted, or both. Undefined if it has no such step. */
export function withCorrection(
  recipe: Recipe,
  { step: id, acceptGuesses, ...wish }: StepCorrection & { step?: string; acceptGuesses?: boolean },
): Recipe | undefined {
  const step = recipe.steps.find((each) => each.id === id);
  if (!step && id !== undefined) return undefined;
  if (!step && (wish.set || wish.addAfter || wish.move || wish.remove)) {
    throw new RecipeError("Give step: the id of the step to correct.");
  }
  const next = step ? withStepCorrected(recipe, step, wish) : recipe;
  return acceptGuesses ? accepted(next) : next;
}

/** A stored recipe as today's importer reads it, with the number of corrections kept and what the cook should check. */
export function reread(
  before: Recipe,
  versions: () => Recipe[],
): { recipe: Recipe; changed: boolean; corrections: number; warnings: string[] } {
  if (!wasRead(before)) {
    throw new RecipeError(
      `The steps of ${before.title} were written by hand, so there is nothing to read again. Correct them one by one, or edit its method.`,
    );
  }
  const recipe = readAgain(withFullRecord(before, versions));
  const changed = !dequal(recipe.steps, before.steps);
  const corrections = recipe.corrections?.filter(({ kind }) => kind !== "answer").length ?? 0;
  const warnings = [...lostWarnings(recipe), ...(changed && !before.stepsFrom ? [UNRECORDED] : [])];
  return { recipe, changed, corrections, warnings };
}
