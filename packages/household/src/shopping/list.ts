import type { ListEntry, ListLine, PutAwayReceipt, ShoppingEvent } from "@potwatch/events";
import type { SameFood } from "./same-food.ts";

const MOST_SET_ASIDE = 1000;

export interface ShoppingList {
  /** False once it was built for meals other than the plan's. */
  followsPlan: boolean;
  planned: ListLine[];
  /** By hand. Building the list again leaves these alone. */
  added: ListLine[];
  /** Marks, or in older logs names, which tick every line of that name. */
  ticked: string[];
  /** In older logs, planned lines that were taken off by hand. */
  leftOut: string[];
  setAside: (ListEntry & { until: string })[];
  lastPutAway: PutAwayReceipt | null;
  aisleOrder: string[];
  moved: { name: string; aisle: string }[];
  same: SameFood[];
}

const emptyList: ShoppingList = {
  followsPlan: true,
  planned: [],
  added: [],
  ticked: [],
  leftOut: [],
  setAside: [],
  lastPutAway: null,
  aisleOrder: [],
  moved: [],
  same: [],
};

export const shoppingStream = { kind: "shopping", initial: emptyList, evolve: evolveList, snapshotVersion: 2 };

/** Tells 500 g of rice from a bag of it, and stays the same when the amount changes. */
export const markOf = ({ name, unit }: ListLine): string => `${name}|${unit ?? ""}`;

/** The name in a mark. Other words are left as they are. */
export const nameIn = (words: string): string => words.replace(/\|[^|]*$/, "");

export const marksOf = (entries: ListEntry[]): string[] => [...new Set(entries.map(({ line }) => markOf(line)))];

/** The marks, and the names by which older logs tick the same lines. */
const ticksOf = (entries: ListEntry[]): string[] => [...marksOf(entries), ...entries.map(({ line }) => line.name)];

export function ticksOn(list: ShoppingList, entries: ListEntry[]): string[] {
  const ticks = new Set(ticksOf(entries));
  return list.ticked.filter((name) => ticks.has(name));
}

function unticked(list: ShoppingList, names: string[]): ShoppingList {
  const gone = new Set(names);
  return { ...list, ticked: list.ticked.filter((name) => !gone.has(name)) };
}

function without(list: ShoppingList, names: string[]): ShoppingList {
  const gone = new Set(names);
  const stays = (line: ListLine): boolean => !gone.has(markOf(line));
  return { ...list, planned: list.planned.filter(stays), added: list.added.filter(stays) };
}

function including(list: ShoppingList, entries: ListEntry[]): ShoppingList {
  const lines = (byHand: boolean): ListLine[] => entries.flatMap((each) => (each.byHand === byHand ? each.line : []));
  return { ...list, planned: [...list.planned, ...lines(false)], added: [...list.added, ...lines(true)] };
}

function evolveList(list: ShoppingList, event: ShoppingEvent): ShoppingList {
  switch (event.type) {
    case "ListBuilt": {
      const { followsPlan, lines, ticked, leftOut } = event;
      return { ...list, followsPlan, planned: lines, ticked, leftOut };
    }
    case "LinesAdded":
      return { ...unticked(list, event.unticked), added: [...list.added, ...event.lines] };
    case "LinesTicked":
      return { ...list, ticked: [...unticked(list, event.names).ticked, ...(event.ticked ? event.names : [])] };
    case "LinesRemoved": {
      const stays = ({ name }: ListLine): boolean => !event.names.includes(name);
      const [planned, added] = [list.planned.filter(stays), list.added.filter(stays)];
      const unwanted = list.planned.filter((line) => event.cause === "asked" && !stays(line)).map(({ name }) => name);
      return { ...unticked(list, event.names), planned, added, leftOut: [...list.leftOut, ...unwanted] };
    }
    case "LinesSetAside": {
      const { entries, on, until } = event;
      const marks = marksOf(entries);
      // Of what was typed and removed again and again, only the latest is worth bringing back.
      const earlier = list.setAside.filter(
        (each) => each.until >= on && !(each.byHand && marks.includes(markOf(each.line))),
      );
      const setAside = [...earlier, ...entries.map((entry) => ({ ...entry, until }))].slice(-MOST_SET_ASIDE);
      return { ...unticked(without(list, marks), ticksOf(entries)), setAside };
    }
    case "LinesRestored": {
      const marks = marksOf(event.entries);
      const setAside = list.setAside.filter(({ line }) => !marks.includes(markOf(line)));
      return { ...unticked(including(list, event.entries), ticksOf(event.entries)), setAside };
    }
    case "ShoppingPutAway": {
      const { names, left, receipt } = event;
      const staying = new Set(ticksOf(left));
      const done = receipt.ticked.filter((name) => !staying.has(name));
      return { ...unticked(including(without(list, names), left), done), lastPutAway: receipt };
    }
    case "PutAwayUndone": {
      const { settled = [], ticked = [] } = list.lastPutAway ?? {};
      // What joined the list since is not in the basket, and must not be ticked along with what comes back.
      const open = [...list.planned, ...list.added].map(markOf).filter((mark) => !list.ticked.includes(mark));
      const back = ticked.filter((mark) => !open.includes(mark));
      return {
        ...including(list, settled),
        ticked: [...unticked(list, ticksOf(settled)).ticked, ...back],
        lastPutAway: null,
      };
    }
    case "AislesArranged":
      return { ...list, aisleOrder: event.order, moved: event.moved };
    case "NamesJoined":
      return { ...list, same: event.same };
  }
}
