import { z } from "zod";
import { amount, type EventOf, event } from "../stream-events.ts";
import { need } from "./need.ts";

const line = need.extend({
  more: z.array(amount).optional().describe("Also needed, in units that cannot be added to this one"),
  parts: z.array(amount).optional().describe("The juice, zest or yolks that are counted in its amount"),
  meals: z.array(z.string()).describe("The titles of the meals that need it"),
  uncounted: z
    .array(z.object({ quantity: z.number(), unit: z.string().nullable() }))
    .describe("Stock whose unit cannot be compared with this one"),
});

const names = z.array(z.string());

export const shoppingEvents = {
  ListBuilt: event(1, "What the meals need beyond the stock was worked out.", {
    followsPlan: z.boolean(),
    lines: z.array(line),
    ticked: names.describe("The lines that stay ticked"),
    leftOut: names.describe("What the meals need, but was taken off the list by hand"),
  }),
  LinesAdded: event(1, "Lines were added by hand.", { lines: z.array(line), unticked: names }),
  LinesTicked: event(1, "Lines were ticked off, or unticked.", { names, ticked: z.boolean() }),
  LinesRemoved: event(1, "Lines left the list.", { names, cause: z.enum(["asked", "bought"]) }),
};

export type ShoppingEvent = EventOf<typeof shoppingEvents>;
export type ListLine = z.infer<typeof line>;
