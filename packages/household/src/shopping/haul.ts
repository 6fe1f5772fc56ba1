import type { Portion } from "@potwatch/events";
import { convertAmount, isFood } from "@potwatch/food";
import { grouped, type Need, TRACE, withoutDust } from "../amounts.ts";
import { refused } from "../refused.ts";
import type { Cart } from "../shop/cart.ts";
import { itemsMeant, type ListItem, viewList } from "./items.ts";
import { nameIn, type ShoppingList } from "./list.ts";
import { stockedBy } from "./purchase.ts";
import { keyer } from "./same-food.ts";

/** One thing that comes home from the shop. */
export interface Bought extends Portion {
  lineId: string;
  isFood: boolean;
  /** What it was bought for. */
  needs: Need[];
  /** The ticked line that it is, if it comes from the list. */
  item?: ListItem;
}

/** What the cook says was really bought. What it leaves undefined stays as it was. */
export interface Correction {
  name: string;
  quantity?: number;
  unit?: string | null;
  expiresAt?: string | null;
}

/**
 * The share of each need that is left, from 0 to 1, once `met` has been bought. An amount that was never given is met
 * by any, and meets the needs that gave none either, or else all of that food.
 */
export function sharesLeft(list: ShoppingList, needs: Need[], met: Need[]): number[] {
  const key = keyer(list);
  const open = needs.map((need) => ({ need, share: 1 }));
  const byKey = grouped(open, ({ need }) => key(need.name));
  for (const { name, quantity, unit } of met) {
    const group = byKey.get(key(name)) ?? [];
    const unmeasured = group.filter(({ need }) => need.quantity === null);
    for (const each of quantity === null && unmeasured.length === 0 ? group : unmeasured) each.share = 0;
    let spare = quantity ?? 0;
    for (const each of group) {
      const whole = each.need.quantity && convertAmount({ ...each.need, quantity: each.need.quantity }, unit, name);
      if (!whole) continue;
      const used = Math.min(spare, whole * each.share);
      spare -= used;
      each.share -= used / whole;
    }
  }
  return open.map(({ share }) => (share < TRACE ? 0 : share));
}

export const shareOf = <Some extends Need>(need: Some, share: number): Some => ({
  ...need,
  quantity: need.quantity && withoutDust(need.quantity * share),
});

export function haulOfList(list: ShoppingList): Bought[] {
  return viewList(list)
    .filter(({ ticked }) => ticked)
    .map((item) => {
      const { name, quantity, unit } = stockedBy(item);
      const needs = [{ name: item.name, quantity: item.quantity, unit: item.unit }, ...(item.more ?? [])];
      return { lineId: item.lineId, name, quantity, unit, expiresAt: null, isFood: isFood(name), needs, item };
    });
}

/** The cart's whole packs, less what has been put away since it was drafted. */
export function haulOfCart(list: ShoppingList, { lines, putAway = [] }: Cart): Bought[] {
  // A line that asked for a product by its id or its name stands on the list as that product's food.
  const asked = lines.map(({ product, needs }) =>
    needs.map((need) => ([product.id, product.name].includes(need.name) ? { ...need, name: product.food } : need)),
  );
  const shares = sharesLeft(list, asked.flat(), putAway);
  return lines.flatMap(({ product, packs }, at) => {
    const all = (asked[at] ?? []).map((need) => ({ need, share: shares.shift() ?? 1 }));
    const needs = all.filter(({ share }) => share > 0).map(({ need, share }) => shareOf(need, share));
    const { id: lineId, food: name, unit } = product;
    const home = all.map(({ need, share }) => ({ quantity: (need.quantity ?? 0) * (1 - share), unit: need.unit }));
    const quantity = withoutDust(
      home.reduce((rest, amount) => rest - (convertAmount(amount, unit, name) ?? 0), packs * product.quantity),
    );
    return needs.length === 0 ? [] : { lineId, name, quantity, unit, expiresAt: null, isFood: isFood(name), needs };
  });
}

/** What was not bought after all is left out. */
export function corrected(list: ShoppingList, haul: Bought[], corrections: Correction[]): Bought[] {
  const meant = itemsMeant(list, haul);
  const changed = new Map<Bought, Bought>();
  for (const { name, quantity, unit, expiresAt = null } of corrections) {
    const lines = meant(name);
    const fitting = lines.find(
      (line) => unit !== undefined && convertAmount({ quantity: 1, unit }, line.unit) !== null,
    );
    const line = fitting ?? lines[0];
    if (!line) throw refused({ why: "notBought", name: nameIn(name) });
    const amount = quantity === undefined ? {} : { quantity, unit: unit === undefined ? line.unit : unit };
    changed.set(line, { ...line, ...amount, expiresAt });
  }
  return haul.flatMap((line) => (changed.get(line)?.quantity === 0 ? [] : (changed.get(line) ?? line)));
}
