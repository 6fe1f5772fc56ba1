import type { ListEntry, ListLine, ShoppingEvent } from "@potwatch/events";
import { convertAmount } from "@potwatch/food";
import { grouped, isSame, type Need } from "../amounts.ts";
import { addDays } from "../calendar.ts";
import { refused } from "../refused.ts";
import { addsTo, itemsMeant, type ListItem, viewList, viewRemoved } from "./items.ts";
import { markOf, marksOf, nameIn, type ShoppingList, ticksOn } from "./list.ts";
import { mergeLines } from "./merge.ts";
import { stockedBy } from "./purchase.ts";
import { keyer } from "./same-food.ts";

const MOST_ADDED = 1000;
/** With the day itself, a week: next week's leeks are another matter. */
const LEAST_DAYS_OFF = 6;

const entriesOf = (items: ListItem[]): ListEntry[] => [...new Set(items)].flatMap(({ entries }) => entries);
const plannedIn = (items: ListItem[]): ListLine[] =>
  entriesOf(items).flatMap(({ line, byHand }) => (byHand ? [] : line));
const sorted = (lines: ListLine[]): ListLine[] => lines.toSorted((a, b) => markOf(a).localeCompare(markOf(b), "en"));

/** Gives the item to which a line would be added. */
function homeAmong(list: ShoppingList, items: ListItem[]): (line: ListLine) => ListItem | undefined {
  const key = keyer(list);
  const byKey = grouped(items, ({ name }) => key(name));
  return (line) => byKey.get(key(line.name))?.find((item) => addsTo(item, line));
}

/** A bottle that was ticked for 3 tbsp also covers 4. */
function hasGrown(item: ListItem, needed: ListLine[]): boolean {
  const sum = (lines: ListLine[]): ListLine | undefined =>
    mergeLines(lines.map((line) => ({ ...line, name: item.name })))[0];
  const [had, wanted] = [sum(plannedIn([item])), sum(needed)];
  if (!had || !wanted?.quantity) return !had && wanted !== undefined;
  const amount = { quantity: wanted.quantity, unit: wanted.unit };
  return [had, stockedBy(had)].every(
    ({ quantity, unit }) => (convertAmount(amount, unit, item.name) ?? Infinity) > (quantity ?? 0),
  );
}

/**
 * What is in the basket stays on the list, ticked, until it is put away, unless more of it is now needed.
 * What was taken off stays off.
 */
export function buildList(
  list: ShoppingList,
  needed: ListLine[],
  { followsPlan, today, leftOut = [] }: { followsPlan: boolean; today: string; leftOut?: string[] },
): ShoppingEvent[] {
  const key = keyer(list);
  const unwanted = new Set([...leftOut, ...plannedIn(viewRemoved(list, today)).map(({ name }) => name)].map(key));
  const wanted = needed.filter(({ name }) => !unwanted.has(key(name)));
  const basket = viewList(list).filter(({ ticked }) => ticked);
  const tickedAs = homeAmong(list, basket);
  // The meals have one line for a food, but its unit can change with them.
  const plannedAs = new Map(basket.flatMap((item) => plannedIn([item]).map(({ name }) => [key(name), item])));
  const byItem = grouped(wanted, (line) => (tickedAs(line) ?? plannedAs.get(key(line.name)))?.lineId ?? "");
  const kept = basket.filter((item) => !hasGrown(item, byItem.get(item.lineId) ?? []));
  const inBasket = new Set(kept.flatMap(({ lineId }) => byItem.get(lineId) ?? []));
  const lines = sorted([...wanted.filter((line) => !inBasket.has(line)), ...plannedIn(kept)]);
  const ticked = ticksOn(list, entriesOf(kept));
  const isBuilt = isSame(
    [lines, ticked, followsPlan, leftOut],
    [sorted(list.planned), list.ticked, list.followsPlan, list.leftOut],
  );
  return isBuilt ? [] : [{ type: "ListBuilt", followsPlan, lines, ticked, leftOut }];
}

function checkRoom(list: ShoppingList, more: number): void {
  if (more > 0 && list.added.length + more > MOST_ADDED) throw refused({ why: "listFull", most: MOST_ADDED });
}

/** More of what is in the basket unticks its line. */
export function addLines(list: ShoppingList, needs: Need[]): ShoppingEvent[] {
  if (needs.length === 0) return [];
  const homeOf = homeAmong(list, viewList(list));
  const isWaiting = (item: ListItem | undefined): boolean =>
    !!item && !item.ticked && item.entries.some((part) => part.byHand);
  const lines = needs
    .map(({ name, quantity, unit, remark }) => ({
      name,
      quantity,
      unit: quantity ? unit : null,
      remark,
      meals: [],
      uncounted: [],
    }))
    .filter((line) => line.quantity !== null || line.remark || !isWaiting(homeOf(line)));
  if (lines.length === 0) return [];
  checkRoom(list, lines.length);
  return [
    { type: "LinesAdded", lines, unticked: ticksOn(list, entriesOf(lines.flatMap((line) => homeOf(line) ?? []))) },
  ];
}

/** Sets the state, so a tick that was queued offline can arrive twice, or after its line has gone. */
export function tickLines(list: ShoppingList, wanted: string[], ticked: boolean): ShoppingEvent[] {
  if (wanted.length === 0) return [];
  const entries = entriesOf(wanted.flatMap(itemsMeant(list, viewList(list))).filter((item) => item.ticked !== ticked));
  const names = ticked ? marksOf(entries) : ticksOn(list, entries);
  return names.length === 0 ? [] : [{ type: "LinesTicked", names, ticked }];
}

/** They stay off for a week, or through the last of the days that are planned now. */
export function removeLines(
  list: ShoppingList,
  unwanted: string[],
  on: string,
  plannedDays: string[],
): ShoppingEvent[] {
  if (unwanted.length === 0) return [];
  const entries = entriesOf(unwanted.flatMap(itemsMeant(list, viewList(list))));
  const until = [addDays(on, LEAST_DAYS_OFF), ...plannedDays].sort().at(-1) ?? on;
  return entries.length === 0 ? [] : [{ type: "LinesSetAside", entries, on, until }];
}

export function restoreLines(list: ShoppingList, wanted: string[], today: string): ShoppingEvent[] {
  const entries = entriesOf(wanted.flatMap(itemsMeant(list, viewRemoved(list, today))));
  checkRoom(list, entries.filter(({ byHand }) => byHand).length);
  return entries.length === 0 ? [] : [{ type: "LinesRestored", entries }];
}

/** Brings back the meals' removed lines for these foods. What was typed and removed stays off. */
export function restorePlanned(list: ShoppingList, needed: ListLine[], today: string): ShoppingEvent[] {
  const key = keyer(list);
  const keys = new Set(needed.map(({ name }) => key(name)));
  const entries = entriesOf(viewRemoved(list, today)).filter(({ line, byHand }) => !byHand && keys.has(key(line.name)));
  return entries.length === 0 ? [] : [{ type: "LinesRestored", entries }];
}

export function notOnList(list: ShoppingList, names: string[]): string[] {
  if (names.length === 0) return [];
  const meant = itemsMeant(list, viewList(list));
  return names.filter((name) => meant(name).length === 0).map(nameIn);
}
