import type { Portion } from "@potwatch/events";
import {
  addLines,
  addStock,
  allergiesIn,
  type Cooking,
  cartStream,
  needsOf,
  notOnList,
  objectionSaid,
  pantryStream,
  removeLines,
  shoppingStream,
  tickLines,
  viewList,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { reviewSubstitutes } from "../cooking/record.ts";
import { checkRevision, type Writer } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { requireRecipe } from "../recipes/library.ts";
import { foodName, MOST_LINES, needsFrom, needsInput } from "./fields.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { listCatchUp, listOutput, listSaid, rebuildList, shoppingListOf } from "./shopping-list.ts";

const names = z.array(z.string().min(1).max(1000)).max(MOST_LINES).optional();

export const shopListBuild = mutation({
  name: "shop_list_build",
  title: "Build the shopping list",
  description:
    "Works out what the meals need beyond the pantry's stock, merged and in aisle order. It replaces the last list, but keeps lines that were added by hand or ticked off.",
  input: {
    meals: z
      .array(z.strictObject({ recipeId: foodName, servings: z.number().positive().max(1000).optional() }))
      .max(100)
      .optional()
      .describe("The meal plan by default"),
    expectedRevision,
  },
  output: listOutput,
  memo: z.array(z.string()),
  decide(write, input) {
    checkRevision("shopping list", write.load(shoppingStream).revision, input.expectedRevision);
    const prefs = prefsOf(write);
    const { date } = todayOf(write);
    const meals = input.meals?.map(({ recipeId, servings }): Cooking => {
      const recipe = requireRecipe(write, recipeId);
      return { date, title: recipe.title, ingredients: needsOf(recipe, servings ?? prefs.servings ?? recipe.servings) };
    });
    rebuildList(write, meals);
    const found = allergiesIn(meals?.flatMap(({ ingredients }) => ingredients) ?? [], prefs.allergies);
    return [...new Set(found.map(objectionSaid))].slice(0, 3);
  },
  answer(read, _input, warnings) {
    const list = shoppingListOf(read);
    return { ...list, speech: [...warnings, listSaid(list)] };
  },
});

export const shopListGet = query({
  name: "shop_list_get",
  title: "Read the shopping list",
  description:
    "The shopping list as it stands. `stale` means that the meal plan or the pantry has changed since it was built.",
  input: {},
  output: { ...listOutput, stale: z.boolean() },
  answer(read) {
    const [list, stale] = [shoppingListOf(read), listCatchUp(read).length > 0];
    return {
      ...list,
      stale,
      speech: [listSaid(list), stale && "The list is behind the meal plan, so build it again."],
    };
  },
});

export const shopListChange = mutation({
  name: "shop_list_change",
  title: "Add to the shopping list, or tick things off",
  description: "Adds lines by hand, and ticks off, unticks or removes foods by name. Ticking twice is harmless.",
  input: { add: needsInput.optional(), tick: names, untick: names, remove: names, expectedRevision },
  output: listOutput,
  memo: z.array(z.string()),
  decide(write, { add = [], tick = [], untick = [], remove = [], expectedRevision }) {
    if (add.length + tick.length + untick.length + remove.length === 0) throw refused({ why: "noListChange" });
    const { state, revision } = write.load(shoppingStream);
    checkRevision("shopping list", revision, expectedRevision);
    const shorter = write.append(shoppingStream, removeLines(state, remove, "asked"));
    const longer = write.append(shoppingStream, addLines(shorter, needsFrom(add)));
    const ticked = write.append(shoppingStream, tickLines(longer, tick, true));
    write.append(shoppingStream, tickLines(ticked, untick, false));
    return [...notOnList(state, remove), ...notOnList(longer, [...tick, ...untick])].slice(0, 5);
  },
  answer(read, { add = [] }, absent) {
    const list = shoppingListOf(read);
    const warnings = allergiesIn(add, prefsOf(read).allergies);
    const missed = absent.length > 0 && `Not on the list: ${listed(new Set(absent), 5)}.`;
    return { ...list, speech: [missed, ...warnings.map(objectionSaid), listSaid(list)] };
  },
});

interface Bought {
  portions: Portion[];
  /** The lines of the list that they settle. */
  names: string[];
}

function boughtFromList(write: Writer): Bought {
  const ticked = viewList(write.load(shoppingStream).state).filter((item) => item.ticked);
  const portions = ticked.map(({ name, quantity, unit }) =>
    quantity === null
      ? { name, quantity: 1, unit: "pack", expiresAt: null }
      : { name, quantity, unit, expiresAt: null },
  );
  return { portions, names: ticked.map(({ name }) => name) };
}

function boughtFromCart(write: Writer): Bought {
  const cart = write.load(cartStream).state.carts.findLast(({ status }) => status === "confirmed");
  if (!cart) throw refused({ why: "noConfirmedCart" });
  write.append(cartStream, [{ type: "CartBought", cartId: cart.cartId }]);
  const portions = cart.lines.map(({ product, packs }) => {
    return { name: product.food, quantity: packs * product.quantity, unit: product.unit, expiresAt: null };
  });
  return { portions, names: cart.lines.flatMap(({ needs }) => needs.map(({ name }) => name)) };
}

export const shopPutAway = mutation({
  name: "shop_put_away",
  title: "Put the shopping in the pantry",
  description:
    "After shopping, moves what was bought into the pantry and off the list: the ticked lines, or the whole packs of the confirmed cart.",
  input: { from: z.enum(["list", "cart"]).default("list") },
  output: { ...listOutput, stocked: z.int() },
  memo: z.int(),
  async decide(write, { from }) {
    const { portions, names } = from === "list" ? boughtFromList(write) : boughtFromCart(write);
    write.append(pantryStream, addStock(write.load(pantryStream).state, portions));
    write.append(shoppingStream, removeLines(write.load(shoppingStream).state, names, "bought"));
    await reviewSubstitutes(write);
    return portions.length;
  },
  answer(read, _input, stocked) {
    const list = shoppingListOf(read);
    const said =
      stocked > 0
        ? `Put ${counted(stocked, "thing")} in the pantry.`
        : "Nothing is ticked off, so nothing was put away.";
    return { ...list, stocked, speech: [said, listSaid(list)] };
  },
});
