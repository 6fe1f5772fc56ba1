import { AISLES } from "@potwatch/food";
import { type Need, unitFrom } from "@potwatch/household";
import { z } from "zod";

export const MOST_LINES = 500;

/** One line of text: line breaks and control codes would break up a list or a sentence. */
export const words = (most: number): z.ZodString =>
  z
    .string()
    // biome-ignore lint/plugin: a user's text
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .min(1)
    .max(most);

export const foodName = words(200);
export const quantity = z.number().min(0).max(1e9);
export const unit = z.string().max(40).nullish().describe("Such as g, ml, cup or each");
export const clockTime = z.iso.time({ precision: -1, error: "write a time as 18:30" }).describe("As 18:30");
export const cents = z.int().min(0).max(1e9);
export const expiresAt = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], "write a date as 2027-03-19, or an instant with its offset")
  .nullish();

export const needsInput = z
  .array(z.strictObject({ name: foodName, quantity: quantity.positive().nullish(), unit }))
  .max(MOST_LINES);

export function needsFrom(given: z.infer<typeof needsInput> = []): Need[] {
  return given.map((need) => ({ name: need.name, quantity: need.quantity ?? null, unit: unitFrom(need.unit) }));
}

export const needOutput = z.object({
  name: z.string(),
  quantity: z.number().nullable(),
  unit: z.string().nullable(),
  optional: z.boolean().optional(),
  or: z.array(z.string()).optional().describe("Other foods that will do"),
  remark: z.string().optional(),
});
export const aisle: z.ZodType<(typeof AISLES)[number]> = z.enum(AISLES);
export const revision = z.int();
