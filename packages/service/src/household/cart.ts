import { conflicts } from "@potwatch/food";
import {
  type Cart,
  cartStream,
  draftCart,
  fillBasket,
  haulOfCart,
  money,
  type Need,
  priceOf,
  shopOf,
  shoppingStream,
  viewList,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader, Writer } from "../kernel/context.ts";
import { needOutput } from "./fields.ts";
import { needSaid } from "./line-words.ts";
import { prefsOf } from "./prefs.ts";
import { productSchema, productsOf, viewProduct } from "./products.ts";

export const NO_ORDER = "Potwatch places no order and moves no money.";

export const cartSchema = z.object({
  cartId: z.string(),
  status: z.enum(["draft", "confirmed", "cancelled", "bought"]),
  lines: z.array(
    productSchema.extend({
      packs: z.int(),
      totalCents: z.int(),
      needs: z.array(needOutput),
      note: z.string().optional(),
      putAway: z.boolean().optional().describe("It came home by the list or another cart"),
    }),
  ),
  unmatched: z.array(needOutput),
  totalCents: z.int(),
  budgetCents: z.int().nullable(),
  currency: z.string(),
  samplePrices: z.boolean(),
});

export type CartView = z.infer<typeof cartSchema>;

export function stillToBuy(read: Reader): Need[] {
  return viewList(read.load(shoppingStream).state).flatMap((item) => (item.ticked ? [] : [item, ...(item.more ?? [])]));
}

/** Returns the draft's id. `budgetCents` holds for this cart in place of the household's. */
export function draft(write: Writer, needs: Need[], budgetCents: number | null): string {
  const prefs = prefsOf(write);
  const { products, samplePrices } = productsOf(write);
  const cart = {
    cartId: write.newId("cart"),
    ...fillBasket(shopOf(products, prefs), needs),
    budgetCents,
    samplePrices,
  };
  const { carts } = write.append(cartStream, draftCart(write.load(cartStream).state, cart, prefs));
  return (carts.at(-1) ?? cart).cartId;
}

export function viewCart(read: Reader, cart: Cart): CartView {
  const prefs = prefsOf(read);
  const toBring = new Set(haulOfCart(read.load(shoppingStream).state, cart).map(({ lineId }) => lineId));
  const lines = cart.lines.map((line) => {
    const { product, packs, needs, unmeasured } = line;
    const wanted = listed(
      needs.map((need) => needSaid(need, prefs.units)),
      5,
    );
    const notes = [
      unmeasured && `Check that this covers ${wanted}: the units cannot be compared.`,
      conflicts(product.food, prefs).some(({ kind }) => kind === "unknown") &&
        "Its allergens are unknown: check the label.",
    ];
    const note = notes.filter(Boolean).join(" ") || undefined;
    return {
      ...viewProduct(read, product, prefs),
      packs,
      totalCents: priceOf(line),
      needs,
      note,
      putAway: toBring.has(product.id) ? undefined : true,
    };
  });
  const { putAway: _putAway, ...facts } = cart;
  return { ...facts, lines, budgetCents: cart.budgetCents ?? prefs.budgetCents, currency: prefs.currency };
}

export function cartSaid(cart: CartView): (string | false)[] {
  const { status, lines, unmatched, totalCents, currency, samplePrices } = cart;
  if (status === "cancelled") return ["The cart is cancelled. Nothing was ordered or paid."];
  if (status === "bought") return ["The last cart is in the pantry."];
  const total = `${money(totalCents, currency)}${samplePrices ? " at sample prices" : ""}`;
  const doubtful = lines.filter(({ note }) => note).map(({ food }) => food);
  const unsafe = lines.filter(({ breaksAllergies }) => breaksAllergies.length > 0).map(({ food }) => food);
  return [
    unsafe.length > 0 && `Do not buy ${listed(new Set(unsafe), 5)}: an allergy noted since the draft rules that out.`,
    lines.length === 0
      ? `The ${status} cart is empty.`
      : `The ${status} cart has ${counted(lines.length, "product")} for ${total}.`,
    NO_ORDER,
    unmatched.length > 0 && `Not found in the shop: ${listed(new Set(unmatched.map(({ name }) => name)), 5)}.`,
    doubtful.length > 0 && `Check the size or label of ${listed(new Set(doubtful), 5)}.`,
  ];
}
