import { type DishOrder, paceToPlanWith, planSession, secondsNeeded, wholeSecond } from "@potwatch/cooking";
import { type Meal, Refused } from "@potwatch/events";
import {
  type Cookbook,
  changesTo,
  type DishName,
  dishesOf,
  mealsStream,
  type Table,
  withRevised,
} from "@potwatch/household";
import type { Recipe } from "@potwatch/recipes";
import { MenuError } from "@potwatch/scheduler";
import { findMenu, linksAmong, type Meal as Orders } from "../cooking/meals.ts";
import { orderOf } from "../cooking/orders.ts";
import { learntBy } from "../cooking/pace.ts";
import { householdKitchen } from "../cooking/plan-tools.ts";
import type { Reader, Writer } from "../kernel/context.ts";
import { findRecipe } from "../recipes/library.ts";
import { idsUsedBy } from "../recipes/whole.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { listFollows } from "./shopping-list.ts";

function inMenu(read: Reader, { menu }: DishName, servings: number): DishOrder | undefined {
  return menu && findMenu(read, menu.id, servings)?.dishes.find(({ id }) => id === menu.dish);
}

/** A menu's dishes keep their courses, weights and links. Once the menu is gone they are plain recipes. */
export function ordersFor(
  read: Reader,
  names: DishName[],
  servings: number,
  unsaved: Recipe[] = [],
): Orders | undefined {
  const dishes = names.flatMap((name) => {
    const recipe = unsaved.find(({ id }) => id === name.recipeId) ?? findRecipe(read, name.recipeId);
    return inMenu(read, name, servings) ?? (recipe ? orderOf(recipe, servings) : []);
  });
  if (dishes.length < names.length) return undefined;
  const menuIds = new Set(names.flatMap(({ menu }) => menu?.id ?? []));
  const menus = [...menuIds].flatMap((id) => findMenu(read, id, servings) ?? []);
  const named = dishes.map(({ id, recipe }) => ({ id: id ?? recipe.id, recipe }));
  const links = linksAmong(
    named,
    menus.flatMap((menu) => menu.links),
  );
  return { servings, dishes, links, kitchen: menus[0]?.kitchen };
}

/** For one request: it remembers the schedules that it has searched for. */
export function cookbookOf(read: Reader, unsaved: Recipe[] = []): Cookbook {
  const timed = new Map<string, number | undefined>();
  let pace: ReturnType<typeof paceToPlanWith> | undefined;

  function minutesFor(names: DishName[], servings: number): number | undefined {
    const orders = ordersFor(read, names, servings, unsaved);
    if (!orders) return undefined;
    pace ??= paceToPlanWith(learntBy(read));
    const now = wholeSecond(read.now);
    const request = { ...orders, kitchen: orders.kitchen ?? householdKitchen(read), pace, timeZone: "UTC" };
    try {
      return Math.max(1, Math.round(secondsNeeded(planSession(request, now), now) / 60));
    } catch (error) {
      if (error instanceof Refused || error instanceof MenuError) return undefined;
      throw error;
    }
  }

  return {
    find(name, servings) {
      const [recipe, order] = [findRecipe(read, name.recipeId), inMenu(read, name, servings)];
      if (!order) return recipe && { recipe, servings };
      // A saved menu has its own copy of each recipe, with only what the stove needs.
      const copy = { instructions: [], totalSeconds: null, ...recipe, ...order.recipe } as Recipe;
      return { recipe: copy, servings: order.servings };
    },
    minutes(names, servings) {
      const key = JSON.stringify([servings, names.map(({ recipeId, menu }) => [recipeId, menu])]);
      if (!timed.has(key)) timed.set(key, minutesFor(names, servings));
      return timed.get(key);
    },
  };
}

export function tableOf(read: Reader): Table {
  return {
    meals: read.load(mealsStream).state.meals,
    today: todayOf(read),
    prefs: prefsOf(read),
    book: cookbookOf(read),
  };
}

/** Makes these the plan's meals. The shopping list follows. */
export function setMeals(write: Writer, table: Table, meals: Meal[]): void {
  const events = changesTo(table, meals);
  write.append(mealsStream, events);
  if (events.length > 0) listFollows(write);
}

function reviseMeals(write: Writer, recipeId: string): void {
  const table = tableOf(write);
  setMeals(write, table, withRevised(table, recipeId));
}

export function planFollowsRecipe(write: Writer, recipeId: string): void {
  reviseMeals(write, recipeId);
  planFollowsLinks(write, new Set([recipeId]));
}

/** A planned pizza follows its dough, when that changes, goes or arrives. */
export function planFollowsLinks(write: Writer, changed: Set<string>): void {
  if (changed.size === 0) return;
  const planned = write.load(mealsStream).state.meals.flatMap(dishesOf);
  for (const id of new Set(planned.map(({ recipeId }) => recipeId))) {
    if (idsUsedBy(write, id).some((used) => changed.has(used))) reviseMeals(write, id);
  }
}
