import {
  addLines,
  allergiesIn,
  type Cooking,
  type ListItem,
  mealsStream,
  mealsToCook,
  type Need,
  needsMeant,
  needsOf,
  notOnList,
  objectionSaid,
  removeLines,
  restoreLines,
  shoppingStream,
  tickLines,
  toBuyFor,
  viewRemoved,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { requireRecipe } from "../recipes/library.ts";
import { foodName, MOST_LINES, needsFrom, needsInput } from "./fields.ts";
import { lineSaid } from "./line-words.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { larderFor, listCatchUp, listOutput, listSaid, rebuildList, shoppingListOf } from "./shopping-list.ts";

const names = z.array(z.string().min(1).max(1000)).max(MOST_LINES).optional();

const added = z
  .array(needsInput.element.extend({ note: foodName.optional().describe("Such as a brand") }))
  .max(MOST_LINES);

const dish = z.strictObject({ recipeId: foodName, servings: z.number().positive().max(1000).optional() });

function lackedBy(read: Reader, asked: z.infer<typeof dish> | undefined): Need[] {
  if (!asked) return [];
  const recipe = requireRecipe(read, asked.recipeId);
  const servings = asked.servings ?? prefsOf(read).servings ?? recipe.servings;
  return toBuyFor(recipe, servings, larderFor(read), todayOf(read).date);
}

const removedFrom = (read: Reader): ListItem[] => viewRemoved(read.load(shoppingStream).state, todayOf(read).date);

export const shopListBuild = mutation({
  name: "shop_list_build",
  title: "Build the shopping list",
  description:
    "Works out what the meals need beyond the pantry's stock, merged and in aisle order. It replaces the last list, but keeps lines that were added by hand or ticked off. What was removed stays off, unless `meals` are given.",
  input: {
    meals: z.array(dish).max(100).optional().describe("The meal plan by default"),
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
    const off = removedFrom(read).flatMap(({ name, meals }) => (meals.length > 0 ? name : []));
    const leftOff = off.length > 0 && `Left off, as you asked: ${listed(new Set(off), 5)}.`;
    return { ...list, speech: [...warnings, listSaid(list), leftOff] };
  },
});

export const shopListGet = query({
  name: "shop_list_get",
  title: "Read the shopping list",
  description:
    "The shopping list as it stands. `stale` means that the meal plan or the pantry has changed since it was built.",
  input: {},
  output: {
    ...listOutput,
    stale: z.boolean(),
    removed: z.array(z.object({ lineId: z.string(), text: z.string() })).describe("What `restore` can bring back"),
  },
  answer(read) {
    const [list, stale] = [shoppingListOf(read), listCatchUp(read).length > 0];
    const { units } = prefsOf(read);
    return {
      ...list,
      stale,
      removed: removedFrom(read).map((item) => ({ lineId: item.lineId, text: lineSaid(item, units).text })),
      speech: [listSaid(list), stale && "The list is behind the meal plan, so build it again."],
    };
  },
});

export const shopListChange = mutation({
  name: "shop_list_change",
  title: "Add to the shopping list, or tick things off",
  description:
    "Adds lines by hand, and ticks off, unticks, removes or restores lines. A name means every line of that food; a `lineId` or the line's words mean one. Ticking twice is harmless.",
  input: {
    add: added.optional(),
    addRecipe: dish.optional().describe("Adds what it needs beyond the pantry's stock"),
    tick: names,
    untick: names,
    remove: names,
    restore: names,
    expectedRevision,
  },
  output: listOutput,
  memo: z.array(z.string()),
  decide(write, { add = [], addRecipe, tick = [], untick = [], remove = [], restore = [], expectedRevision }) {
    if (!addRecipe && [add, tick, untick, remove, restore].flat().length === 0) throw refused({ why: "noListChange" });
    const { state, revision } = write.load(shoppingStream);
    checkRevision("shopping list", revision, expectedRevision);
    const today = todayOf(write).date;
    const days = mealsToCook(write.load(mealsStream).state, today).map(({ date }) => date);
    const needs = needsFrom(add)
      .map((need, at) => ({ ...need, remark: add[at]?.note }))
      .flatMap(needsMeant);
    const restored = write.append(shoppingStream, restoreLines(state, restore, today));
    const shorter = write.append(shoppingStream, removeLines(restored, remove, today, days));
    const longer = write.append(shoppingStream, addLines(shorter, [...needs, ...lackedBy(write, addRecipe)]));
    const ticked = write.append(shoppingStream, tickLines(longer, tick, true));
    write.append(shoppingStream, tickLines(ticked, untick, false));
    return [...notOnList(restored, [...restore, ...remove]), ...notOnList(longer, [...tick, ...untick])].slice(0, 5);
  },
  answer(read, { add = [], addRecipe }, absent) {
    const list = shoppingListOf(read);
    const lacked = lackedBy(read, addRecipe);
    const warnings = allergiesIn([...add, ...lacked], prefsOf(read).allergies);
    const dishSaid =
      addRecipe &&
      (lacked.length > 0
        ? `Added ${counted(lacked.length, "thing")} that the pantry lacks.`
        : "The pantry has all that it needs.");
    const missed = absent.length > 0 && `Not on the list: ${listed(new Set(absent), 5)}.`;
    return { ...list, speech: [dishSaid, missed, ...warnings.map(objectionSaid), listSaid(list)] };
  },
});
