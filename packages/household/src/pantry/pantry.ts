import type { PantryEvent, PantryItem, Portion } from "@potwatch/events";

/** Undoing an older dinner than these returns nothing, which keeps the state small over years. */
const REMEMBERED_DINNERS = 50;

export interface Pantry {
  /** A food has one item for each use-by date, and for each unit that cannot be converted. */
  items: PantryItem[];
  nextId: number;
  dinners: { sessionId: string; taken: Portion[] }[];
}

const emptyPantry: Pantry = { items: [], nextId: 1, dinners: [] };

export const pantryStream = { kind: "pantry", initial: emptyPantry, evolve: evolvePantry, snapshotVersion: 1 };

function withItems(pantry: Pantry, changed: PantryItem[], goneIds: number[] = []): Pantry {
  const items = new Map([...pantry.items, ...changed].map((item) => [item.id, item]));
  for (const id of goneIds) items.delete(id);
  const nextId = changed.reduce((next, { id }) => Math.max(next, id + 1), pantry.nextId);
  return { ...pantry, items: [...items.values()], nextId };
}

function evolvePantry(pantry: Pantry, event: PantryEvent): Pantry {
  switch (event.type) {
    case "StockCounted":
      return withItems(pantry, event.items, event.replacedIds);
    case "StockAdded":
      return withItems(pantry, event.items);
    case "StockUsed": {
      const { sessionId, taken } = event;
      const dinners = sessionId === undefined ? pantry.dinners : [...pantry.dinners, { sessionId, taken }];
      return { ...withItems(pantry, event.items), dinners: dinners.slice(-REMEMBERED_DINNERS) };
    }
    case "StockReturned": {
      const dinners = pantry.dinners.filter(({ sessionId }) => sessionId !== event.sessionId);
      return { ...withItems(pantry, event.items), dinners };
    }
    case "StockRemoved":
      return withItems(pantry, [], event.ids);
  }
}
