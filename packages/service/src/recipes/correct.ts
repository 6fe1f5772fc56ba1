import { Refusal } from "@potwatch/events";
import { accepted, type Recipe, recipeSchema, settingsSchema, withStepCorrected } from "@potwatch/recipes";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { recipeResult, requireRecipe, reviseRecipe } from "./library.ts";
import { loadOwn } from "./stream.ts";

const own = recipeSchema.shape.steps.element.shape;
const stepFields = z.strictObject({ ...settingsSchema.shape, after: own.after.optional() });

export type StepFields = z.input<typeof stepFields>;

interface Wish {
  step?: string;
  set?: StepFields;
  addAfter?: string;
  remove?: boolean;
}

function corrected(recipe: Recipe, { step: id, ...wish }: Wish): Recipe {
  if (id === undefined) {
    if (!wish.set && !wish.addAfter && !wish.remove) return recipe;
    throw new Refusal("INVALID_INPUT", "Give step: the id of the step to correct.");
  }
  const step = recipe.steps.find((each) => each.id === id);
  if (step) return withStepCorrected(recipe, step, wish);
  throw refused({ why: "noSuchRecipeStep", title: recipe.title, id });
}

export const recipeCorrect = mutation({
  name: "recipe_correct",
  title: "Correct one step of a recipe",
  description:
    "Changes one step without sending the whole recipe: its duration, attention, equipment or order, or how it behaves in a big meal. What is set is a guess no longer, and outlives an edit of the method. Steps that followed it keep waiting for whatever it is freed from.",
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
    const recipe = corrected(before, input);
    reviseRecipe(write, before, input.acceptGuesses ? accepted(recipe) : recipe);
  },
  answer(read, input) {
    const result = recipeResult(read, input.recipeId);
    return { ...result, speech: `${result.recipe.title} is corrected.` };
  },
});
