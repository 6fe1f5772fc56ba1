import type { Need } from "@potwatch/events";
import { convertAmount, foodKey, parseUnit } from "@potwatch/food";

export type { Need };

/** Less than this is the dust of converting between units. */
export const TRACE = 1e-6;

export function withoutDust(quantity: number): number {
  return quantity < TRACE ? 0 : Number(quantity.toFixed(6));
}

/** A unit as recipes spell it. A word that names no known unit is kept, and is never converted. */
export function unitFrom(word: string | null | undefined): string | null {
  const unit = parseUnit(word ?? "");
  return unit === undefined ? (word ?? "").trim().toLowerCase() : unit;
}

export function isMeasured(unit: string | null): boolean {
  return ["gram", "milliliter"].some((base) => convertAmount({ quantity: 1, unit }, base) !== null);
}

/** In the order in which each key first appears. */
export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function byFood<Item extends { name: string }>(items: readonly Item[]): Map<string, Item[]> {
  return grouped(items, ({ name }) => foodKey(name));
}

/** For plain data, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a, keysInOrder) === JSON.stringify(b, keysInOrder);
}

/** What was stored comes back with its keys in its schema's order. */
function keysInOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
