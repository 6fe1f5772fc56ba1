import {
  cancelCart,
  cartById,
  cartStream,
  cartToConfirm,
  confirmCart,
  currentCart,
  shoppingStream,
} from "@potwatch/household";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { type Answer, expectedRevision, mutation } from "../kernel/operation.ts";
import { type CartView, cartSaid, cartSchema, draft, NO_ORDER, stillToBuy, viewCart } from "./cart.ts";
import { needsFrom, needsInput, revision } from "./fields.ts";
import { prefsOf } from "./prefs.ts";
import { listCatchUp } from "./shopping-list.ts";

const whichCart = { cartId: z.string().min(1).max(200).optional().describe("The latest by default"), expectedRevision };
const output = { cart: cartSchema, revision };

function answer(read: Reader, _input: unknown, cartId: string): Answer<typeof output> {
  const { state, revision } = read.load(cartStream);
  const cart = viewCart(read, cartById(state, cartId));
  return { cart, revision, speech: cartSaid(cart) };
}

export function cartOf(read: Reader): CartView | null {
  const cart = currentCart(read.load(cartStream).state);
  return cart ? viewCart(read, cart) : null;
}

export const cartDraft = mutation({
  name: "cart_draft",
  title: "Draft a cart",
  description: `Prices the shopping in whole packs, in place of any earlier draft, and lists what the shop lacks. It refuses a cart that breaks an allergy or the budget. ${NO_ORDER}`,
  input: {
    lines: needsInput
      .optional()
      .describe("Foods or product ids; one pack if no amount is given. The shopping list by default"),
    expectedRevision,
  },
  output,
  memo: z.string(),
  decide(write, { lines, expectedRevision }) {
    checkRevision("cart", write.load(cartStream).revision, expectedRevision);
    if (lines) return draft(write, needsFrom(lines), null);
    write.append(shoppingStream, listCatchUp(write));
    return draft(write, stillToBuy(write), null);
  },
  answer,
});

export const cartConfirm = mutation({
  name: "cart_confirm",
  title: "Confirm the cart",
  description: `Records that the person agrees to the draft cart, after checking the allergies and the budget again. Call it only on their word. ${NO_ORDER}`,
  input: whichCart,
  output,
  memo: z.string(),
  decide(write, input) {
    const { state, revision } = write.load(cartStream);
    checkRevision("cart", revision, input.expectedRevision);
    const cart = cartToConfirm(state, input.cartId);
    write.append(cartStream, confirmCart(state, cart, prefsOf(write)));
    return cart.cartId;
  },
  answer,
});

export const cartCancel = mutation({
  name: "cart_cancel",
  title: "Cancel the cart",
  description: "Cancels a draft or a confirmed cart. The shopping list stays.",
  destructive: true,
  input: whichCart,
  output,
  memo: z.string(),
  decide(write, input) {
    const { state, revision } = write.load(cartStream);
    checkRevision("cart", revision, input.expectedRevision);
    const cart = input.cartId === undefined ? currentCart(state) : cartById(state, input.cartId);
    if (!cart) throw refused({ why: "noCartToCancel" });
    write.append(cartStream, cancelCart(cart));
    return cart.cartId;
  },
  answer,
});
