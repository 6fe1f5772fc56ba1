import { type Meal, Refused, SLOTS } from "@potwatch/events";
import {
  addDays,
  addDishes,
  type Choice,
  chooseMeal,
  copyMeal,
  detailMeal,
  mealsStream,
  moveMeal,
  pinMeal,
  planLeftovers,
  removeMeal,
  repeatWeek,
  swapMeal,
  type Table,
  withoutCooking,
} from "@potwatch/household";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { mealOfMenu } from "../cooking/meals.ts";
import { checkRevision, type Reader, streamName, type Writer } from "../kernel/context.ts";
import { inSlices } from "../kernel/in-slices.ts";
import { expectedRevision, mutation, type Parsed } from "../kernel/operation.ts";
import { requireRecipe } from "../recipes/library.ts";
import { clockTime, words } from "./fields.ts";
import { offerFor, settingOf } from "./meal-planning.ts";
import { setMeals, tableOf } from "./meal-table.ts";
import { type AnyMealView, allMeals, mealPlanOf, mealsSaid, planOutput } from "./meal-view.ts";
import { shoppingListOf } from "./shopping-list.ts";

const id = z.string().min(1).max(200);
const slot = z.enum(SLOTS).optional();

export const placeInput = { date: z.iso.date(), meal: slot.describe("Dinner by default") };

const input = {
  ...placeInput,
  action: z.enum([
    "swap",
    "pin",
    "unpin",
    "remove",
    "add",
    "set",
    "leftovers",
    "out",
    "note",
    "move",
    "copy",
    "repeat_week",
  ]),
  recipeId: id.optional(),
  menuId: id.optional(),
  servings: z.int().min(1).max(100).optional(),
  time: clockTime.nullish(),
  note: words(200).nullish(),
  from: z.iso.date().optional().describe("Of the leftovers"),
  fromMeal: slot,
  to: z.iso.date().optional(),
  toMeal: slot,
  replace: z.boolean().optional().describe("On the person's word, once asked about a meal in the way"),
  expectedRevision,
};

type Change = Parsed<typeof input>;

const TAKES_A_MENU = ["swap", "pin", "add"];
const TAKES_A_RECIPE = [...TAKES_A_MENU, "remove"];

const lacks = ({ action }: Change, fields: string, inWords: string): Error =>
  new Refused({ why: "mealChangeLacks", action, fields, inWords });

function choiceIn(read: Reader, { recipeId, menuId }: Change): Choice | undefined {
  const recipe = recipeId === undefined ? undefined : requireRecipe(read, recipeId);
  const single = recipe ? [{ recipeId: recipe.id, title: recipe.title }] : [];
  if (menuId === undefined) return recipe && { dishes: single, servings: Math.ceil(recipe.servings) };
  const menu = mealOfMenu(read, menuId, undefined);
  const isMain = ({ serveOffsetSeconds }: { serveOffsetSeconds?: number }): number => (serveOffsetSeconds ? 0 : 1);
  const dishes = menu.dishes
    .toSorted((a, b) => isMain(b) - isMain(a))
    .map(({ recipe, id = recipe.id, recipeId = id }) => ({
      recipeId,
      title: recipe.title,
      menu: { id: menuId, dish: id },
    }));
  return { dishes: [...dishes, ...single], servings: menu.servings };
}

/** Where the meal stands afterwards. */
function targetOf({
  action,
  date,
  meal,
  to,
  toMeal,
  replace,
}: Change): Pick<Meal, "date" | "slot"> & { replace?: boolean } {
  const isMoved = action === "move" || action === "copy";
  return isMoved ? { date: to ?? date, slot: toMeal ?? meal, replace } : { date, slot: meal, replace };
}

async function changed(write: Writer, table: Table, change: Change): Promise<Meal[]> {
  const { action, date, meal, from, fromMeal, note } = change;
  const [place, target] = [{ date, slot: meal }, targetOf(change)];
  switch (action) {
    case "swap":
    case "pin":
    case "add": {
      const choice = choiceIn(write, change);
      if (choice) return (action === "add" ? addDishes : chooseMeal)(table, target, choice);
      if (action === "add") throw lacks(change, "recipeId or menuId", "a dish");
      if (action === "pin") return pinMeal(table, place, true);
      const offer = await inSlices(offerFor(write, meal ?? "dinner"), write.conflicts);
      const setting = settingOf(write, offer.mains, write.load(mealsStream).state, table.book);
      return inSlices(swapMeal(table, target, offer, setting), write.conflicts);
    }
    case "unpin":
      return pinMeal(table, place, false);
    case "remove":
      return removeMeal(table, place, change.recipeId);
    case "leftovers":
      return planLeftovers(table, target, from || fromMeal ? { date: from ?? date, slot: fromMeal } : undefined);
    case "out":
      return withoutCooking(table, target, "out", "Eating out");
    case "note":
      if (!note) throw lacks(change, "note", "the note");
      return withoutCooking(table, target, "note", note);
    case "move":
    case "copy":
      if (!change.to && !change.toMeal) throw lacks(change, "to or toMeal", "the day to put it on");
      return (action === "move" ? moveMeal : copyMeal)(table, place, target);
    default:
      if (!hasDetails(change)) throw lacks(change, "servings, time or note", "something to change");
      return table.meals;
  }
}

const hasDetails = ({ servings, time, note }: Change): boolean =>
  [servings, time, note].some((each) => each !== undefined);

function weekSaid(meals: AnyMealView[], { date, to = addDays(date, 7) }: Change, skipped: string[]): string[] {
  const count = meals.filter((meal) => meal.date >= to && meal.date < addDays(to, 7)).length;
  const left = `Not repeated, as the day is past or taken or it cannot be cooked: ${listed(skipped, 4)}.`;
  return [`That week now has ${counted(count, "meal")}.`, ...(skipped.length > 0 ? [left] : [])];
}

function stateSaid({ action }: Change, meal: AnyMealView): string {
  if (action === "pin" || action === "unpin") return `It is ${meal.pinned ? "pinned" : "not pinned"}.`;
  if (action === "swap") return meal.why;
  if (action === "leftovers" && meal.leftoversOf) return `It takes ${counted(meal.servings, "serving")} of that meal.`;
  return action === "set" && meal.kind === "cooking" ? `It is cooked for ${meal.servings}.` : "";
}

/** A change to one day is not held up by a change to another. */
function checkSeen(write: Writer, seen: number | undefined, dates: (string | undefined)[]): void {
  const { state, revision } = write.load(mealsStream);
  if (seen === undefined || seen === revision) return;
  const then = write.loadAt(mealsStream, streamName(mealsStream, write.household), Math.min(seen, revision)).state;
  const days = ({ meals }: typeof state): string => JSON.stringify(meals.filter(({ date }) => dates.includes(date)));
  if (seen > revision || days(then) !== days(state)) checkRevision("meal plan", revision, seen);
}

export const mealChange = mutation({
  name: "meal_change",
  title: "Change a meal of the plan",
  description:
    "Changes one meal, and the shopping list follows. swap: for the next best, or for recipeId or menuId. add: a further dish. remove: the meal, or one dish. set: its servings, time or note, which other actions take too. leftovers: of an earlier meal, which is then cooked larger. out, note: nothing is cooked. move, copy: to another day or meal; a move onto a meal exchanges the two. repeat_week: copies the 7 days from date to the next week, or to `to`. What is changed by hand is pinned, so that new plans keep it. Pass on any `warnings` of the meal.",
  destructive: true,
  input: {
    ...input,
    seenRevision: z.int().min(0).optional().describe("Refuse only if the days named have changed since"),
  },
  output: planOutput,
  memo: z.array(z.string()).nullish(),
  async decide(write, change) {
    const { action, date, recipeId, menuId, replace = false } = change;
    checkRevision("meal plan", write.load(mealsStream).revision, change.expectedRevision);
    checkSeen(write, change.seenRevision, [date, change.from, change.to]);
    if (
      (recipeId !== undefined && !TAKES_A_RECIPE.includes(action)) ||
      (menuId !== undefined && !TAKES_A_MENU.includes(action))
    ) {
      throw refused({ why: "takesNoRecipe", action });
    }
    const table = tableOf(write);
    if (action === "repeat_week") {
      const { meals, skipped } = await inSlices(
        repeatWeek(table, date, change.to ?? addDays(date, 7), replace),
        write.conflicts,
      );
      setMeals(write, table, meals);
      return skipped.map(({ title }) => title);
    }
    const meals = await changed(write, table, change);
    setMeals(write, table, hasDetails(change) ? detailMeal({ ...table, meals }, targetOf(change), change) : meals);
    return undefined;
  },
  answer(read, change, skipped) {
    const plan = mealPlanOf(read);
    const all = allMeals(plan);
    const toBuy = shoppingListOf(read).items.filter(({ ticked }) => !ticked).length;
    const list = toBuy > 0 && `The shopping list has ${counted(toBuy, "thing")} to buy.`;
    if (skipped) return { ...plan, speech: [...weekSaid(all, change, skipped), list] };
    const { date, slot = "dinner" } = targetOf(change);
    const meal = all.find((each) => each.date === date && each.meal === slot);
    const doubts = all.filter((each) => each !== meal && each.kind === "leftovers" && each.warnings.length > 0);
    const elsewhere = doubts.flatMap((each) => [...mealsSaid(read, [each]), ...each.warnings].join(" "));
    if (!meal)
      return { ...plan, speech: [`That day has no ${slot === "dinner" ? "meal" : slot} planned.`, ...elsewhere, list] };
    const said = [...mealsSaid(read, [meal]), ...meal.warnings, ...elsewhere, stateSaid(change, meal), list];
    return { ...plan, speech: said };
  },
});
