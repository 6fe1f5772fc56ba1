import { z } from "zod";
import { type EventOf, event } from "../stream-events.ts";

const portion = z.object({
  name: z.string(),
  quantity: z.number().min(0),
  unit: z.string().nullable(),
  expiresAt: z.string().nullable().describe("A use-by date, or an instant"),
});

const item = portion.extend({
  id: z.int(),
  lowAt: z.number().nullable().describe("It is running low at this amount or less"),
  staple: z.boolean().describe("It is always there, and is never counted"),
});

const items = z.array(item).describe("The items that changed, as they then stand");
const portions = z.array(portion);

export const pantryEvents = {
  StockCounted: event(1, "The amounts of some foods were set.", { items, replacedIds: z.array(z.int()) }),
  StockAdded: event(1, "Food was put into the pantry.", { added: portions, items }),
  StockUsed: event(1, "Food was used, by a dinner that was served if `sessionId` is given.", {
    sessionId: z.string().optional(),
    taken: portions,
    items,
  }),
  StockReturned: event(1, "Serving a dinner was undone, and what it took went back.", {
    sessionId: z.string(),
    returned: portions,
    items,
  }),
  StockRemoved: event(1, "Items were taken off the pantry's list.", { ids: z.array(z.int()) }),
};

export type PantryEvent = EventOf<typeof pantryEvents>;
export type Portion = z.infer<typeof portion>;
export type PantryItem = z.infer<typeof item>;
