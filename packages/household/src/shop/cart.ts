import type { CartEvent, CartLine, StoredPrefs } from "@potwatch/events";
import { isSame, type Need } from "../amounts.ts";
import { refused } from "../refused.ts";
import { allergiesBroken, bestOffer, type Shop, wholePacks } from "./packs.ts";

const KEPT_CARTS = 10;

type Drafted = Omit<Extract<CartEvent, { type: "CartDrafted" }>, "type">;
export type Basket = Pick<Drafted, "lines" | "unmatched" | "totalCents">;
export type Cart = Drafted & {
  status: "draft" | "confirmed" | "cancelled" | "bought";
  /** What has gone into the pantry since the draft, from the list or another cart. */
  putAway?: Need[];
};

/** The latest few, the newest last. Only the newest can be a draft. */
export interface Carts {
  carts: Cart[];
}

const noCarts: Carts = { carts: [] };

export const cartStream = { kind: "cart", initial: noCarts, evolve: evolveCarts, snapshotVersion: 1 };

const STATUS_AFTER = {
  CartConfirmed: "confirmed",
  CartCancelled: "cancelled",
  CartBought: "bought",
  CartReopened: "confirmed",
} as const;

function evolveCarts({ carts }: Carts, event: CartEvent): Carts {
  if (event.type !== "CartDrafted") {
    const change =
      event.type === "CartPartlyBought" ? { putAway: event.putAway } : { status: STATUS_AFTER[event.type] };
    return { carts: carts.map((cart) => (cart.cartId === event.cartId ? { ...cart, ...change } : cart)) };
  }
  const { type: _type, ...drafted } = event;
  // A draft that was replaced is forgotten, so that drafting again and again cannot push out a confirmed cart.
  const others = carts.filter(({ status }) => status !== "draft").slice(1 - KEPT_CARTS);
  return { carts: [...others, { ...drafted, status: "draft" }] };
}

/** Needs that lead to the same product share its packs. */
export function fillBasket(shop: Shop, needs: Need[]): Basket {
  const lines = new Map<string, CartLine & { share: number }>();
  const unmatched: Need[] = [];
  for (const { name, quantity, unit } of needs) {
    const need = { name, quantity, unit };
    const offer = bestOffer(shop, need);
    if (!offer) {
      unmatched.push(need);
      continue;
    }
    const { product } = offer;
    const before = lines.get(product.id) ?? { share: 0, needs: [], unmeasured: false };
    const share = before.share + offer.share;
    const unmeasured = before.unmeasured || offer.unmeasured;
    lines.set(product.id, { share, product, packs: wholePacks(share), needs: [...before.needs, need], unmeasured });
  }
  const filled = [...lines.values()].map(({ share: _share, ...line }) => line);
  return { lines: filled, unmatched, totalCents: filled.reduce((sum, line) => sum + priceOf(line), 0) };
}

export function priceOf({ packs, product }: CartLine): number {
  return packs * product.priceCents;
}

function checkAllergies({ lines, unmatched }: Basket, allergies: string[]): void {
  const asked = [...lines.flatMap(({ needs }) => needs), ...unmatched].map(({ name }) => ({ name, food: name }));
  const [found] = [asked, lines.map(({ product }) => product)]
    .map((some) => some.map((each) => ({ name: each.name, allergies: allergiesBroken(each, allergies) })))
    .map((some) => some.filter((each) => each.allergies.length > 0))
    .filter((some) => some.length > 0);
  if (found) throw refused({ why: "allergenInCart", conflicts: found });
}

function checkBudget({ lines, totalCents }: Basket, budgetCents: number | null, currency: string): void {
  if (budgetCents === null || totalCents <= budgetCents) return;
  const dearest = lines.toSorted((a, b) => priceOf(b) - priceOf(a)).slice(0, 3);
  throw refused({
    why: "overBudget",
    totalCents,
    budgetCents,
    currency,
    dearest: dearest.map((line) => [line.product.food, priceOf(line)]),
  });
}

function checkCart(cart: Drafted, prefs: StoredPrefs): void {
  checkAllergies(cart, prefs.allergies);
  checkBudget(cart, cart.budgetCents ?? prefs.budgetCents, prefs.currency);
}

export function draftCart({ carts }: Carts, cart: Drafted, prefs: StoredPrefs): CartEvent[] {
  checkCart(cart, prefs);
  const last = carts.at(-1);
  const contents = (each: typeof cart): unknown[] => [each.lines, each.unmatched, each.budgetCents, each.samplePrices];
  const isDrafted = last?.status === "draft" && !last.putAway?.length && isSame(contents(last), contents(cart));
  return isDrafted ? [] : [{ type: "CartDrafted", ...cart }];
}

export function cartById({ carts }: Carts, cartId: string): Cart {
  const cart = carts.find((each) => each.cartId === cartId);
  if (cart) return cart;
  throw refused({ why: "noSuchCart" });
}

export const isOpen = ({ status }: Cart): boolean => status === "draft" || status === "confirmed";

export const lastAgreed = (carts: Cart[]): Cart | undefined =>
  carts.findLast(({ status }) => status === "confirmed" || status === "bought");

/** The newest that was agreed to, unless it is in the pantry already. Any before it was replaced. */
export function cartToPutAway({ carts }: Carts): Cart | undefined {
  const cart = lastAgreed(carts);
  return cart?.status === "confirmed" ? cart : undefined;
}

/** The cart that is meant when none is named: the newest that is still open, else the newest. */
export function currentCart({ carts }: Carts): Cart | undefined {
  return carts.findLast(isOpen) ?? carts.at(-1);
}

export function cartToConfirm(carts: Carts, cartId: string | undefined): Cart {
  const cart = cartId === undefined ? carts.carts.find(({ status }) => status === "draft") : cartById(carts, cartId);
  if (cart && cart.status !== "cancelled") return cart;
  throw refused({ why: "noDraft" });
}

/** The allergies and the budget may have changed since the draft, so both are checked again. It replaces any other. */
export function confirmCart({ carts }: Carts, cart: Cart, prefs: StoredPrefs): CartEvent[] {
  if (cart.status !== "draft") return [];
  checkCart(cart, prefs);
  const replaced = carts.filter(({ status }) => status === "confirmed").flatMap(cancelCart);
  return [...replaced, { type: "CartConfirmed", cartId: cart.cartId }];
}

export function cancelCart({ cartId, status }: Cart): CartEvent[] {
  if (status === "bought") {
    throw refused({ why: "cartBought" });
  }
  return status === "cancelled" ? [] : [{ type: "CartCancelled", cartId }];
}
