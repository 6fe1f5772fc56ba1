import { z } from "zod";
import { id, index, line, paragraph, RECIPE_LIMITS, seconds, weightGrams } from "../limits.ts";
import { type Guess, link, step, stepIngredient } from "../recipe-step.ts";

/** A step, known by its words, so that it can be found again in another reading of the method. */
const anchor = z.object({
  /** Its id in the present reading. It says nothing about the next. */
  id,
  /** As it was read, before any rewording. */
  text: paragraph,
  /** The opening of its paragraph. */
  paragraph: line,
  /** How many steps before it have the same words in the same paragraph. */
  nth: index.optional(),
  /** The cook added it, so no reading gives it. */
  added: z.boolean().optional(),
});

/** What a cook can set on a step. Null clears a field. */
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

const few = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(RECIPE_LIMITS.steps);
const said = z.object({
  /** The present reading has no step for it. It is kept, because the next may have. */
  lost: z.boolean().optional(),
});
const ofStep = said.extend({ step: anchor });

/** Something that the cook has said about a recipe. It is applied over every reading, in the order it was said. */
export const correctionSchema = z.discriminatedUnion("kind", [
  ofStep.extend({ kind: z.literal("set"), set: settingsSchema }),
  ofStep.extend({
    kind: z.literal("order"),
    /** A step that is a string is one of another dish. */
    after: few(link.extend({ step: z.union([anchor, link.shape.step.regex(/^[^/]+\/[^/]+$/)]) })),
    freedFrom: few(anchor),
  }),
  ofStep.extend({
    kind: z.literal("add"),
    added: anchor.extend({ id: id.regex(/^[^/]+$/) }),
    alongside: z.boolean().optional(),
  }),
  ofStep.extend({ kind: z.literal("remove") }),
  ofStep.extend({ kind: z.literal("move"), before: anchor }),
  said.extend({
    kind: z.literal("amount"),
    line,
    ingredient: index,
    takers: few(z.object({ step: anchor, share: stepIngredient.shape.share })),
  }),
  said.extend({
    kind: z.literal("dish"),
    /** Null: it keeps, needs no advice, or has no joint. */
    set: z.object({
      holdSeconds: seconds.nullish(),
      keep: paragraph.nullish(),
      weightGrams: weightGrams.nullish(),
      way: id.optional(),
    }),
  }),
  ofStep.extend({
    kind: z.literal("answer"),
    /** This and `cause` are those of the doubt that it settled. */
    about: id,
    cause: id,
    /** The words of the ingredient that was asked about. */
    line: line.optional(),
    question: line.optional(),
    answer: line.optional(),
  }),
]);

export type Anchor = z.infer<typeof anchor>;
export type Settings = z.infer<typeof settingsSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type CorrectionOf<Kind> = Extract<Correction, { kind: Kind }>;
export type AnchoredLink = CorrectionOf<"order">["after"][number];
export type DishSettings = CorrectionOf<"dish">["set"];

export const SETTINGS = settingsSchema.keyof().options;

/** The fields that each kind of guess is about, the chief one first. */
export const ASPECTS: Record<Guess, (keyof Settings | "after")[]> = {
  duration: ["seconds", "secondsPerKg"],
  attention: ["handsOnSeconds", "handsOnEndSeconds"],
  equipment: ["uses", "ovenCelsius", "heat"],
  order: ["after"],
  temperature: ["ovenCelsius"],
  scale: ["ovenCelsius"],
  batches: ["batchServings"],
  weight: ["secondsPerKg"],
};
