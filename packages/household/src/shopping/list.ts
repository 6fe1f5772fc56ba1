import type { ListLine, ShoppingEvent } from "@potwatch/events";
import { AISLES, type Aisle, convertAmount, foodKey } from "@potwatch/food";
import { byFood, isSame, type Need } from "../amounts.ts";
import { aisleOf } from "../pantry/view.ts";
import { refused } from "../refused.ts";
import { mergeLines } from "./merge.ts";

const MOST_ADDED = 1000;

export interface ShoppingList {
  /** False once it was built for meals other than the plan's. */
  followsPlan: boolean;
  planned: ListLine[];
  /** By hand. Building the list again leaves these alone. */
  added: ListLine[];
  ticked: string[];
  /** Planned lines that were taken off by hand. */
  leftOut: string[];
}

export interface ListItem extends ListLine {
  aisle: Aisle;
  ticked: boolean;
}

const emptyList: ShoppingList = { followsPlan: true, planned: [], added: [], ticked: [], leftOut: [] };

export const shoppingStream = { kind: "shopping", initial: emptyList, evolve: evolveList, snapshotVersion: 1 };

function evolveList(list: ShoppingList, event: ShoppingEvent): ShoppingList {
  const tickedBut = (names: string[]): string[] => list.ticked.filter((name) => !names.includes(name));
  switch (event.type) {
    case "ListBuilt": {
      const { followsPlan, lines, ticked, leftOut } = event;
      return { ...list, followsPlan, planned: lines, ticked, leftOut };
    }
    case "LinesAdded":
      return { ...list, added: [...list.added, ...event.lines], ticked: tickedBut(event.unticked) };
    case "LinesTicked":
      return { ...list, ticked: [...tickedBut(event.names), ...(event.ticked ? event.names : [])] };
    case "LinesRemoved": {
      const stays = ({ name }: ListLine): boolean => !event.names.includes(name);
      const [planned, added] = [list.planned.filter(stays), list.added.filter(stays)];
      const unwanted = list.planned.filter((line) => event.cause === "asked" && !stays(line)).map(({ name }) => name);
      return { ...list, planned, added, ticked: tickedBut(event.names), leftOut: [...list.leftOut, ...unwanted] };
    }
  }
}

/** In the order of a walk through a shop. */
export function viewList(list: ShoppingList): ListItem[] {
  const ticked = new Set(list.ticked.map(foodKey));
  return mergeLines([...list.planned, ...list.added])
    .map((line) => ({ ...line, aisle: aisleOf(line.name), ticked: ticked.has(foodKey(line.name)) }))
    .sort((a, b) => AISLES.indexOf(a.aisle) - AISLES.indexOf(b.aisle) || a.name.localeCompare(b.name, "en"));
}

function covers(had: ListLine[], { name, quantity, unit }: ListLine): boolean {
  return had.some(
    (line) =>
      quantity === null || (convertAmount({ quantity, unit }, line.unit, name) ?? Infinity) <= (line.quantity ?? 0),
  );
}

/** What is in the basket stays on the list, ticked, until it is put away, unless more of it is now needed. */
export function buildList(
  list: ShoppingList,
  needed: ListLine[],
  followsPlan: boolean,
  leftOut: string[] = [],
): ShoppingEvent[] {
  const before = byFood(list.planned);
  const grown = new Set(
    needed.filter((line) => !covers(before.get(foodKey(line.name)) ?? [], line)).map(({ name }) => foodKey(name)),
  );
  const ticked = list.ticked.filter((name) => !grown.has(foodKey(name)));
  const inBasket = new Set(ticked.map(foodKey));
  const unwanted = new Set(leftOut.map(foodKey));
  const lines = [
    ...needed.filter(({ name }) => !inBasket.has(foodKey(name)) && !unwanted.has(foodKey(name))),
    ...list.planned.filter(({ name }) => inBasket.has(foodKey(name))),
  ].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const isBuilt = isSame(
    [lines, ticked, followsPlan, leftOut],
    [list.planned, list.ticked, list.followsPlan, list.leftOut],
  );
  return isBuilt ? [] : [{ type: "ListBuilt", followsPlan, lines, ticked, leftOut }];
}

/** Every spelling under which these foods stand on the list. */
function spellings(list: ShoppingList, names: string[]): string[] {
  const keys = new Set(names.map(foodKey));
  const all = [...list.planned, ...list.added].map(({ name }) => name);
  return [...new Set([...all, ...list.ticked])].filter((name) => keys.has(foodKey(name)));
}

export function addLines(list: ShoppingList, needs: Need[]): ShoppingEvent[] {
  const ticked = new Set(list.ticked.map(foodKey));
  const waiting = new Set(list.added.map(({ name }) => foodKey(name)).filter((key) => !ticked.has(key)));
  const lines = needs
    .filter(({ name, quantity }) => quantity !== null || !waiting.has(foodKey(name)))
    .map(({ name, quantity, unit }) => ({ name, quantity, unit: quantity ? unit : null, meals: [], uncounted: [] }));
  if (lines.length === 0) return [];
  if (list.added.length + lines.length > MOST_ADDED) {
    throw refused({ why: "listFull", most: MOST_ADDED });
  }
  const names = lines.map(({ name }) => name);
  return [{ type: "LinesAdded", lines, unticked: spellings(list, names).filter((name) => list.ticked.includes(name)) }];
}

/** Sets the state, so a tick that was queued offline can arrive twice, or after its line has gone. */
export function tickLines(list: ShoppingList, wanted: string[], ticked: boolean): ShoppingEvent[] {
  const isTicked = new Set(list.ticked.map(foodKey));
  const names = spellings(list, wanted).filter((name) => isTicked.has(foodKey(name)) !== ticked);
  return names.length === 0 ? [] : [{ type: "LinesTicked", names, ticked }];
}

export function removeLines(list: ShoppingList, unwanted: string[], cause: "asked" | "bought"): ShoppingEvent[] {
  const names = spellings(list, unwanted);
  return names.length === 0 ? [] : [{ type: "LinesRemoved", names, cause }];
}

export function notOnList(list: ShoppingList, names: string[]): string[] {
  const listed = byFood([...list.planned, ...list.added]);
  return names.filter((name) => !listed.has(foodKey(name)));
}
