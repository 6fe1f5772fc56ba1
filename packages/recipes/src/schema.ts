import { z } from "zod";
import type { Correction } from "./corrections/correction.ts";
import { GUESSES, type Recipe } from "./recipe.ts";

/** The most that one recipe may hold. */
export const RECIPE_LIMITS = {
  titleCharacters: 300,
  lineCharacters: 1000,
  paragraphCharacters: 10_000,
  ingredients: 300,
  instructions: 300,
  steps: 600,
  corrections: 3000,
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

/** What a cook can set on a step. */
export const settingsSchema = z.object({
  text: paragraph.min(1).optional(),
  seconds: seconds.optional(),
  handsOnSeconds: step.shape.handsOnSeconds.optional(),
  handsOnEndSeconds: step.shape.handsOnEndSeconds.nullish(),
  uses: step.shape.uses.optional(),
  ovenCelsius: step.shape.ovenCelsius.nullish(),
  ovenToleranceCelsius: step.shape.ovenToleranceCelsius.nullish(),
  shelves: step.shape.shelves.nullish(),
  heat: step.shape.heat.nullish(),
  batchServings: step.shape.batchServings.nullish(),
  secondsPerKg: step.shape.secondsPerKg.nullish(),
  targetCelsius: step.shape.targetCelsius.nullish(),
  tendEverySeconds: step.shape.tendEverySeconds.nullish(),
  makeAhead: step.shape.makeAhead.nullish(),
});

const weightGrams = z.number().positive().max(1_000_000);
const anchor = z.object({ id, text: paragraph, paragraph: line, nth: index.optional(), added: z.boolean().optional() });
const few = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(RECIPE_LIMITS.steps);
const said = z.object({ lost: z.boolean().optional() });
const ofStep = said.extend({ step: anchor });

export const correctionSchema = z.discriminatedUnion("kind", [
  ofStep.extend({ kind: z.literal("set"), set: settingsSchema }),
  ofStep.extend({
    kind: z.literal("order"),
    after: few(link.extend({ step: z.union([anchor, link.shape.step.regex(/^[^/]+\/[^/]+$/)]) })),
    freedFrom: few(anchor),
  }),
  ofStep.extend({
    kind: z.literal("add"),
    added: anchor.extend({ id: id.regex(/^[^/]+$/) }),
    alongside: z.boolean().optional(),
  }),
  ofStep.extend({ kind: z.literal("remove") }),
  said.extend({
    kind: z.literal("amount"),
    line,
    ingredient: index,
    takers: few(z.object({ step: anchor, share: stepIngredient.shape.share })),
  }),
  said.extend({
    kind: z.literal("dish"),
    set: z.object({
      holdSeconds: seconds.nullish(),
      keep: paragraph.nullish(),
      weightGrams: weightGrams.nullish(),
      way: id.optional(),
    }),
  }),
  ofStep.extend({
    kind: z.literal("answer"),
    about: id,
    cause: id,
    line: line.optional(),
    question: line.optional(),
    answer: line.optional(),
  }),
]);

const recipe = z.object({
  id,
  title: z.string().min(1).max(RECIPE_LIMITS.titleCharacters),
  description: paragraph.optional(),
  servings: z.number().positive().max(RECIPE_LIMITS.servings),
  totalSeconds: seconds.nullable().describe("As its author states it."),
  holdSeconds: seconds.nullable().describe("How long it can wait once finished. Null: it keeps."),
  keep: paragraph.optional(),
  weightGrams: weightGrams.optional(),
  tags: z.array(z.string().max(RECIPE_LIMITS.tagCharacters)).max(RECIPE_LIMITS.tags),
  instructions: z.array(paragraph).max(RECIPE_LIMITS.steps),
  sections: z.array(line.nullable()).max(RECIPE_LIMITS.steps).optional().describe("Each paragraph's section name."),
  ways: z.array(id).max(20).optional().describe("The ways to cook it. The steps are those of the first."),
  ingredients: z.array(ingredient).max(RECIPE_LIMITS.ingredients),
  steps: z.array(step).max(RECIPE_LIMITS.steps),
  stepsFrom: z.enum(["method", "hand"]).optional(),
  corrections: z.array(correctionSchema).max(RECIPE_LIMITS.corrections).optional(),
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
  // Checked in full, but not spelled out in the tool list: nobody writes these by hand.
  corrections: z
    .array((z.unknown() as z.ZodType<Correction, Correction>).pipe(correctionSchema))
    .max(RECIPE_LIMITS.corrections)
    .optional()
    .describe("Potwatch's record of the cook's corrections. An empty list, with no steps, forgets them."),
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
