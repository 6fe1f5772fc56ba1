import { z } from "zod";
import { amount } from "../stream-events.ts";

/** What a meal or the list wants of a food. */
export const need = amount.extend({
  optional: z.boolean().optional(),
  or: z.array(z.string()).optional().describe("Other foods that will do"),
  remark: z.string().optional().describe("The author's remarks that name other foods, for allergy warnings"),
});

export type Need = z.infer<typeof need>;
