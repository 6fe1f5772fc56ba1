import { type CartEvent, type CartLine, Refusal, type StoredPrefs } from "@potwatch/events";
import { listed } from "@potwatch/words";
import { isSame, type Need } from "../amounts.ts";
import { money } from "../money.ts";
import { allergiesBroken, bestOffer, type Shop, wholePacks } from "./packs.ts";

const KEPT_CARTS = 10;

export interface Basket {
  lines: CartLine[];
  unmatched: Need[];
  totalCents: number;
}

export interface Cart extends Basket {
  cartId: string;
  status: "draft" | "confirmed" | "cancelled" | "bought";
  budgetCents: number | null;
  samplePrices: boolean;
}

/** The latest few, the newest last. Only the newest can be a draft. */
export interface Carts {
  carts: Cart[];
}

export const noCarts: Carts = { carts: [] };

const STATUS_AFTER = { CartConfirmed: "confirmed", CartCancelled: "cancelled", CartBought: "bought" } as const;

export function evolveCarts({ carts }: Carts, event: CartEvent): Carts {
  if (event.type !== "CartDrafted") {
    const status = STATUS_AFTER[event.type];
    return { carts: carts.map((cart) => (cart.cartId === event.cartId ? { ...cart, status } : cart)) };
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
  if (!found) return;
  const named = listed(
    found.map(({ name, allergies }) => `${name} (${allergies.join(", ")})`),
    5,
  );
  const message = `The cart would break an allergy: ${named}. Leave that out, then draft the cart again.`;
  throw new Refusal("ALLERGEN_CONFLICT", message, { conflicts: found });
}

function checkBudget({ lines, totalCents }: Basket, budgetCents: number | null, currency: string): void {
  if (budgetCents === null || totalCents <= budgetCents) return;
  const [total, over, budget] = [totalCents, totalCents - budgetCents, budgetCents].map((each) =>
    money(each, currency),
  );
  const dearest = lines.toSorted((a, b) => priceOf(b) - priceOf(a)).slice(0, 3);
  const named = listed(
    dearest.map((line) => `${line.product.food} at ${money(priceOf(line), currency)}`),
    5,
  );
  const message = `The cart would cost ${total}, which is ${over} over the budget of ${budget}. Dearest: ${named}. Leave something out, plan fewer days, or raise the budget.`;
  throw new Refusal("OVER_BUDGET", message, { totalCents, budgetCents });
}

function checkCart(cart: Omit<Cart, "status">, prefs: StoredPrefs): void {
  checkAllergies(cart, prefs.allergies);
  checkBudget(cart, cart.budgetCents ?? prefs.budgetCents, prefs.currency);
}

export function draftCart({ carts }: Carts, cart: Omit<Cart, "status">, prefs: StoredPrefs): CartEvent[] {
  checkCart(cart, prefs);
  const last = carts.at(-1);
  const contents = (each: typeof cart): unknown[] => [each.lines, each.unmatched, each.budgetCents, each.samplePrices];
  return last?.status === "draft" && isSame(contents(last), contents(cart)) ? [] : [{ type: "CartDrafted", ...cart }];
}

export function cartById({ carts }: Carts, cartId: string): Cart {
  const cart = carts.find((each) => each.cartId === cartId);
  if (cart) return cart;
  throw new Refusal("NOT_FOUND", "There is no such cart, or a newer draft has replaced it. Look at the current cart.");
}

/** The cart that is meant when none is named: the newest that is still open, else the newest. */
export function currentCart({ carts }: Carts): Cart | undefined {
  return carts.findLast(({ status }) => status === "draft" || status === "confirmed") ?? carts.at(-1);
}

export function cartToConfirm(carts: Carts, cartId: string | undefined): Cart {
  const cart = cartId === undefined ? carts.carts.find(({ status }) => status === "draft") : cartById(carts, cartId);
  if (cart && cart.status !== "cancelled") return cart;
  throw new Refusal("NO_DRAFT", "There is no draft cart to confirm. Draft one first.");
}

/** The allergies and the budget may have changed since the draft, so both are checked again. */
export function confirmCart(cart: Cart, prefs: StoredPrefs): CartEvent[] {
  if (cart.status !== "draft") return [];
  checkCart(cart, prefs);
  return [{ type: "CartConfirmed", cartId: cart.cartId }];
}

export function cancelCart({ cartId, status }: Cart): CartEvent[] {
  if (status === "bought") {
    throw new Refusal("INVALID_INPUT", "That cart is already in the pantry. Correct the amounts there instead.");
  }
  return status === "cancelled" ? [] : [{ type: "CartCancelled", cartId }];
}
