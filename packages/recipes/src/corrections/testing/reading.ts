import { completeRecipe } from "../../complete.ts";
import { withStepCorrected } from "../correct.ts";
import { replayed } from "../replay.ts";

/** What some importer made of a method: each paragraph as the steps it was cut into, which follow one another. */
export function reading(paragraphs, more = {}) {
  const cut = paragraphs.map((steps) => [steps].flat().map((step) => (step.text ? step : { text: step })));
  return completeRecipe({
    title: "Stew",
    instructions: cut.map((steps) => steps.map(({ text }) => text).join(" ")),
    steps: cut.flatMap((steps, instruction) => steps.map((step) => ({ seconds: 120, ...step, instruction }))),
    stepsFrom: "method",
    ...more,
  });
}

export const stepOf = ({ steps }, word) => steps.find(({ text }) => text.includes(word));

export const correct = (recipe, word, wish) => withStepCorrected(recipe, stepOf(recipe, word), wish);

/** The corrections of one reading over another, checked as anything stored is. */
export const over = (fresh, recipe) => completeRecipe(replayed(fresh, recipe.corrections, recipe.instructions));

export const waitsFor = (recipe, word) =>
  stepOf(recipe, word).after.map((link) => recipe.steps.find(({ id }) => id === link.step).text);

export const texts = ({ steps }) => steps.map(({ text }) => text);
