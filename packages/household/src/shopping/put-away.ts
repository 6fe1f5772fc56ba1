import type { CartEvent, ListEntry, PantryEvent, PantryItem, PutAwayReceipt, ShoppingEvent } from "@potwatch/events";
import { convertAmount, foodKey } from "@potwatch/food";
import { type Need, withoutDust } from "../amounts.ts";
import { addStock } from "../pantry/decide.ts";
import type { Pantry } from "../pantry/pantry.ts";
import { refused } from "../refused.ts";
import { type Cart, type Carts, isOpen, lastAgreed } from "../shop/cart.ts";
import { type Bought, shareOf, sharesLeft } from "./haul.ts";
import { type ListItem, viewList } from "./items.ts";
import { marksOf, type ShoppingList, ticksOn } from "./list.ts";
import { keyer } from "./same-food.ts";

/** Converting to a lot's unit and back rounds each time. */
const ROUNDING = 1e-4;

export interface Home {
  list: ShoppingList;
  carts: Carts;
  pantry: Pantry;
}

export interface Moves {
  list: ShoppingEvent[];
  carts: CartEvent[];
  pantry: PantryEvent[];
}

/** Each part of the lines that the shopping is for, and the share of it that is still to buy. */
function settle(list: ShoppingList, haul: Bought[], met: Need[]): { entry: ListEntry; share: number }[] {
  const whole = ({ entries }: ListItem): { entry: ListEntry; share: number }[] =>
    entries.map((entry) => ({ entry, share: 0 }));
  const ticked = haul.flatMap(({ item }) => item ?? []);
  if (ticked.length > 0) return ticked.flatMap(whole);
  const items = viewList(list);
  const shares = sharesLeft(list, items, met);
  return items.flatMap((item, at) => {
    const share = shares[at] ?? 1;
    if (share === 0 || share === 1) return share === 0 ? whole(item) : [];
    const parts = sharesLeft(
      list,
      item.entries.map(({ line }) => line),
      [shareOf(item, 1 - share)],
    );
    return item.entries.map((entry, index) => ({ entry, share: parts[index] ?? 1 }));
  });
}

/** Food goes into the pantry. All of it leaves the list and any open cart, so that neither brings it home again. */
export function putAway({ list, carts, pantry }: Home, haul: Bought[], cart?: Cart): Moves {
  if (haul.length === 0 && !cart) return { list: [], carts: [], pantry: [] };
  const met = haul.flatMap(({ needs }) => needs);
  const stocked = haul.flatMap(({ name, quantity, unit, expiresAt, isFood }) =>
    isFood ? { name, quantity, unit, expiresAt } : [],
  );
  const stocking = addStock(pantry, stocked);
  const newItemIds = stocking
    .flatMap((event) => (event.type === "StockAdded" ? event.items : []))
    .flatMap(({ id }) => (id >= pantry.nextId ? id : []));

  const key = keyer(list);
  const others = carts.carts
    .filter((each) => isOpen(each) && each.cartId !== cart?.cartId)
    .flatMap(({ cartId, lines, putAway = [] }) => {
      const foods = new Set(
        lines.flatMap(({ product, needs }) => [product.food, ...needs.map(({ name }) => name)]).map(key),
      );
      const more = met.filter(({ name }) => foods.has(key(name)));
      return more.length === 0 ? [] : { cartId, putAway, more };
    });

  const parts = settle(list, haul, met);
  const entries = parts.map(({ entry }) => entry);
  const scaled = ({ line, byHand }: ListEntry, share: number): ListEntry[] =>
    share === 0 ? [] : [{ line: share === 1 ? line : shareOf(line, share), byHand }];
  const receipt: PutAwayReceipt = {
    settled: parts.flatMap(({ entry, share }) => scaled(entry, 1 - share)),
    ticked: ticksOn(list, entries),
    stocked,
    newItemIds,
    carts: [...others, ...(cart ? [cart] : [])].map(({ cartId, putAway = [] }) => ({ cartId, putAway })),
  };
  const left = parts.flatMap(({ entry, share }) => scaled(entry, share));
  return {
    // Closing a cart that is home already leaves the putting away before it as the one to undo.
    list: haul.length === 0 ? [] : [{ type: "ShoppingPutAway", names: marksOf(entries), left, receipt }],
    carts: [
      ...others.map(
        ({ cartId, putAway, more }): CartEvent => ({
          type: "CartPartlyBought",
          cartId,
          putAway: [...putAway, ...more],
        }),
      ),
      ...(cart ? [{ type: "CartBought" as const, cartId: cart.cartId }] : []),
    ],
    pantry: stocking,
  };
}

/** Refused once the food has been used: undoing that use later would otherwise make stock out of nothing. */
function takeBack(pantry: Pantry, { stocked, newItemIds }: PutAwayReceipt): PantryEvent[] {
  const changed = new Map<number, PantryItem>();
  for (const portion of stocked) {
    let owed = portion.quantity;
    for (const item of pantry.items) {
      if (item.expiresAt !== portion.expiresAt || foodKey(item.name) !== foodKey(portion.name)) continue;
      const rate = convertAmount({ quantity: 1, unit: portion.unit }, item.unit, item.name);
      const has = (changed.get(item.id) ?? item).quantity;
      if (!rate || has === 0 || owed <= 0) continue;
      const taken = Math.min(has, owed * rate);
      changed.set(item.id, { ...item, quantity: withoutDust(has - taken) });
      owed -= taken / rate;
    }
    if (owed > ROUNDING) throw refused({ why: "usedSincePutAway", name: portion.name });
  }
  const isGone = ({ id, quantity, staple }: PantryItem): boolean =>
    quantity === 0 && !staple && newItemIds.includes(id);
  const all = [...changed.values()];
  const [items, replacedIds] = [all.filter((item) => !isGone(item)), all.filter(isGone).map(({ id }) => id)];
  return all.length === 0 ? [] : [{ type: "StockCounted", items, replacedIds }];
}

export function undoPutAway({ list, carts: { carts }, pantry }: Home): Moves {
  const receipt = list.lastPutAway;
  if (!receipt) throw refused({ why: "nothingPutAway" });
  const newest = lastAgreed(carts);
  const reopened = receipt.carts.flatMap(({ cartId, putAway }): CartEvent[] => {
    const cart = carts.find((each) => each.cartId === cartId);
    if (!cart) return [];
    const restored: CartEvent[] = cart.putAway ? [{ type: "CartPartlyBought", cartId, putAway }] : [];
    return cart.status === "bought"
      ? [...restored, { type: cart === newest ? "CartReopened" : "CartCancelled", cartId }]
      : restored;
  });
  return { list: [{ type: "PutAwayUndone" }], carts: reopened, pantry: takeBack(pantry, receipt) };
}
