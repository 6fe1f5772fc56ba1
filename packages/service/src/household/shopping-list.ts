import type { ListLine, ShoppingEvent } from "@potwatch/events";
import { formatAmount, lineKey } from "@potwatch/food";
import {
  buildList,
  type Cooking,
  isLikelyThere,
  type Larder,
  larderOf,
  mealsStream,
  mealsToCook,
  objectionSaid,
  objections,
  pantryStream,
  restorePlanned,
  shoppingStream,
  shortfall,
  viewList,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader, Writer } from "../kernel/context.ts";
import { aisle, needOutput, revision } from "./fields.ts";
import { lineSaid, lineWords } from "./line-words.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { listText } from "./shopping-files.ts";

export const listItems = z.array(
  needOutput.extend({
    lineId: z.string(),
    ...lineWords,
    aisle,
    ticked: z.boolean(),
    check: z.boolean().optional().describe("Most kitchens have it: look before buying"),
    meals: z.array(z.string()),
    note: z.string().optional(),
    warning: z.string().optional().describe("It breaks an allergy, or may"),
  }),
);

export const listOutput = { items: listItems, text: z.string().describe("The list as text to share"), revision };
export type ListView = z.infer<z.ZodObject<typeof listOutput>>;

export function larderFor(read: Reader): Larder {
  return larderOf(
    read.load(pantryStream).state.items,
    todayOf(read),
    prefsOf(read).allergies,
    read.load(shoppingStream).state.same,
  );
}

function plannedLines(read: Reader): ListLine[] {
  return shortfall(mealsToCook(read.load(mealsStream).state, todayOf(read).date), larderFor(read));
}

/** For the meals given, or else for the meal plan. */
export function rebuildList(write: Writer, meals?: Cooking[]): void {
  const lines = meals ? shortfall(meals, larderFor(write)) : plannedLines(write);
  const wish = { followsPlan: meals === undefined, today: todayOf(write).date };
  const { state } = write.load(shoppingStream);
  // Whoever names the meals asks for all that they need.
  const list = write.append(shoppingStream, meals ? restorePlanned(state, lines, wish.today) : []);
  write.append(shoppingStream, buildList(list, lines, wish));
}

/** What brings the list up to date with the plan and the pantry. A line that was taken off by hand stays off. */
export function listCatchUp(read: Reader, staying: ListLine[] = []): ShoppingEvent[] {
  const list = read.load(shoppingStream).state;
  const wish = { followsPlan: true, today: todayOf(read).date, leftOut: list.leftOut };
  if (!list.followsPlan) return [];
  const needed = plannedLines(read);
  const further = staying.filter(({ name }) => !needed.some((line) => lineKey(line.name) === lineKey(name)));
  return buildList(list, [...needed, ...further], wish);
}

export function listFollows(write: Writer): void {
  write.append(shoppingStream, listCatchUp(write));
}

/** A meal was cooked or dropped, so its lines go. No list is made where there was none. */
export function trimList(write: Writer, stays: (line: ListLine) => boolean = () => false): void {
  const { planned } = write.load(shoppingStream).state;
  if (planned.length > 0) write.append(shoppingStream, listCatchUp(write, planned.filter(stays)));
}

export function shoppingListOf(read: Reader): ListView {
  const { state, revision } = read.load(shoppingStream);
  const { units, allergies } = prefsOf(read);
  const items = viewList(state).map((line) => {
    const { uncounted, more: _more, parts: _parts, entries, ...item } = line;
    const had = listed(
      uncounted.map((amount) => formatAmount(amount, units)),
      5,
    );
    const note = uncounted.length > 0 ? `You have ${had}, which cannot be compared with this amount.` : undefined;
    const [objection] = objections([line, ...entries.map((entry) => entry.line)], { allergies, diet: [], avoid: [] });
    const { text, short, ...said } = lineSaid(line, units);
    const typed = [...new Set(entries.flatMap(({ line, byHand }) => (byHand && line.remark) || []))].join("; ");
    const tail = typed && ` (${typed})`;
    return {
      ...item,
      ...said,
      text: text + tail,
      short: short + tail,
      ...(isLikelyThere(line) && { check: true }),
      note,
      warning: objection && objectionSaid(objection),
    };
  });
  return { items, text: listText(items), revision };
}

export function listSaid({ items }: Pick<ListView, "items">): string {
  const open = items.filter(({ ticked }) => !ticked);
  if (open.length === 0) return items.length === 0 ? "There is nothing to buy." : "Everything is ticked off.";
  return `${counted(open.length, "thing")} to buy: ${listed(
    open.map(({ short }) => short),
    5,
  )}.`;
}
