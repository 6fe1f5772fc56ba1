import { dequal } from "dequal";
import { completeRecipe, unlessEmpty, withoutAbsent } from "../complete.ts";
import { withUnedited } from "../kept.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import type { IngredientInput, RecipeInput, StepInput } from "../recipe-input.ts";
import { recorded } from "./apply.ts";
import { dishCorrections, withEditsRecorded } from "./between.ts";
import { ASPECTS, type Correction } from "./correction.ts";
import { readAgain } from "./read-again.ts";
import { wasRead, withFullRecord } from "./recover.ts";

/** A new recipe. What is said of the whole dish beside a method is the cook's, and outlives a reading. */
export function written(input: RecipeInput): Recipe {
  if (input.steps?.length) return completeRecipe(input);
  const first = completeRecipe({ ...input, corrections: undefined });
  const said = dishGiven({}, input).reduce(recorded, withoutAbsent({ ...first, corrections: input.corrections }));
  return input.corrections?.length ? readAgain(said, input) : said;
}

/** A recipe that was sent back edited. Without steps its method is read again; with them, the edits are corrections. */
export function revised(input: RecipeInput, before: Recipe, versions: () => Recipe[]): Recipe {
  return withUnedited(withEdits(input, before, versions), input, before);
}

function withEdits(input: RecipeInput, before: Recipe, versions: () => Recipe[]): Recipe {
  const edited = reconciled(input, before);
  if (!input.steps?.length) {
    const known = input.corrections?.length === 0 ? { ...before, corrections: [] } : withFullRecord(before, versions);
    return readAgain(dishGiven(before, input).reduce(recorded, known), edited);
  }
  const now = completeRecipe({
    ...edited,
    stepsFrom: before.stepsFrom,
    reading: before.reading,
    corrections: undefined,
  });
  const words = new Set(before.steps.map(({ text }) => text));
  if (now.steps.some(({ text }) => words.has(text))) return withEditsRecorded(before, now);
  return wasRead(before) ? withoutAbsent({ ...now, stepsFrom: "hand", reading: undefined }) : now;
}

/** A field that is left out is to be worked out, and is no correction. */
function dishGiven(before: Partial<Recipe>, { holdSeconds, keep, weightGrams, ways }: RecipeInput): Correction[] {
  const way = ways?.[0];
  return [
    ...dishCorrections(before, { ...before, ...withoutAbsent({ holdSeconds, keep, weightGrams }) }),
    ...(way && way !== before.ways?.[0] ? [{ kind: "dish", set: { way } } as const] : []),
  ];
}

/** An editor changes one field of a recipe and sends the rest back as it was. This brings the rest into line. */
function reconciled(input: RecipeInput, before: Recipe): RecipeInput {
  const steps = new Map(before.steps.map((step) => [step.id, step]));
  return {
    ...input,
    ingredients: input.ingredients?.map((ingredient) => reworded(ingredient, before)),
    steps: input.steps?.map((step) => corrected(step, steps.get(step.id ?? ""))),
  };
}

/** New words beside the old amount and name are read afresh, or the shopping and the allergy check would miss them. */
function reworded(ingredient: IngredientInput, { ingredients }: Recipe): IngredientInput {
  if (typeof ingredient === "string" || !ingredient.text) return ingredient;
  if (ingredients.some(({ text }) => text === ingredient.text)) return ingredient;
  const onlyWordsChanged = ingredients.some((old) => dequal({ ...old, text: ingredient.text }, ingredient));
  return onlyWordsChanged ? { text: ingredient.text, group: ingredient.group } : ingredient;
}

/** What was corrected is a guess no longer, and a shortened step needs hands for no longer than it lasts. */
function corrected(step: StepInput, old: RecipeStep | undefined): StepInput {
  if (!old) return step;
  const same = (field: keyof RecipeStep): boolean => dequal(step[field], old[field]);
  const guessed = step.guessed?.filter((guess) => ASPECTS[guess].every(same));
  const settled = { ...step, guessed: unlessEmpty(guessed) };
  if (step.seconds === undefined || !ASPECTS.attention.every(same)) return settled;
  const handsOnSeconds = Math.min(old.handsOnSeconds, step.seconds);
  const handsOnEndSeconds = old.handsOnEndSeconds && Math.min(old.handsOnEndSeconds, step.seconds - handsOnSeconds);
  return { ...settled, handsOnSeconds, handsOnEndSeconds };
}
