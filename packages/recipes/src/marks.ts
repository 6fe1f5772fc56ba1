import { z } from "zod";
import { paragraph } from "./limits.ts";

export const BEST_RATING = 5;

/** What a household says of a recipe. It is kept beside the recipe, so that no edit or reading can lose it. */
export const marksSchema = z.object({
  favourite: z.boolean().optional(),
  rating: z.number().min(0.5).max(BEST_RATING).optional(),
  note: paragraph.optional(),
  /** When it was last made, by the program that it came from: a date or an instant. */
  lastMade: z.union([z.iso.date(), z.iso.datetime({ offset: true })]).optional(),
});

export type Marks = z.infer<typeof marksSchema>;
