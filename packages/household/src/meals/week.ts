import { findFood } from "@potwatch/food";
import type { Need } from "../amounts.ts";
import { daysBetween } from "../calendar.ts";
import { cover, type Larder, type Left, type Lot, take } from "../pantry/larder.ts";
import { bestOffer, type Offer, type Shop, wholePacks } from "../shop/packs.ts";

/** Food that keeps longer than this can wait for another week's plan. */
const PRESSING_DAYS = 6;

/** How a dish would draw on what the other meals leave. */
export interface Fit {
  /** Of its ingredients other than seasonings and oil, how many the pantry holds; a part counts as a fraction. */
  have: number;
  of: number;
  /** The foods that it saves from going off, and how much that is worth. */
  expiring: string[];
  urgency: number;
}

/** The stock, and the opened packs, as meals are added to a plan one by one. */
export interface Week {
  fit(needs: Need[], date: string): Fit;
  /** What it would add to the cart, in cents. A food that the shop lacks counts as `unpricedCents`. */
  cost(needs: Need[], date: string): number;
  add(needs: Need[], date: string): void;
}

export function fitOf(larder: Larder, left: Left, needs: Need[], date: string): Fit {
  const fit: Fit = { have: 0, of: 0, expiring: [], urgency: 0 };
  for (const need of needs) {
    const food = findFood(need.name);
    if (food?.seasoning || food?.staple) continue;
    const { missing, draws } = cover(larder, left, need, date);
    fit.of += 1;
    fit.have += 1 - missing;
    for (const { lot, quantity } of draws) {
      const worth = worthOf(lot, quantity, date);
      if (worth > 0) fit.expiring.push(lot.item.name);
      fit.urgency += worth;
    }
  }
  return fit;
}

export function weekOf(larder: Larder, shop: Shop, unpricedCents: number): Week {
  const left: Left = new Map();
  const shares = new Map<string, number>();

  // A dish is priced again for each day, and most of what it lacks stays the same.
  const offers = new Map<Need, { missing: number; offer: Offer | undefined }>();

  function offerFor(need: Need, missing: number): Offer | undefined {
    const known = offers.get(need);
    if (known?.missing === missing) return known.offer;
    const offer = bestOffer(shop, { ...need, quantity: need.quantity && need.quantity * missing });
    offers.set(need, { missing, offer });
    return offer;
  }

  function buy(need: Need, missing: number, keep: boolean): number {
    if (missing === 0) return 0;
    const offer = offerFor(need, missing);
    if (!offer) return unpricedCents;
    const before = shares.get(offer.product.id);
    const after = (before ?? 0) + offer.share;
    if (keep) shares.set(offer.product.id, after);
    return (wholePacks(after) - (before === undefined ? 0 : wholePacks(before))) * offer.product.priceCents;
  }

  return {
    fit: (needs, date) => fitOf(larder, left, needs, date),
    cost: (needs, date) =>
      needs.reduce((sum, need) => sum + buy(need, cover(larder, left, need, date).missing, false), 0),
    add(needs, date) {
      for (const need of needs) {
        const found = cover(larder, left, need, date);
        take(left, found);
        buy(need, found.missing, true);
      }
    },
  };
}

/** The less time a food has left, and the more of it a meal takes, the more the meal is worth. */
function worthOf({ item, lastDay }: Lot, quantity: number, date: string): number {
  if (item.expiresAt === null) return 0;
  const daysLeft = daysBetween(date, lastDay);
  return daysLeft > PRESSING_DAYS ? 0 : (0.3 + (0.7 * quantity) / item.quantity) / (1 + daysLeft / 2);
}
