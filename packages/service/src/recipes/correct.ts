import { isDeepStrictEqual } from "node:util";
import { Refusal } from "@potwatch/events";
import {
  completeRecipe,
  RECIPE_LIMITS,
  type Recipe,
  type RecipeStep,
  recipeSchema,
  withQuestions,
} from "@potwatch/recipes";
import { z } from "zod";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { putRecipe, requireRecipe } from "./library.ts";
import { reordered, withoutStep, withStepAfter } from "./order.ts";
import { ASPECTS } from "./revise.ts";
import { loadOwn } from "./stream.ts";
import { menuAlone } from "./timeline.ts";

const own = recipeSchema.shape.steps.element.shape;

const stepFields = z.strictObject({
  text: own.text.min(1).optional(),
  seconds: own.seconds.optional(),
  handsOnSeconds: own.handsOnSeconds.optional(),
  handsOnEndSeconds: own.handsOnEndSeconds.nullish(),
  uses: own.uses.optional(),
  ovenCelsius: own.ovenCelsius.nullish(),
  ovenToleranceCelsius: own.ovenToleranceCelsius.nullish(),
  shelves: own.shelves.nullish(),
  heat: own.heat.nullish(),
  after: own.after.optional(),
  batchServings: own.batchServings.nullish(),
  secondsPerKg: own.secondsPerKg.nullish(),
  tendEverySeconds: own.tendEverySeconds.nullish(),
  makeAhead: own.makeAhead.nullish(),
});

export type StepFields = z.input<typeof stepFields>;

/** Work that took a cook throughout still does, and no step needs hands for longer than it lasts. */
function attentionFor(old: RecipeStep, { seconds = old.seconds, ...set }: StepFields): StepFields {
  const isThroughout = old.seconds > 0 && old.handsOnSeconds === old.seconds;
  const handsOnSeconds = set.handsOnSeconds ?? (isThroughout ? seconds : Math.min(old.handsOnSeconds, seconds));
  const room = Math.max(0, seconds - handsOnSeconds);
  const atEnd =
    set.handsOnEndSeconds === undefined ? Math.min(old.handsOnEndSeconds ?? 0, room) : set.handsOnEndSeconds;
  if (handsOnSeconds + (atEnd ?? 0) > seconds) {
    throw new Refusal("INVALID_INPUT", "A step cannot need hands for longer than it lasts. Lengthen it first.");
  }
  return { handsOnSeconds, handsOnEndSeconds: atEnd || null };
}

function corrected(old: RecipeStep, set: StepFields): RecipeStep {
  const given = Object.entries(set).filter(([, value]) => value !== undefined);
  const guessed = old.guessed?.filter((guess) => !given.some(([field]) => field === ASPECTS[guess][0]));
  const fields = { ...old, ...Object.fromEntries(given), ...attentionFor(old, set), guessed };
  const kept = Object.entries(fields).filter(
    ([field, value]) => value !== null && (field !== "guessed" || guessed?.length),
  );
  return Object.fromEntries(kept) as unknown as RecipeStep;
}

function newStep({ steps, title }: Recipe, text: string): RecipeStep[] {
  if (steps.length >= RECIPE_LIMITS.steps) {
    throw new Refusal("INVALID_INPUT", `A recipe has at most ${RECIPE_LIMITS.steps} steps. Remove one first.`);
  }
  let number = steps.length + 1;
  while (steps.some(({ id }) => id === `step-${number}`)) number++;
  return completeRecipe({ title, steps: [{ id: `step-${number}`, text }] }).steps;
}

interface Correction {
  step?: string;
  set?: StepFields;
  addAfter?: string;
  remove?: boolean;
}

function correctedSteps(recipe: Recipe, { step: id, set, addAfter, remove }: Correction): RecipeStep[] {
  let { steps } = recipe;
  if (id === undefined) {
    if (set || addAfter || remove) throw new Refusal("INVALID_INPUT", "Give step: the id of the step to correct.");
    return steps;
  }
  if (!steps.some((step) => step.id === id)) {
    throw new Refusal("NOT_FOUND", `${recipe.title} has no step "${id}". Call recipe_get to see its steps.`);
  }
  if (set?.after) steps = reordered(steps, id, set.after);
  if (set) steps = steps.map((step) => (step.id === id ? corrected(step, set) : step));
  for (const added of addAfter ? newStep(recipe, addAfter) : []) steps = withStepAfter(steps, id, added);
  if (remove && steps.length === 1) throw new Refusal("INVALID_INPUT", "A recipe needs at least one step.");
  return remove ? withoutStep(steps, id) : steps;
}

export const recipeCorrect = mutation({
  name: "recipe_correct",
  title: "Correct one step of a recipe",
  description:
    "Changes one step without sending the whole recipe: its duration, attention, equipment or order, or how it behaves in a big meal. What is set is a guess no longer. Steps that followed it keep waiting for whatever it is freed from.",
  destructive: true,
  input: {
    recipeId,
    step: own.id.optional().describe("Its id within the recipe"),
    set: stepFields.optional().describe("Null clears a field"),
    addAfter: own.text.trim().min(1).optional().describe("The words of a new step that follows it"),
    remove: z.boolean().optional(),
    acceptGuesses: z.boolean().optional().describe("The cook has checked the whole recipe"),
    expectedRevision,
  },
  output: { ...identity, recipe: askedRecipe },
  decide(write, input) {
    const before = requireRecipe(write, input.recipeId);
    checkRevision("recipe", loadOwn(write, before.id).revision, input.expectedRevision);
    const steps = correctedSteps(before, input).map((step) =>
      input.acceptGuesses ? { ...step, guessed: undefined } : step,
    );
    const recipe = completeRecipe({ ...before, steps });
    menuAlone(recipe);
    if (!isDeepStrictEqual(recipe, before)) putRecipe(write, recipe);
  },
  answer(read, input) {
    const recipe = requireRecipe(read, input.recipeId);
    const { revision } = loadOwn(read, recipe.id);
    return { recipeId: recipe.id, revision, recipe: withQuestions(recipe), speech: `${recipe.title} is corrected.` };
  },
});
