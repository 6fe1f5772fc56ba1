import { AISLES, type Aisle, aisleOf } from "@potwatch/food";
import type { ShoppingList } from "./list.ts";
import { keyer, namer } from "./same-food.ts";

const known = (name: string | undefined): Aisle | undefined => AISLES.find((aisle) => aisle === name);

/** Every aisle, as the household walks them. Those that it has not placed follow in the usual order. */
export function aislesOf({ aisleOrder }: Pick<ShoppingList, "aisleOrder">): Aisle[] {
  return [...new Set([...aisleOrder.flatMap((name) => known(name) ?? []), ...AISLES])];
}

/** Gives the aisle in which the household finds a food. */
export function aisleFinder(list: ShoppingList): (name: string) => Aisle {
  const [called, key] = [namer(list.same), keyer(list)];
  const moved = new Map(list.moved.map(({ name, aisle }) => [key(name), aisle]));
  return (name) => known(moved.get(key(name))) ?? aisleOf(called(name));
}
