import { z } from "zod";
import { correctionSchema } from "./corrections/correction.ts";
import { id, line, paragraph, RECIPE_LIMITS, seconds, weightGrams } from "./limits.ts";
import { readingSchema } from "./reading/shape.ts";
import { step } from "./recipe-step.ts";

export { GUESSES, type Guess, type Heat, type RecipeStep, type StepIngredient } from "./recipe-step.ts";

const quantity = z.number().min(0);
const unit = z.string().max(60).nullable();

/** Another recipe. One that the household does not have yet is known by the rest, and is linked when it comes. */
export const recipeLink = z.object({
  id: id.optional(),
  title: z.string().max(RECIPE_LIMITS.titleCharacters).optional(),
  /** Its `source.key`. */
  key: z.string().max(200).optional(),
  fingerprint: id.optional(),
  times: z.number().min(0.001).max(1000).optional().describe("Batches of it; else they follow from the line's amount."),
  /** In the program that it came from, a bare number on the line counts batches. */
  inBatches: z.boolean().optional(),
});

export const nutrient = z.object({ name: z.string().max(RECIPE_LIMITS.tagCharacters), amount: line });

export const ingredient = z.object({
  text: line.describe("The author's words."),
  quantity: quantity.nullable(),
  quantityMax: quantity.nullable(),
  unit,
  name: line,
  size: z.object({ quantity, unit }).optional().describe("The size of each can, jar or piece."),
  note: line.optional(),
  optional: z.boolean().optional(),
  group: line.optional().describe("The heading that it stands under."),
  fixed: z.boolean().optional().describe("Its amount does not scale."),
  recipe: recipeLink.optional(),
});

/** A whole recipe, as it is stored and as the tools return it. */
export const recipeSchema = z.object({
  id,
  title: z.string().min(1).max(RECIPE_LIMITS.titleCharacters),
  description: paragraph.optional(),
  servings: z.number().positive().max(RECIPE_LIMITS.servings),
  totalSeconds: seconds.nullable().describe("As its author states it."),
  holdSeconds: seconds.nullable().describe("How long it can wait once finished. Null: it keeps."),
  /** How to keep it if it has to wait: "Cover it and leave it in a low oven." */
  keep: paragraph.optional(),
  /** The weight of the joint or bird at `servings`, for steps with `secondsPerKg`. */
  weightGrams: weightGrams.optional(),
  /** Lower-case words: its course (`main`, `side`, `starter`, `dessert`), its cuisine, and any others. */
  tags: z.array(z.string().max(RECIPE_LIMITS.tagCharacters)).max(RECIPE_LIMITS.tags),
  /** As its source files it and spells them. They are among the tags too. */
  categories: z.array(z.string().max(RECIPE_LIMITS.tagCharacters)).max(RECIPE_LIMITS.tags).optional(),
  /** Its yield, where that is no number of servings: "500 ml". */
  makes: line.optional(),
  /** The source's own figures, usually for one serving. They are never worked out or scaled. */
  nutrition: z.array(nutrient).max(RECIPE_LIMITS.nutrients).optional(),
  /** Recipes that it names and does not use, such as one to serve it with. */
  related: z.array(recipeLink).max(RECIPE_LIMITS.ingredients).optional(),
  /** The author's paragraphs as plain text, without section names. */
  instructions: z.array(paragraph).max(RECIPE_LIMITS.steps),
  sections: z.array(line.nullable()).max(RECIPE_LIMITS.steps).optional().describe("Each paragraph's section name."),
  ways: z.array(id).max(20).optional().describe("The ways to cook it. The steps are those of the first."),
  ingredients: z.array(ingredient).max(RECIPE_LIMITS.ingredients),
  steps: z.array(step).max(RECIPE_LIMITS.steps),
  /** `method`: they were worked out from it. `hand`: someone has since replaced them all. Format 1 never says. */
  stepsFrom: z.enum(["method", "hand"]).optional(),
  /** A model's reading of the method. While there is one, the steps are made from it and not by the rules. */
  reading: readingSchema.optional(),
  /** What the cook has answered and corrected. The steps show it already. */
  corrections: z.array(correctionSchema).max(RECIPE_LIMITS.corrections).optional(),
  /** Tips and storage notes, which are not steps. */
  notes: z
    .array(paragraph)
    .max(RECIPE_LIMITS.notes + RECIPE_LIMITS.steps)
    .optional(),
  /** What the importer wants the cook to know, such as that it kept the order of an unknown language. */
  warnings: z.array(paragraph).max(RECIPE_LIMITS.notes).optional(),
  source: z
    .object({
      url: z
        .string()
        .max(2000)
        .regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//, "Give an http or https address.")
        .optional(),
      author: line.optional(),
      format: id.optional(),
      /** What the program that it came from knows it by, and so that program's other recipes. */
      key: recipeLink.shape.key,
      /** By the site's readers, out of 5. */
      rating: z.object({ value: z.number().min(0).max(5), count: z.int().min(0).optional() }).optional(),
    })
    .optional(),
});

export type Recipe = z.infer<typeof recipeSchema>;
export type RecipeLine = z.infer<typeof ingredient>;
export type RecipeLink = z.infer<typeof recipeLink>;
export type Nutrient = z.infer<typeof nutrient>;
