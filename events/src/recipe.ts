import { z } from "zod";
import { SLOTS } from "./household/meals.ts";
import { type EventOf, event } from "./stream-events.ts";

const unit = z.string().nullable();

const otherRecipe = z.object({
  id: z.string().optional(),
  title: z.string().optional(),
  key: z.string().optional(),
  fingerprint: z.string().optional(),
  times: z.number().optional(),
  inBatches: z.boolean().optional(),
});

export const storedIngredient = z.object({
  text: z.string(),
  quantity: z.number().nullable(),
  quantityMax: z.number().nullable(),
  unit,
  name: z.string(),
  size: z.object({ quantity: z.number(), unit }).optional(),
  note: z.string().optional(),
  optional: z.boolean().optional(),
  group: z.string().optional(),
  fixed: z.boolean().optional(),
});

const storedLink = z.object({
  step: z.string(),
  withinSeconds: z.number().optional(),
  continues: z.boolean().optional(),
});

export const storedStep = z.object({
  id: z.string(),
  text: z.string(),
  seconds: z.number(),
  handsOnSeconds: z.number(),
  handsOnEndSeconds: z.number().optional(),
  uses: z.array(z.string()),
  after: z.array(storedLink),
  ovenCelsius: z.number().optional(),
  ovenToleranceCelsius: z.number().optional(),
  shelves: z.number().optional(),
  heat: z.enum(["fry", "grill", "boil", "simmer", "bake", "microwave", "unknown"]).optional(),
  ingredients: z
    .array(z.object({ ingredient: z.int(), share: z.number().optional(), guessed: z.boolean().optional() }))
    .optional(),
  batchServings: z.number().optional(),
  secondsPerKg: z.number().optional(),
  targetCelsius: z.number().optional(),
  tendEverySeconds: z.number().optional(),
  makeAhead: z.boolean().optional(),
  instruction: z.int().optional(),
  guessed: z
    .array(z.enum(["duration", "attention", "equipment", "order", "temperature", "scale", "batches", "weight"]))
    .optional(),
});

const anchor = z
  .object({
    id: z.string(),
    text: z.string(),
    paragraph: z.string(),
    nth: z.int().optional(),
    added: z.boolean().optional(),
  })
  .describe("A step, known by its words and those of its paragraph.");

const settings = z.object({
  ...storedStep.pick({ text: true, seconds: true, handsOnSeconds: true, uses: true }).partial().shape,
  handsOnEndSeconds: z.number().nullish(),
  ovenCelsius: z.number().nullish(),
  ovenToleranceCelsius: z.number().nullish(),
  shelves: z.number().nullish(),
  heat: storedStep.shape.heat.nullish(),
  batchServings: z.number().nullish(),
  secondsPerKg: z.number().nullish(),
  targetCelsius: z.number().nullish(),
  tendEverySeconds: z.number().nullish(),
  makeAhead: z.boolean().nullish(),
});

const said = z.object({ lost: z.boolean().optional().describe("The present steps have no place for it.") });
const ofStep = said.extend({ step: anchor });

const storedCorrection = z.discriminatedUnion("kind", [
  ofStep.extend({ kind: z.literal("set"), set: settings }),
  ofStep.extend({
    kind: z.literal("order"),
    after: z.array(storedLink.extend({ step: z.union([anchor, z.string()]) })),
    freedFrom: z.array(anchor),
  }),
  ofStep.extend({ kind: z.literal("add"), added: anchor, alongside: z.boolean().optional() }),
  ofStep.extend({ kind: z.literal("remove") }),
  ofStep.extend({ kind: z.literal("move"), before: anchor }),
  said.extend({
    kind: z.literal("amount"),
    line: z.string(),
    ingredient: z.int(),
    takers: z.array(z.object({ step: anchor, share: z.number().optional() })),
  }),
  said.extend({
    kind: z.literal("dish"),
    set: z.object({
      holdSeconds: z.number().nullish(),
      keep: z.string().nullish(),
      weightGrams: z.number().nullish(),
      way: z.string().optional(),
    }),
  }),
  ofStep.extend({
    kind: z.literal("answer"),
    about: z.string(),
    cause: z.string(),
    line: z.string().optional(),
    question: z.string().optional(),
    answer: z.string().optional(),
  }),
]);

const storedReading = z.object({
  by: z.string(),
  method: z.string().describe("The fingerprint of the method that it read."),
  way: z.string().optional(),
  lines: z.array(z.string()),
  steps: z.array(
    z.object({
      instruction: z.int(),
      text: z.string(),
      minutes: z.number(),
      heat: z
        .enum([
          "fry",
          "boil",
          "simmer",
          "oven",
          "broiler",
          "barbecue",
          "microwave",
          "slow cooker",
          "pressure cooker",
          "under pressure",
          "air fryer",
          "rice cooker",
          "other",
        ])
        .optional(),
      celsius: z.number().optional(),
      attended: z.boolean(),
      after: z.array(z.int()),
      samePan: z.boolean().optional(),
      ingredients: z.array(z.object({ ingredient: z.int(), share: z.number().optional() })),
      batches: z.int().optional(),
      ahead: z.boolean().optional(),
    }),
  ),
  skipped: z.array(z.string()).optional(),
});

const storedRecipe = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().optional(),
  servings: z.number(),
  totalSeconds: z.number().nullable(),
  holdSeconds: z.number().nullable(),
  keep: z.string().optional(),
  weightGrams: z.number().optional(),
  tags: z.array(z.string()),
  categories: z.array(z.string()).optional(),
  makes: z.string().optional(),
  nutrition: z.array(z.object({ name: z.string(), amount: z.string() })).optional(),
  related: z.array(otherRecipe).optional(),
  instructions: z.array(z.string()),
  sections: z.array(z.string().nullable()).optional(),
  ways: z.array(z.string()).optional(),
  ingredients: z.array(storedIngredient.extend({ recipe: otherRecipe.optional() })),
  steps: z.array(storedStep),
  stepsFrom: z.enum(["method", "hand"]).optional(),
  reading: storedReading.optional(),
  corrections: z.array(storedCorrection).optional(),
  notes: z.array(z.string()).optional(),
  warnings: z.array(z.string()).optional(),
  source: z
    .object({
      url: z.string().optional(),
      author: z.string().optional(),
      format: z.string().optional(),
      key: z.string().optional(),
      rating: z.object({ value: z.number(), count: z.int().optional() }).optional(),
    })
    .optional(),
});

const version = {
  recipe: storedRecipe,
  fingerprint: z.string().describe("Of its title, ingredients and instructions. A second import is known by it."),
};

/** One recipe of a household's own. Under a built-in recipe's id, it stands in for that one. */
export const recipeEvents = {
  RecipeAdded: event(1, "A recipe was imported, written or generated, or a built-in one was first changed.", version),
  RecipeRevised: event(1, "A recipe was changed. This is the whole of its new version.", version),
  RecipeRead: event(1, "A model was asked for a recipe's steps. If they were taken, a RecipeRevised comes with this.", {
    by: z.string(),
    outcome: z
      .enum(["taken", "faulted", "rejected", "failed", "dropped"])
      .describe("faulted: it may try once more. failed: no answer came. dropped: the cook went back to the rules."),
    reasons: z.array(z.string()),
  }),
  RecipeRemoved: event(1, "A recipe was removed. A built-in one with the same id shows again.", {
    planned: z
      .array(
        z.object({
          date: z.string(),
          slot: z.enum(SLOTS).optional(),
          side: z.boolean().optional(),
          servings: z.number().optional(),
        }),
      )
      .optional()
      .describe("The meals to come that had it, for an undo. Servings are given where they were the meal's own."),
  }),
};

export type RecipeEvent = EventOf<typeof recipeEvents>;
