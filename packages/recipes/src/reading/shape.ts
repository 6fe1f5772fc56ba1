import { z } from "zod";
import { id, index, line, paragraph, RECIPE_LIMITS } from "../limits.ts";

/** With a step of preparation for each, this still fits a menu. */
const MOST_STEPS = 200;
const LONGEST_MINUTES = 14 * 24 * 60;

export const SOURCES = [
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
] as const;

const source = z.enum(SOURCES);
const minutes = z.number().min(0).max(LONGEST_MINUTES);
const celsius = z.number().min(0).max(600);
const share = z.number().min(0).max(1);
const batches = z.int().min(0).max(50);

const SAID_INSTEAD: Record<string, string> = { hob: "simmer", stove: "simmer", bake: "oven", roast: "oven" };

function sourceMeant(given: unknown): unknown {
  if (typeof given !== "string") return given;
  const name = given.trim().toLowerCase().replace(/[_-]/g, " ");
  return name === "" || name === "none" ? null : (SAID_INSTEAD[name] ?? name);
}

const figure = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((given) => (typeof given === "string" && given.trim() ? Number(given) : given), schema);
const numbers = z.preprocess(
  (given) => given ?? [],
  z.preprocess((given) => [given].flat(), z.array(figure(z.int())).max(1000)),
);

/** What a model answers. It counts from 1, and may send null, a figure in quotes, or one number for a list. */
export const answerSchema = z.object({
  steps: z
    .array(
      z.object({
        sentences: numbers,
        from: line.nullish(),
        minutes: figure(minutes),
        heat: z.preprocess(sourceMeant, source.nullish()).optional(),
        celsius: figure(celsius).nullish(),
        attended: z.boolean().nullish(),
        after: z.null().or(numbers).optional(),
        samePan: z.boolean().nullish(),
        lines: numbers.optional(),
        parts: z
          .array(z.object({ line: figure(z.int()), share: figure(share) }))
          .max(RECIPE_LIMITS.ingredients)
          .nullish(),
        batches: figure(batches).nullish(),
        ahead: z.boolean().nullish(),
      }),
    )
    .min(1)
    .max(MOST_STEPS),
  skip: numbers.optional(),
});

/** The same, as strict structured output wants it: every field required, and no bounds. */
export const strictAnswerSchema = z.strictObject({
  steps: z.array(
    z.strictObject({
      sentences: z.array(z.number()),
      from: z.string().nullable(),
      minutes: z.number(),
      heat: z.enum(["none", ...SOURCES]),
      celsius: z.number().nullable(),
      attended: z.boolean(),
      after: z.array(z.number()),
      samePan: z.boolean(),
      lines: z.array(z.number()),
      parts: z.array(z.strictObject({ line: z.number(), share: z.number() })),
      batches: z.number().nullable(),
      ahead: z.boolean(),
    }),
  ),
  skip: z.array(z.number()),
});

const readStep = z.object({
  instruction: index,
  /** The author's words, never the model's. */
  text: paragraph.min(1),
  minutes,
  heat: source.optional(),
  celsius: celsius.optional(),
  attended: z.boolean(),
  /** Indexes of earlier steps. */
  after: z.array(index).max(MOST_STEPS),
  samePan: z.boolean().optional(),
  ingredients: z.array(z.object({ ingredient: index, share: share.optional() })).max(RECIPE_LIMITS.ingredients),
  batches: batches.optional(),
  ahead: z.boolean().optional(),
});

/** A model's reading that passed the checker. It is kept with the recipe, so that its steps can be made again without a model. */
export const readingSchema = z.object({
  by: line,
  /** The fingerprint of the method that it read. It says nothing about any other. */
  method: id,
  /** The way to cook it that the cook had chosen. */
  way: id.optional(),
  /** The ingredient lines as they then stood. */
  lines: z.array(line).max(RECIPE_LIMITS.ingredients),
  steps: z.array(readStep).min(1).max(MOST_STEPS),
  /** Sentences that give a time, and that it took for no part of the method. */
  skipped: z.array(paragraph).max(RECIPE_LIMITS.notes).optional(),
});

export type Answer = z.output<typeof answerSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type ReadStep = z.infer<typeof readStep>;
