import { z } from "zod";
import { id, index, paragraph, RECIPE_LIMITS, seconds } from "./limits.ts";

/** How a step heats its food. Frying, grilling and boiling must not be left alone. `unknown` counts as heated. */
const heat = z.enum(["fry", "grill", "boil", "simmer", "bake", "microwave", "unknown"]);

/**
 * What the importer had to guess about a step, until someone corrects or accepts it. `temperature`: the oven's is not
 * given. `scale`: it is given, but could be Celsius or Fahrenheit. `weight`: the joint's is not given.
 */
export const GUESSES = [
  "duration",
  "attention",
  "equipment",
  "order",
  "temperature",
  "scale",
  "batches",
  "weight",
] as const;

export const link = z.object({
  step: z.string().min(1).max(201).describe("A step of this recipe, or dish/step."),
  withinSeconds: seconds.optional(),
  continues: z.boolean().optional().describe("The same pan or shelf, with no wait between."),
});

export const stepIngredient = z.object({
  /** An index into the recipe's ingredients. */
  ingredient: index,
  /** The part of it that this step takes; all of it by default. */
  share: z.number().min(0).max(1).optional(),
  /** The method does not clearly say that it goes in here. */
  guessed: z.boolean().optional(),
});

/** Its `uses` are `burner`, `microwave`, or other equipment that a kitchen counts. Bowls and pans are not counted. */
export const step = z.object({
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
  heat: heat.optional(),
  /** The ingredients that this step is the first to touch or that it adds. */
  ingredients: z.array(stepIngredient).max(RECIPE_LIMITS.ingredients).optional(),
  /** One pan or tray holds this many servings. More make further batches. */
  batchServings: z.number().positive().max(RECIPE_LIMITS.servings).optional(),
  /** Added to `seconds` for each kilogram of the dish's weight. */
  secondsPerKg: z.number().min(0).max(RECIPE_LIMITS.seconds).optional(),
  targetCelsius: z.number().min(0).max(600).optional().describe("What the food itself must reach."),
  /** Stir or baste this often. */
  tendEverySeconds: seconds.min(1).optional(),
  makeAhead: z.boolean().optional(),
  instruction: index.optional().describe("The index of the paragraph that it came from."),
  guessed: z.array(z.enum(GUESSES)).max(GUESSES.length).optional(),
});

export type Heat = z.infer<typeof heat>;
export type Guess = (typeof GUESSES)[number];
export type StepIngredient = z.infer<typeof stepIngredient>;
export type RecipeStep = z.infer<typeof step>;
