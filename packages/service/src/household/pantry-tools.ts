import { foodKey } from "@potwatch/food";
import {
  addStock,
  countStock,
  hasExpired,
  MOST_ITEMS,
  pantryStream,
  removeStock,
  unitFrom,
  useStock,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { reviewSubstitutes } from "../cooking/record.ts";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { expiresAt, foodName, MOST_LINES, needsFrom, needsInput, quantity, unit } from "./fields.ts";
import { amountsSaid, isStock, type PantryView, pantryAlerts, pantryOf, pantryOutput } from "./pantry-view.ts";
import { todayOf } from "./prefs.ts";

const portion = z.strictObject({ name: foodName, quantity, unit, expiresAt });

function changed(read: Reader, foods: { name: string }[], before?: string): PantryView & { speech: string[] } {
  const pantry = pantryOf(read);
  const keys = new Set(foods.map(({ name }) => foodKey(name)));
  const named = pantry.items.filter(({ name }) => keys.has(foodKey(name)));
  const good = named.filter(({ expired }) => !expired);
  const now = good.length > 0 ? [`You have ${amountsSaid(read, good)}.`] : [];
  return { ...pantry, speech: [before ?? "The pantry is updated.", ...now, ...pantryAlerts(named)] };
}

export const pantryUpsert = mutation({
  name: "pantry_upsert",
  title: "Set what is in the pantry",
  description:
    "Sets how much of each food the household has, in place of the amount before. To add to an amount or take from it, use pantry_change. Returns the whole pantry.",
  destructive: true,
  input: {
    items: z
      .array(
        portion.extend({
          lowAt: quantity.nullish().describe("It is running low at this amount, in the same unit"),
          staple: z.boolean().optional().describe("Always there: never counted or put on the shopping list"),
        }),
      )
      .min(1)
      .max(MOST_ITEMS),
    expectedRevision,
  },
  output: pantryOutput,
  async decide(write, input) {
    const { state, revision } = write.load(pantryStream);
    checkRevision("pantry", revision, input.expectedRevision);
    const counts = input.items.map((item) => ({ ...item, unit: unitFrom(item.unit) }));
    write.append(pantryStream, countStock(state, counts, todayOf(write)));
    await reviewSubstitutes(write);
  },
  answer: (read, { items }) => changed(read, items),
});

export const pantryChange = mutation({
  name: "pantry_change",
  title: "Add to the pantry, use or remove food",
  description:
    "Adds food to what is there, uses some up, or takes foods off the pantry's list. Serving a dinner uses its ingredients by itself. Returns the whole pantry.",
  destructive: true,
  input: {
    add: z.array(portion).max(MOST_LINES).optional(),
    use: needsInput.optional().describe("With no quantity, all of it"),
    remove: z.array(foodName).max(MOST_LINES).optional(),
    removeExpired: z.boolean().optional(),
    expectedRevision,
  },
  output: pantryOutput,
  memo: z.string().optional(),
  async decide(write, { add = [], use = [], remove = [], removeExpired, expectedRevision }) {
    if (add.length + use.length + remove.length === 0 && !removeExpired) throw refused({ why: "noPantryChange" });
    const { state, revision } = write.load(pantryStream);
    checkRevision("pantry", revision, expectedRevision);
    const today = todayOf(write);
    const unwanted = new Set(remove.map(foodKey));
    const goes = (item: { name: string; expiresAt: string | null }): boolean =>
      unwanted.has(foodKey(item.name)) || (removeExpired === true && hasExpired(item.expiresAt, today));
    const cleared = write.append(pantryStream, removeStock(state, goes));
    const portions = add.map((each) => ({ ...each, unit: unitFrom(each.unit), expiresAt: each.expiresAt ?? null }));
    const stocked = write.append(pantryStream, addStock(cleared, portions));
    write.append(pantryStream, useStock(stocked, needsFrom(use), today));
    await reviewSubstitutes(write);
    const removed = state.items.filter(goes).map(({ name }) => name);
    if (removed.length > 0) return `Removed ${listed(new Set(removed), 5)}.`;
    return add.length + use.length === 0 ? "There was nothing like that to remove." : undefined;
  },
  answer: (read, { add = [], use = [] }, removal) => changed(read, [...add, ...use], removal),
});

export const pantryQuery = query({
  name: "pantry_query",
  title: "Look in the pantry",
  description:
    "Lists the food in the pantry, with what expires soon or is running low. An item marked `expired` is not stock. A null unit counts pieces.",
  input: { q: z.string().trim().max(200).optional().describe("A food, or part of its name") },
  output: pantryOutput,
  answer(read, { q }) {
    const pantry = pantryOf(read, q);
    const stock = pantry.items.filter(isStock);
    const none = q ? `There is no ${q} in the pantry.` : "The pantry is empty.";
    const some =
      q || stock.length <= 5
        ? `You have ${amountsSaid(read, stock)}.`
        : `The pantry holds ${counted(stock.length, "item")}.`;
    return { ...pantry, speech: [stock.length === 0 ? none : some, ...pantryAlerts(pantry.items)] };
  },
});
