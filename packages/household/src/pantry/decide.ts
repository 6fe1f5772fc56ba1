import type { PantryEvent, PantryItem, Portion } from "@potwatch/events";
import { convertAmount, foodKey } from "@potwatch/food";
import { byFood, isSame, type Need, withoutDust } from "../amounts.ts";
import { hasExpired, type Today } from "../calendar.ts";
import { refused } from "../refused.ts";
import type { SameFood } from "../shopping/same-food.ts";
import { cover, type Left, larderOf, take } from "./larder.ts";
import type { Pantry } from "./pantry.ts";

export const MOST_ITEMS = 5000;

/** An amount that was counted. What it leaves undefined stays as it was. */
export interface Count extends Omit<Portion, "expiresAt"> {
  expiresAt?: string | null;
  lowAt?: number | null;
  staple?: boolean;
}

/** Adds to the item of the same date whose unit allows it. Returns that item, or undefined if there is none. */
function topUp(items: PantryItem[], portion: Portion): PantryItem | undefined {
  for (const [index, item] of items.entries()) {
    if (item.quantity > 0 && item.expiresAt !== portion.expiresAt) continue;
    const more = convertAmount(portion, item.unit, item.name);
    if (more === null) continue;
    items[index] = { ...item, quantity: withoutDust(item.quantity + more), expiresAt: portion.expiresAt };
    return items[index];
  }
  return undefined;
}

function checkRoom(count: number): void {
  if (count <= MOST_ITEMS) return;
  throw refused({ why: "pantryFull", most: MOST_ITEMS });
}

/** The rest of a pack keeps its date, but food counted after that date is new food. */
function recounted(count: Count, before: PantryItem[], today: Today): Omit<PantryItem, "id"> {
  const { name, quantity, unit } = count;
  const dates = before.flatMap(
    (item) => (item.quantity > 0 && !hasExpired(item.expiresAt, today) && item.expiresAt) || [],
  );
  const marked = before.find(({ lowAt }) => lowAt !== null);
  const lowAt = marked ? convertAmount({ quantity: marked.lowAt ?? 0, unit: marked.unit }, unit, name) : null;
  return {
    name,
    quantity,
    unit,
    expiresAt: count.expiresAt === undefined ? (dates.sort()[0] ?? null) : count.expiresAt,
    lowAt: count.lowAt === undefined ? lowAt : count.lowAt,
    staple: count.staple ?? before.some(({ staple }) => staple),
  };
}

export const factsOf = (items: PantryItem[]): unknown[] =>
  items.map((item) => [item.name, item.quantity, item.unit, item.expiresAt, item.lowAt, item.staple]);

/** Sets the whole amount of each food named. Several counts of one food add up. */
export function countStock(pantry: Pantry, counts: Count[], today: Today): PantryEvent[] {
  const stocked = byFood(pantry.items);
  const [items, replacedIds]: [PantryItem[], number[]] = [[], []];
  let { nextId } = pantry;
  let size = pantry.items.length;
  for (const [key, group] of byFood(counts)) {
    const before = stocked.get(key) ?? [];
    const after: PantryItem[] = [];
    for (const count of group) {
      const item = recounted(count, before, today);
      if (!topUp(after, item)) after.push({ ...item, id: before[after.length]?.id ?? nextId++ });
    }
    if (isSame(factsOf(before), factsOf(after))) continue;
    items.push(...after);
    replacedIds.push(...before.slice(after.length).map(({ id }) => id));
    size += after.length - before.length;
  }
  if (size > pantry.items.length) checkRoom(size);
  return items.length === 0 ? [] : [{ type: "StockCounted", items, replacedIds }];
}

function itemsWith(pantry: Pantry, portions: Portion[]): PantryItem[] {
  const stocked = byFood(pantry.items);
  let { nextId } = pantry;
  const changed = portions.map((portion) => {
    const group = stocked.get(foodKey(portion.name)) ?? [];
    stocked.set(foodKey(portion.name), group);
    const topped = topUp(group, portion);
    if (topped) return topped;
    const item = { ...portion, id: nextId++, lowAt: null, staple: false };
    group.push(item);
    return item;
  });
  return [...new Map(changed.map((item) => [item.id, item])).values()];
}

export function addStock(pantry: Pantry, portions: Portion[]): PantryEvent[] {
  const added = portions.filter(({ quantity }) => quantity > 0);
  const items = itemsWith(pantry, added);
  if (items.length === 0) return [];
  checkRoom(pantry.items.length + items.filter(({ id }) => id >= pantry.nextId).length);
  return [{ type: "StockAdded", added, items }];
}

function used(left: Left, sessionId?: string): PantryEvent[] {
  const lots = [...left].filter(([{ item }, quantity]) => quantity < item.quantity);
  if (lots.length === 0) return [];
  const taken = lots.map(([{ item }, quantity]) => {
    const { name, unit, expiresAt } = item;
    return { name, quantity: withoutDust(item.quantity - quantity), unit, expiresAt };
  });
  return [{ type: "StockUsed", sessionId, taken, items: lots.map(([{ item }, quantity]) => ({ ...item, quantity })) }];
}

export interface Dinner {
  sessionId: string;
  used: Need[];
  allergies: string[];
  same?: SameFood[];
}

/** Takes what there is, the soonest to expire first. A dinner that was eaten is a fact, so this never refuses. */
export function takeDinner(pantry: Pantry, dinner: Dinner, today: Today): PantryEvent[] {
  if (pantry.dinners.some(({ sessionId }) => sessionId === dinner.sessionId)) return [];
  const larder = larderOf(pantry.items, today, dinner.allergies, dinner.same);
  const left: Left = new Map();
  for (const need of dinner.used) take(left, cover(larder, left, need, today.date));
  return used(left, dinner.sessionId);
}

export function returnDinner(pantry: Pantry, sessionId: string): PantryEvent[] {
  const returned = pantry.dinners.find((dinner) => dinner.sessionId === sessionId)?.taken;
  return returned ? [{ type: "StockReturned", sessionId, returned, items: itemsWith(pantry, returned) }] : [];
}

/**
 * A need with no quantity uses up all of that food: what has expired too, and a staple is one no longer.
 * An amount comes from what has expired only if there is no other.
 */
export function useStock(pantry: Pantry, needs: Need[], today: Today, same: SameFood[] = []): PantryEvent[] {
  const larder = larderOf(pantry.items, { ...today, date: "", now: Number.NEGATIVE_INFINITY }, [], same);
  const stocked = byFood(pantry.items);
  const left: Left = new Map();
  const staples = new Set<PantryItem>();
  for (const need of needs) {
    const key = foodKey(need.name);
    const lots = larder.get(key) ?? [];
    if (lots.length === 0 && !stocked.has(key)) throw refused({ why: "notInPantry", name: need.name });
    if (need.quantity === null) {
      for (const lot of lots.filter(({ item }) => !stocked.has(key) || foodKey(item.name) === key)) {
        left.set(lot, 0);
        if (lot.item.staple) staples.add(lot.item);
      }
      continue;
    }
    const isAnyGood = lots.some(({ item }) => !hasExpired(item.expiresAt, today));
    const found = cover(larder, left, need, isAnyGood ? today.date : "");
    const [other] = found.uncounted;
    if (other && found.draws.length === 0) {
      throw refused({ why: "countedOtherwise", name: need.name, unit: other.item.unit });
    }
    take(left, found);
  }
  const items = [...staples].map((item) => ({ ...item, quantity: 0, staple: false }));
  return items.length === 0 ? used(left) : [...used(left), { type: "StockCounted", items, replacedIds: [] }];
}

export function removeStock(pantry: Pantry, isUnwanted: (item: PantryItem) => boolean): PantryEvent[] {
  const ids = pantry.items.filter(isUnwanted).map(({ id }) => id);
  return ids.length === 0 ? [] : [{ type: "StockRemoved", ids }];
}
