import { z } from "zod";
import { amount, type EventOf, event } from "../stream-events.ts";
import { need } from "./need.ts";

const line = need.extend({
  more: z.array(amount).optional().describe("Also needed, in units that cannot be added to this one"),
  parts: z.array(amount).optional().describe("What its amount is made up of, where some is for juice, zest or yolks"),
  meals: z.array(z.string()).describe("The titles of the meals that need it"),
  uncounted: z
    .array(z.object({ quantity: z.number(), unit: z.string().nullable() }))
    .describe("Stock whose unit cannot be compared with this one"),
});

const names = z.array(z.string()).describe("Each a name, or a name, `|` and a unit for one line of that name");
const entries = z.array(z.object({ line, byHand: z.boolean() }));
const date = z.iso.date();

const receipt = z.object({
  settled: entries.describe("What left the list"),
  ticked: names.describe("Those of it that were ticked"),
  stocked: z.array(amount.extend({ quantity: z.number(), expiresAt: z.string().nullable() })),
  newItemIds: z.array(z.int()).describe("The pantry items that it began"),
  carts: z.array(z.object({ cartId: z.string(), putAway: z.array(amount) })).describe("As they were before"),
});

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
  LinesSetAside: event(1, "Lines were taken off the list, and stay off through `until`.", {
    entries,
    on: date,
    until: date,
  }),
  LinesRestored: event(1, "Lines that were taken off came back.", { entries }),
  ShoppingPutAway: event(1, "What was bought left the list.", {
    names,
    left: entries.describe("What is still to buy of those lines"),
    receipt,
  }),
  PutAwayUndone: event(1, "What was last put away came back to the list.", {}),
  AislesArranged: event(1, "The household's aisles now stand so.", {
    order: z.array(z.string()),
    moved: z.array(z.object({ name: z.string(), aisle: z.string() })),
  }),
  NamesJoined: event(1, "These are now the names that the household takes for one food.", {
    same: z.array(z.object({ name: z.string(), as: z.string() })),
  }),
};

export type ShoppingEvent = EventOf<typeof shoppingEvents>;
export type ListLine = z.infer<typeof line>;
export type ListEntry = z.infer<typeof entries>[number];
export type PutAwayReceipt = z.infer<typeof receipt>;
