import { z } from "zod";
import { storedIngredient, storedStep } from "../recipe.ts";
import { type amount, instant } from "../stream-events.ts";

const recipeStep = storedStep.omit({ instruction: true, guessed: true });

export const scaledStep = recipeStep.omit({ batchServings: true, secondsPerKg: true }).extend({
  servings: z.number().describe("How many servings this step makes."),
  batchOf: z.string().optional().describe("The recipe's step, if this is a further batch of it."),
});

/** What a session needs of a recipe. Its amounts and times are for its own `servings`. */
export const dishRecipe = z.object({
  title: z.string(),
  servings: z.number(),
  weightGrams: z.number().optional(),
  holdSeconds: z.number().nullable(),
  keep: z.string().optional(),
  tags: z.array(z.string()),
  ways: z.array(z.string()).optional(),
  ingredients: z.array(storedIngredient),
  steps: z.array(recipeStep),
});

export const orderedDish = z.object({
  id: z.string(),
  recipeId: z.string().optional(),
  recipe: dishRecipe,
  servings: z.number(),
  weightGrams: z.number().optional(),
  serveOffsetSeconds: z.int(),
});

export const chilled = z.boolean().optional().describe("Its steps chill what is cooked ahead, and reheat it.");

export const scaledDish = orderedDish.extend({
  steps: z.array(scaledStep),
  chilled,
  dayBefore: z.boolean().optional().describe("The cook chose to make it ahead, whatever its recipe says."),
});

export const dishLink = z.object({ step: z.string(), after: z.string() });

export const storedKitchen = z.object({
  cooks: z.int(),
  cookNames: z.array(z.string()),
  equipment: z.record(z.string(), z.int()),
  ovens: z.array(z.object({ shelves: z.int() })),
  ovenChangeSeconds: z.int(),
});

export const ovenHeat = z.object({
  oven: z.int(),
  celsius: z.number().nullable().describe("Null is off."),
  readyAt: instant,
});

export const absence = z.object({
  from: instant,
  until: instant,
  cooks: z.array(z.int()).optional().describe("Who, counted from 0. Everyone by default."),
});

const substituteStep = z.object({
  ...storedStep.pick({ id: true, text: true, seconds: true, handsOnSeconds: true, handsOnEndSeconds: true }).shape,
  uses: z.array(z.string()),
  heat: z.enum(["boil", "simmer", "fry"]).optional(),
  withinSeconds: z.number().optional(),
  addsFood: z.boolean().optional(),
  waterMillilitersPerGram: z.number().optional(),
});

export const swap = z.object({
  index: z.int().describe("Of the ingredient in the dish's recipe."),
  ingredient: z.string(),
  with: z.string(),
  ratio: z.number(),
  by: z.enum(["weight", "volume", "piece"]),
  note: z.string(),
  change: z.object({ kind: z.enum(["same", "prepare", "replace"]), steps: z.array(substituteStep).optional() }),
  reason: z.enum(["faster", "missing", "chosen"]),
});

/** A dish's ingredients, at its recipe's servings, and its steps, after a change. */
export const reworkedDish = { dish: z.string(), ingredients: z.array(storedIngredient), steps: z.array(scaledStep) };

export const assignment = {
  oven: z.int().optional(),
  cook: z.int().optional(),
  units: z.record(z.string(), z.int()).optional().describe("Which one of each thing that it uses."),
};

export const recipeStepRef = z.object({
  recipe: z.string(),
  step: z.string(),
  seconds: z.number().describe("As the recipe has it."),
});

const factor = z.number().describe("A multiple of the recipe's time.");

const cookPace = z.object({
  name: z.string().describe("Empty for the household's own cook."),
  factor,
  spread: z.number().describe("How unsure that is: the standard deviation of its logarithm."),
});

/** What was known of the household's cooks, and of these dishes in its kitchen. */
export const pace = z.object({ cooks: z.array(cookPace), steps: z.array(recipeStepRef.extend({ factor })) });

export const placement = z.object({
  step: z.string(),
  start: z.int().describe("Seconds after the plan's `from`."),
  seconds: z.int().optional().describe("The time that it was given, if that is not its recipe's."),
  ...assignment,
  endCook: z.int().optional(),
  movedSeconds: z.int().optional().describe("Against the forecast before the change."),
});

const saving = {
  savesSeconds: z.int(),
  steps: z.array(placement).optional().describe("The plan that saves it."),
};

export const offer = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("helper"), cooks: z.int(), ...saving }),
  z.object({ kind: z.literal("substitute"), dish: z.string(), ingredient: z.string(), with: z.string(), ...saving }),
  z.object({ kind: z.literal("later"), dish: z.string(), serveOffsetSeconds: z.int(), ...saving }),
  z.object({ kind: z.literal("keep"), step: z.string(), ...saving }),
  z.object({ kind: z.literal("drop"), dish: z.string(), ...saving }),
]);

export const holdUp = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("dish"), dish: z.string() }),
  z.object({ kind: z.literal("resource"), resource: z.string() }),
  z.object({ kind: z.literal("outage"), resource: z.string() }),
]);

export const heatLevel = z.enum(["unchanged", "lowered", "off"]);

export const readingVerdict = z.enum(["noted", "doubted", "rising", "stalled", "reached"]);

export const safetyAdvice = z.enum([
  "discard",
  "rice",
  "warmRoom",
  "poultry",
  "groundMeat",
  "wholeMeat",
  "fish",
  "reheat",
  "stoodTooLong",
]);

export type ScaledStep = z.infer<typeof scaledStep>;
export type DishRecipe = z.infer<typeof dishRecipe>;
export type OrderedDish = z.infer<typeof orderedDish>;
export type ScaledDish = z.infer<typeof scaledDish>;
export type DishLink = z.infer<typeof dishLink>;
export type StoredKitchen = z.infer<typeof storedKitchen>;
export type OvenHeat = z.infer<typeof ovenHeat>;
export type Absence = z.infer<typeof absence>;
export type Swap = z.infer<typeof swap>;
export type UsedAmount = z.infer<typeof amount>;
export type Offer = z.infer<typeof offer>;
export type HeatLevel = z.infer<typeof heatLevel>;
export type SafetyAdvice = z.infer<typeof safetyAdvice>;
export type RecipeStepRef = z.infer<typeof recipeStepRef>;
export type CookPace = z.infer<typeof cookPace>;
export type Pace = z.infer<typeof pace>;
