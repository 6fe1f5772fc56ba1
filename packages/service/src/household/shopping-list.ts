import type { ListLine, ShoppingEvent } from "@potwatch/events";
import { formatAmount } from "@potwatch/food";
import {
  buildList,
  type Cooking,
  type Larder,
  larderOf,
  mealsStream,
  mealsToCook,
  objectionSaid,
  objections,
  pantryStream,
  shoppingStream,
  shortfall,
  viewList,
} from "@potwatch/household";
import { capitalised, counted, listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader, Writer } from "../kernel/context.ts";
import { aisle, needOutput, revision } from "./fields.ts";
import { lineSaid, lineWords } from "./line-words.ts";
import { prefsOf, todayOf } from "./prefs.ts";

export const listItems = z.array(
  needOutput.extend({
    ...lineWords,
    aisle,
    ticked: z.boolean(),
    meals: z.array(z.string()),
    note: z.string().optional(),
    warning: z.string().optional().describe("It breaks an allergy, or may"),
  }),
);

export const listOutput = { items: listItems, text: z.string().describe("The list as text to share"), revision };
export type ListView = z.infer<z.ZodObject<typeof listOutput>>;

export function larderFor(read: Reader): Larder {
  return larderOf(read.load(pantryStream).state.items, todayOf(read), prefsOf(read).allergies);
}

function plannedLines(read: Reader): ListLine[] {
  return shortfall(mealsToCook(read.load(mealsStream).state, todayOf(read).date), larderFor(read));
}

/** For the meals given, or else for the meal plan. */
export function rebuildList(write: Writer, meals?: Cooking[]): void {
  const lines = meals ? shortfall(meals, larderFor(write)) : plannedLines(write);
  write.append(shoppingStream, buildList(write.load(shoppingStream).state, lines, meals === undefined));
}

/** What brings the list up to date with the plan and the pantry. A line that was taken off by hand stays off. */
export function listCatchUp(read: Reader): ShoppingEvent[] {
  const list = read.load(shoppingStream).state;
  return list.followsPlan ? buildList(list, plannedLines(read), true, list.leftOut) : [];
}

function asText(items: ListView["items"]): string {
  const aisles = [...new Set(items.map((item) => item.aisle))];
  const lines = (name: string): string[] => items.filter((item) => item.aisle === name).map(({ text }) => `- ${text}`);
  return aisles.map((name) => [capitalised(name), ...lines(name)].join("\n")).join("\n\n");
}

export function shoppingListOf(read: Reader): ListView {
  const { state, revision } = read.load(shoppingStream);
  const { units, allergies } = prefsOf(read);
  const items = viewList(state).map((line) => {
    const { uncounted, more: _more, parts: _parts, ...item } = line;
    const had = listed(
      uncounted.map((amount) => formatAmount(amount, units)),
      5,
    );
    const note = uncounted.length > 0 ? `You have ${had}, which cannot be compared with this amount.` : undefined;
    const [objection] = objections([line], { allergies, diet: [], avoid: [] });
    return { ...item, ...lineSaid(line, units), note, warning: objection && objectionSaid(objection) };
  });
  return { items, text: asText(items.filter(({ ticked }) => !ticked)), revision };
}

export function listSaid({ items }: Pick<ListView, "items">): string {
  const open = items.filter(({ ticked }) => !ticked);
  if (open.length === 0) return items.length === 0 ? "There is nothing to buy." : "Everything is ticked off.";
  return `${counted(open.length, "thing")} to buy: ${listed(
    open.map(({ text }) => text),
    5,
  )}.`;
}
