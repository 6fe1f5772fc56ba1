import { foodKey, splitItems } from "@potwatch/food";
import {
  addStock,
  countStock,
  foodsChanged,
  hasExpired,
  MOST_ITEMS,
  needsMeant,
  type Pantry,
  pantryStream,
  removeStock,
  restoreStock,
  shoppingStream,
  unitFrom,
  useStock,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { reviewSubstitutes } from "../cooking/record.ts";
import { checkRevision, type Reader, streamName, type Writer } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { expiresAt, foodName, MOST_LINES, needsFrom, needsInput, quantity, unit } from "./fields.ts";
import { amountsSaid, isStock, type PantryView, pantryAlerts, pantryOf, pantryOutput } from "./pantry-view.ts";
import { todayOf } from "./prefs.ts";

const portion = z.strictObject({ name: foodName, quantity, unit, expiresAt });

const seenRevision = z.int().min(0).optional().describe("Refuse only if one of these foods has changed since");
const span = z.strictObject({ from: z.int().min(0), to: z.int().min(0) });

const pantryAt = (read: Reader, revision: number): Pantry =>
  read.loadAt(pantryStream, streamName(pantryStream, read.household), revision).state;

/** A change to one food is not held up by a change to another. */
function checkSeen(read: Reader, seen: number | undefined, keys: Iterable<string>): void {
  const { state, revision } = read.load(pantryStream);
  if (seen === undefined || seen === revision) return;
  const since = foodsChanged(pantryAt(read, Math.min(seen, revision)), state);
  if (seen > revision || [...keys].some((key) => since.has(key))) checkRevision("pantry", revision, seen);
}

const keysOf = (foods: { name: string }[]): string[] => foods.map(({ name }) => foodKey(name));

/** Each food once, however its lots are spelled. */
const namesSaid = (foods: { name: string }[]): string =>
  listed(new Map(foods.map(({ name }) => [foodKey(name), name])).values(), 5);

function changed(read: Reader, foods: { name: string }[], before?: string): PantryView & { speech: string[] } {
  const pantry = pantryOf(read);
  const keys = new Set(keysOf(foods));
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
    seenRevision,
  },
  output: pantryOutput,
  async decide(write, input) {
    const { state, revision } = write.load(pantryStream);
    checkRevision("pantry", revision, input.expectedRevision);
    checkSeen(write, input.seenRevision, keysOf(input.items));
    const counts = input.items.map((item) => ({ ...item, unit: unitFrom(item.unit) }));
    write.append(pantryStream, countStock(state, counts, todayOf(write)));
    await reviewSubstitutes(write);
  },
  answer: (read, { items }) => changed(read, items),
});

/** Returns the sentence that says so. */
function takeBack(write: Writer, { from, to }: z.infer<typeof span>): string {
  const { state, revision } = write.load(pantryStream);
  if (to > revision) checkRevision("pantry", revision, to);
  const [before, after] = [pantryAt(write, from), pantryAt(write, to)];
  const keys = foodsChanged(before, after);
  checkSeen(write, to, keys);
  write.append(pantryStream, restoreStock(state, before, keys));
  const foods = [...before.items, ...after.items].filter(({ name }) => keys.has(foodKey(name)));
  return foods.length > 0 ? `Took back the change to ${namesSaid(foods)}.` : "There was nothing to take back.";
}

const looselyAdded = portion.partial({ quantity: true });
type Added = z.infer<typeof looselyAdded>;

function portionsMeant(given: Added[] = []): Added[] {
  return given.flatMap((each) =>
    needsMeant({ name: each.name, quantity: each.quantity ?? null, unit: each.unit ?? null }).map(
      ({ name, quantity, unit }) => ({ ...each, name, quantity: quantity ?? undefined, unit }),
    ),
  );
}

export const pantryChange = mutation({
  name: "pantry_change",
  title: "Add to the pantry, use or remove food",
  description:
    "Adds food to what is there, uses some up, or takes foods off the pantry's list. Serving a dinner uses its ingredients by itself. Returns the whole pantry.",
  destructive: true,
  input: {
    add: z.array(looselyAdded).max(MOST_LINES).optional(),
    use: needsInput.optional().describe("With no quantity, all of it"),
    remove: z.array(foodName).max(MOST_LINES).optional(),
    removeLots: z
      .array(portion.omit({ quantity: true }))
      .max(MOST_LINES)
      .optional()
      .describe("Only what has this date and unit, of a food that has several"),
    removeExpired: z.boolean().optional(),
    undo: span
      .refine(({ from, to }) => from <= to, "give it as a result gave it")
      .optional()
      .describe("Takes back the change whose result gave this"),
    expectedRevision,
    seenRevision,
  },
  output: { ...pantryOutput, undo: span.optional() },
  memo: z.union([z.string().optional(), z.object({ said: z.string().optional(), undo: span.optional() })]),
  async decide(write, input) {
    const { use = [], remove = [], removeLots = [], removeExpired, undo } = input;
    const add = portionsMeant(input.add);
    if (add.length + use.length + remove.length + removeLots.length === 0 && !removeExpired && !undo) {
      throw refused({ why: "noPantryChange" });
    }
    const { revision: from } = write.load(pantryStream);
    checkRevision("pantry", from, input.expectedRevision);
    const takenBack = undo && takeBack(write, undo);
    const { state } = write.load(pantryStream);
    const today = todayOf(write);
    const lotOf = (lot: (typeof removeLots)[number]): string =>
      JSON.stringify([foodKey(lot.name), unitFrom(lot.unit), lot.expiresAt ?? null]);
    const [foods, lots] = [new Set(remove.map(foodKey)), new Set(removeLots.map(lotOf))];
    const goes = (item: Pantry["items"][number]): boolean =>
      foods.has(foodKey(item.name)) ||
      lots.has(lotOf(item)) ||
      (removeExpired === true && hasExpired(item.expiresAt, today));
    const removed = state.items.filter(goes);
    checkSeen(write, input.seenRevision, keysOf([...removed, ...removeLots, ...use]));
    const cleared = write.append(pantryStream, removeStock(state, goes));
    const portions = add.map(({ name, quantity, unit, expiresAt = null }) => ({
      name,
      quantity: quantity ?? 1,
      unit: unitFrom(quantity === undefined ? (unit ?? "pack") : unit),
      expiresAt,
    }));
    const stocked = write.append(pantryStream, addStock(cleared, portions));
    write.append(pantryStream, useStock(stocked, needsFrom(use), today, write.load(shoppingStream).state.same));
    await reviewSubstitutes(write);
    const { revision: to } = write.load(pantryStream);
    if (to === from) {
      return (
        takenBack ??
        (add.length + use.length === 0 ? "There was nothing like that to remove." : "That changes nothing.")
      );
    }
    const guessed = add.filter(({ quantity, unit }) => quantity === undefined && !unit).map(({ name }) => name);
    const said = [
      takenBack,
      removed.length > 0 && `Removed ${removeLots.length > 0 ? amountsSaid(write, removed) : namesSaid(removed)}.`,
      guessed.length > 0 && `With no amount given, one pack is counted of ${listed(guessed, 5)}.`,
    ];
    return { said: said.filter(Boolean).join(" ") || undefined, undo: { from, to } };
  },
  answer(read, { add, use = [], removeLots = [] }, memo) {
    const { said, undo } = typeof memo === "object" ? memo : { said: memo, undo: undefined };
    return { ...changed(read, [...portionsMeant(add), ...use, ...removeLots], said), undo };
  },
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
    const absent = splitItems(q ?? "").filter((food) => !pantryOf(read, food).items.some(isStock));
    const none = q ? `There is no ${absent.join(" or ") || q} in the pantry.` : "The pantry is empty.";
    const some =
      q || stock.length <= 5
        ? `You have ${amountsSaid(read, stock)}.`
        : `The pantry holds ${counted(stock.length, "item")}.`;
    return {
      ...pantry,
      speech: [
        stock.length > 0 && some,
        (stock.length === 0 || absent.length > 0) && none,
        ...pantryAlerts(pantry.items),
      ],
    };
  },
});
