import { isDeepStrictEqual } from "node:util";
import type { Guess, Recipe, RecipeInput, RecipeStep } from "@potwatch/recipes";

type StepInput = NonNullable<RecipeInput["steps"]>[number];
type IngredientInput = NonNullable<RecipeInput["ingredients"]>[number];

/** The fields that each kind of guess is about, the chief one first. */
export const ASPECTS: Record<Guess, (keyof RecipeStep)[]> = {
  duration: ["seconds", "secondsPerKg"],
  attention: ["handsOnSeconds", "handsOnEndSeconds"],
  equipment: ["uses", "ovenCelsius"],
  order: ["after"],
  temperature: ["ovenCelsius"],
  scale: ["ovenCelsius"],
  batches: ["batchServings"],
  weight: ["secondsPerKg"],
};

/** An editor changes one field of a recipe and sends the rest back as it was. This brings the rest into line. */
export function reconciled(input: RecipeInput, before: Recipe): RecipeInput {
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
  const onlyWordsChanged = ingredients.some((old) => isDeepStrictEqual({ ...old, text: ingredient.text }, ingredient));
  return onlyWordsChanged ? ingredient.text : ingredient;
}

/** What was corrected is a guess no longer, and a shortened step needs hands for no longer than it lasts. */
function corrected(step: StepInput, old: RecipeStep | undefined): StepInput {
  if (!old) return step;
  const same = (field: keyof RecipeStep): boolean => isDeepStrictEqual(step[field], old[field]);
  const guessed = step.guessed?.filter((guess) => ASPECTS[guess].every(same));
  const settled = { ...step, guessed: guessed?.length ? guessed : undefined };
  if (step.seconds === undefined || !ASPECTS.attention.every(same)) return settled;
  const handsOnSeconds = Math.min(old.handsOnSeconds, step.seconds);
  const handsOnEndSeconds = old.handsOnEndSeconds && Math.min(old.handsOnEndSeconds, step.seconds - handsOnSeconds);
  return { ...settled, handsOnSeconds, handsOnEndSeconds };
}
