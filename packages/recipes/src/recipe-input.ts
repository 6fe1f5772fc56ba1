import { z } from "zod";
import { type Correction, correctionSchema } from "./corrections/correction.ts";
import { index, line, paragraph, RECIPE_LIMITS } from "./limits.ts";
import { type Reading, readingSchema } from "./reading/shape.ts";
import { ingredient, type Recipe, type RecipeLink, recipeLink, recipeSchema } from "./recipe.ts";
import { link, step, stepIngredient } from "./recipe-step.ts";

const stepInput = step.partial().extend({
  text: paragraph.min(1),
  after: z
    .array(z.union([link.shape.step, link]))
    .max(RECIPE_LIMITS.steps)
    .optional()
    .describe("The steps that it follows. If no step has this, each follows the one before."),
  ingredients: z
    .array(z.union([index, stepIngredient]))
    .max(RECIPE_LIMITS.ingredients)
    .optional()
    .describe("Indexes into the recipe's ingredients."),
});

const linkInput = (z.unknown() as z.ZodType<RecipeLink, RecipeLink>).pipe(recipeLink);

/** A recipe as a person or an assistant writes it: a title, and either `instructions` or `steps`. */
export const recipeInputSchema = recipeSchema.partial().extend({
  // Checked in full, but not spelled out in the tool list: nobody writes these by hand.
  corrections: z
    .array((z.unknown() as z.ZodType<Correction, Correction>).pipe(correctionSchema))
    .max(RECIPE_LIMITS.corrections)
    .optional()
    .describe("Potwatch's record of the cook's corrections. An empty list, with no steps, forgets them."),
  reading: (z.unknown() as z.ZodType<Reading, Reading>).pipe(readingSchema).optional(),
  related: z.array(linkInput).max(RECIPE_LIMITS.ingredients).optional(),
  nutrition: (z.unknown() as z.ZodType<Recipe["nutrition"], Recipe["nutrition"]>)
    .pipe(recipeSchema.shape.nutrition)
    .optional(),
  ingredients: z
    .array(z.union([line, ingredient.extend({ recipe: linkInput }).partial()]))
    .max(RECIPE_LIMITS.ingredients)
    .optional(),
  steps: z
    .array(stepInput)
    .max(RECIPE_LIMITS.steps)
    .optional()
    .describe("Leave these out to have them worked out from the instructions."),
});

export type RecipeInput = z.input<typeof recipeInputSchema>;
export type StepInput = z.input<typeof stepInput>;
export type IngredientInput = NonNullable<RecipeInput["ingredients"]>[number];
