import { type Correction, type Reading, recipeSchema } from "@potwatch/recipes";
import { z } from "zod";

export const recipeId = z.string().min(1).max(200);

/** Which recipe a result is about, and the revision to send with a change to it. */
export const identity = { recipeId: z.string(), revision: z.int() };

export const shownMarks = {
  favourite: z.boolean(),
  rating: z.number().nullable().describe("The household's, out of 5"),
  note: z.string().nullable().describe("The cook's own"),
};

export const questionSchema = z.object({
  id: z.string(),
  instruction: z.int().describe("The paragraph that it is about"),
  text: z.string(),
  answers: z.array(z.string()).describe("The likeliest first"),
  applied: z.string().optional().describe("The answer that the steps go by meanwhile"),
  example: z.string().optional().describe("The cook may also give a value of their own, like this"),
});

/** A whole recipe in a result. */
export const askedRecipe = recipeSchema.extend({
  // Spelled out, they would lengthen every tool that returns a recipe.
  corrections: z.array(z.unknown() as z.ZodType<Correction>).optional(),
  reading: (z.unknown() as z.ZodType<Reading>).optional(),
  questions: z.array(questionSchema).describe("Open doubts, to settle with recipe_answer"),
});
