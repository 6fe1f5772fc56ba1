import type { ShoppingEvent } from "@potwatch/events";
import { type Aisle, lineKey } from "@potwatch/food";
import { isSame } from "../amounts.ts";
import { refused } from "../refused.ts";
import type { ShoppingList } from "./list.ts";
import { keyer, namer, type SameFood } from "./same-food.ts";

const MOST_REMEMBERED = 1000;

/** `first` go to the front, and none restores the usual order. A food with no aisle goes back to its usual one. */
export function arrangeAisles(
  list: ShoppingList,
  moves: { name: string; aisle: Aisle | null }[],
  first: Aisle[] | undefined,
): ShoppingEvent[] {
  const key = keyer(list);
  const byKey = new Map(list.moved.map((move) => [key(move.name), move]));
  for (const { name, aisle } of moves) {
    if (aisle === null) byKey.delete(key(name));
    else byKey.set(key(name), { name, aisle });
  }
  if (byKey.size > MOST_REMEMBERED) throw refused({ why: "tooManyRemembered", most: MOST_REMEMBERED });
  const moved = [...byKey.values()];
  const order = first?.length === 0 ? [] : [...new Set([...(first ?? []), ...list.aisleOrder])];
  return isSame([order, moved], [list.aisleOrder, list.moved]) ? [] : [{ type: "AislesArranged", order, moved }];
}

function joined(same: SameFood[], wish: SameFood): SameFood[] {
  const called = namer(same);
  const [from, to] = [called(wish.name), called(wish.as)];
  if (lineKey(from) === lineKey(to)) return same;
  const followers = same.map((each) => (lineKey(each.as) === lineKey(from) ? { ...each, as: to } : each));
  return [...followers, { name: from, as: to }];
}

/** A name that is set apart is a food of its own again, and so are all that went by it. */
export function joinNames(before: SameFood[], wishes: SameFood[], apart: string[]): ShoppingEvent[] {
  const parted = new Set(apart.map(lineKey));
  const kept = before.filter(({ name, as }) => !parted.has(lineKey(name)) && !parted.has(lineKey(as)));
  const same = wishes.reduce(joined, kept);
  if (same.length > MOST_REMEMBERED) throw refused({ why: "tooManyRemembered", most: MOST_REMEMBERED });
  return isSame(same, before) ? [] : [{ type: "NamesJoined", same }];
}
