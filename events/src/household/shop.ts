import { z } from "zod";
import { amount, type EventOf, event } from "../stream-events.ts";

const product = z.object({
  id: z.string(),
  name: z.string(),
  food: z.string(),
  quantity: z.number().describe("In one pack"),
  unit: z.string().nullable(),
  priceCents: z.int(),
});

const cartLine = z.object({
  product,
  packs: z.int(),
  needs: z.array(amount),
  unmeasured: z.boolean().describe("The amount needed cannot be compared with the size of the pack"),
});

const cartId = z.string();

export const catalogueEvents = {
  CatalogueLoaded: event(1, "The household's own products took the place of the last.", { products: z.array(product) }),
  CatalogueCleared: event(1, "The household went back to the sample shop.", {}),
};

export const cartEvents = {
  CartDrafted: event(1, "A cart was drafted. It replaces any earlier draft.", {
    cartId,
    lines: z.array(cartLine),
    unmatched: z.array(amount),
    totalCents: z.int(),
    budgetCents: z.int().nullable().describe("Set for this cart alone, in place of the household's"),
    samplePrices: z.boolean(),
  }),
  CartConfirmed: event(1, "The cart was agreed. Nothing was ordered or paid.", { cartId }),
  CartCancelled: event(1, "The cart was cancelled.", { cartId }),
  CartBought: event(1, "The cart's packs went into the pantry.", { cartId }),
  CartPartlyBought: event(1, "So much of what the cart is for has been put away by another way.", {
    cartId,
    putAway: z.array(amount),
  }),
  CartReopened: event(1, "Putting the cart away was undone.", { cartId }),
};

export type CatalogueEvent = EventOf<typeof catalogueEvents>;
export type CartEvent = EventOf<typeof cartEvents>;
export type Product = z.infer<typeof product>;
export type CartLine = z.infer<typeof cartLine>;
