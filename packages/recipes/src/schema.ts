import { z } from "zod";
import { GUESSES, type Recipe } from "./recipe.ts";

/** The most that one recipe may hold. */
export const RECIPE_LIMITS = {
  titleCharacters: 300,
  lineCharacters: 1000,
  paragraphCharacters: 10_000,
  ingredients: 300,
  instructions: 300,
  steps: 600,
  notes: 300,
  tags: 50,
  tagCharacters: 60,
  servings: 1000,
  seconds: 366 * 86_400,
} as const;

const id = z.string().min(1).max(100);
const line = z.string().max(RECIPE_LIMITS.lineCharacters);
const paragraph = z.string().max(RECIPE_LIMITS.paragraphCharacters);
const seconds = z.int().min(0).max(RECIPE_LIMITS.seconds);
const index = z.int().min(0);
const quantity = z.number().min(0);
const unit = z.string().max(60).nullable();

const ingredient = z.object({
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
});

const link = z.object({
  step: z.string().min(1).max(201).describe("A step of this recipe, or dish/step."),
  withinSeconds: seconds.optional(),
  continues: z.boolean().optional().describe("The same pan or shelf, with no wait between."),
});

const stepIngredient = z.object({
  ingredient: index,
  share: z.number().min(0).max(1).optional(),
  guessed: z.boolean().optional(),
});

const step = z.object({
  id,
  text: paragraph,
  seconds,
  handsOnSeconds: seconds.describe("It takes a cook for its first seconds."),
  handsOnEndSeconds: seconds.optional(),
  uses: z.array(z.string().min(1).max(60)).max(20).describe("Counted equipment, such as burner or microwave."),
  after: z.array(link).max(RECIPE_LIMITS.steps),
  ovenCelsius: z.number().min(0).max(600).optional(),
  ovenToleranceCelsius: z.number().min(0).max(600).optional(),
  shelves: z.int().min(1).max(20).optional(),
  heat: z.enum(["fry", "grill", "boil", "simmer", "bake", "microwave", "unknown"]).optional(),
  ingredients: z.array(stepIngredient).max(RECIPE_LIMITS.ingredients).optional(),
  batchServings: z.number().positive().max(RECIPE_LIMITS.servings).optional(),
  secondsPerKg: z.number().min(0).max(RECIPE_LIMITS.seconds).optional(),
  targetCelsius: z.number().min(0).max(600).optional().describe("What the food itself must reach."),
  tendEverySeconds: seconds.min(1).optional(),
  makeAhead: z.boolean().optional(),
  instruction: index.optional().describe("The index of the paragraph that it came from."),
  guessed: z.array(z.enum(GUESSES)).max(GUESSES.length).optional(),
});

const recipe = z.object({
  id,
  title: z.string().min(1).max(RECIPE_LIMITS.titleCharacters),
  description: paragraph.optional(),
  servings: z.number().positive().max(RECIPE_LIMITS.servings),
  totalSeconds: seconds.nullable().describe("As its author states it."),
  holdSeconds: seconds.nullable().describe("How long it can wait once finished. Null: it keeps."),
  keep: paragraph.optional(),
  weightGrams: z.number().positive().max(1_000_000).optional(),
  tags: z.array(z.string().max(RECIPE_LIMITS.tagCharacters)).max(RECIPE_LIMITS.tags),
  instructions: z.array(paragraph).max(RECIPE_LIMITS.steps),
  sections: z.array(line.nullable()).max(RECIPE_LIMITS.steps).optional().describe("Each paragraph's section name."),
  ways: z.array(id).max(20).optional().describe("The ways to cook it. The steps are those of the first."),
  ingredients: z.array(ingredient).max(RECIPE_LIMITS.ingredients),
  steps: z.array(step).max(RECIPE_LIMITS.steps),
  notes: z
    .array(paragraph)
    .max(RECIPE_LIMITS.notes + RECIPE_LIMITS.steps)
    .optional(),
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
    })
    .optional(),
});

/** A whole recipe, as the tools return it. */
export const recipeSchema = recipe satisfies z.ZodType<Recipe>;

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

/** A recipe as a person or an assistant writes it: a title, and either `instructions` or `steps`. */
export const recipeInputSchema = recipe.partial().extend({
  ingredients: z
    .array(z.union([line, ingredient.partial()]))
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
