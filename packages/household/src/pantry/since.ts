import type { PantryEvent } from "@potwatch/events";
import { foodKey } from "@potwatch/food";
import { byFood, isSame } from "../amounts.ts";
import { factsOf } from "./decide.ts";
import type { Pantry } from "./pantry.ts";

/** The keys of the foods whose lots differ between two states of a pantry. */
export function foodsChanged(before: Pantry, after: Pantry): Set<string> {
  const [was, is] = [byFood(before.items), byFood(after.items)];
  const differs = (key: string): boolean => !isSame(factsOf(was.get(key) ?? []), factsOf(is.get(key) ?? []));
  return new Set([...was.keys(), ...is.keys()].filter(differs));
}

/** Puts these foods back as they stood, lot for lot. */
export function restoreStock(pantry: Pantry, earlier: Pantry, keys: ReadonlySet<string>): PantryEvent[] {
  if (keys.size === 0) return [];
  const items = earlier.items.filter(({ name }) => keys.has(foodKey(name)));
  const kept = new Set(items.map(({ id }) => id));
  const replacedIds = pantry.items
    .filter(({ id, name }) => keys.has(foodKey(name)) && !kept.has(id))
    .map(({ id }) => id);
  return [{ type: "StockCounted", items, replacedIds }];
}
