import type { ListEntry, ListLine } from "@potwatch/events";
import { type Aisle, amountOf, convertAmount, findFood, parseIngredient, splitItems } from "@potwatch/food";
import { grouped } from "../amounts.ts";
import { aisleFinder, aislesOf } from "./aisles.ts";
import { markOf, nameIn, type ShoppingList } from "./list.ts";
import { mergeLines } from "./merge.ts";
import { keyer, namer } from "./same-food.ts";

/** A line as the shopper sees it: the sum of what the meals need and what was typed. */
export interface ListItem extends ListLine {
  lineId: string;
  aisle: Aisle;
  ticked: boolean;
  entries: ListEntry[];
}

/** Salt and pepper are in nearly every kitchen, so they are to be looked for before they are bought. */
export function isLikelyThere({ name, entries }: ListItem): boolean {
  const food = findFood(name);
  return food?.staple === true && food.seasoning && !entries.some(({ byHand }) => byHand);
}

/** Of two lines of one food: whether their amounts add up. */
export const addsTo = (item: ListLine, line: ListLine): boolean =>
  mergeLines([item, { ...line, name: item.name }]).length === 1;

function itemsOf(list: ShoppingList, all: ListEntry[], ticks: string[]): ListItem[] {
  const [called, key, aisleOf, aisles] = [namer(list.same), keyer(list), aisleFinder(list), aislesOf(list)];
  const ticked = new Set(ticks);
  const isTicked = ({ line }: ListEntry): boolean => ticked.has(markOf(line)) || ticked.has(line.name);
  return [...grouped(all, ({ line }) => key(line.name)).values()]
    .flatMap((group) => {
      const lines = mergeLines(group.map(({ line }) => ({ ...line, name: called(line.name) })));
      const homes = group.map(({ line }) => (lines.length > 1 && lines.find((each) => addsTo(each, line))) || lines[0]);
      return lines.map((line): ListItem => {
        const entries = group.filter((_, at) => homes[at] === line);
        const lineId = markOf(entries[0]?.line ?? line);
        return { ...line, lineId, aisle: aisleOf(line.name), ticked: entries.every(isTicked), entries };
      });
    })
    .sort((a, b) => aisles.indexOf(a.aisle) - aisles.indexOf(b.aisle) || a.name.localeCompare(b.name, "en"));
}

/** In the order of the household's walk through a shop. */
export function viewList(list: ShoppingList): ListItem[] {
  const entries = (lines: ListLine[], byHand: boolean): ListEntry[] => lines.map((line) => ({ line, byHand }));
  return itemsOf(list, [...entries(list.planned, false), ...entries(list.added, true)], list.ticked);
}

/** What was taken off, and can be brought back. */
export function viewRemoved(list: ShoppingList, today: string): ListItem[] {
  const entries = list.setAside.filter(({ until }) => until >= today).map(({ line, byHand }) => ({ line, byHand }));
  return itemsOf(list, entries, []);
}

type Findable = Pick<ListItem, "lineId" | "name" | "unit"> & Partial<Pick<ListItem, "entries">>;

/** Gives what some words mean: a line's id means that line, a name every line of the food, and "1 bag rice" the bag. */
export function itemsMeant<Item extends Findable>(list: ShoppingList, items: Item[]): (words: string) => Item[] {
  const key = keyer(list);
  const byKey = grouped(items, ({ name }) => key(name));
  const byId = new Map(
    items.flatMap((item) =>
      [item.lineId, ...(item.entries ?? []).map(({ line }) => markOf(line))].map((id) => [id, item]),
    ),
  );
  function one(words: string): Item[] {
    const identified = byId.get(words);
    if (identified) return [identified];
    // The id of a line that has gone must not be read as words for another line of that food.
    if (nameIn(words) !== words) return items.filter(({ name }) => name === words);
    const typed = parseIngredient(words);
    const [amount, lines] = [amountOf(typed), byKey.get(key(typed.name))];
    if (!amount || !lines) return byKey.get(key(words)) ?? [];
    const fitting = lines.find(({ unit, name }) => convertAmount(amount, unit, name) !== null);
    return fitting ? [fitting] : lines.length === 1 ? lines : [];
  }
  // Words that added several lines mean them all.
  return (words) => {
    const found = one(words);
    if (found.length > 0 || nameIn(words) !== words) return found;
    const parts = splitItems(words).map(one);
    return parts.every((part) => part.length > 0) ? parts.flat() : [];
  };
}
