import { counted, type DishOrder, dishesOn, listed, titleOf } from "@potwatch/cooking";
import { type DishLink, Refusal, type StoredKitchen } from "@potwatch/events";
import { menus as builtInMenus } from "@potwatch/fixtures";
import { slug } from "@potwatch/recipes";
import { z } from "zod";
import { words } from "../household/fields.ts";
import { type Reader, streamName } from "../kernel/context.ts";
import { mutation, query } from "../kernel/operation.ts";
import { builtInRecipe } from "../recipes/library.ts";
import * as field from "./fields.ts";
import { loadSession, meantSession } from "./find-session.ts";
import { orderFor } from "./orders.ts";
import { sessionId } from "./session-tool.ts";
import { menuKind, type SavedMenu, savedMenus } from "./streams.ts";

const MOST_MENUS = 500;

const streamOf = (read: Reader, menuId: string): string => streamName(menuKind, read.household, menuId);
const loadMenu = (read: Reader, menuId: string): SavedMenu | null => read.load(menuKind, streamOf(read, menuId)).state;

export interface Meal {
  servings: number;
  dishes: DishOrder[];
  links: DishLink[];
  kitchen?: StoredKitchen;
}

/** A saved or built-in menu, for as many as it was made for unless `servings` says otherwise. */
export function mealOf(read: Reader, menuId: string, servings: number | undefined): Meal {
  const meal = savedMeal(read, menuId) ?? builtInMeal(read, menuId);
  if (!meal) throw new Refusal("NOT_FOUND", `There is no menu with the id "${menuId}". Call menu_list to see them.`);
  const factor = (servings ?? meal.servings) / meal.servings;
  const dishes = meal.dishes.map((dish) => ({
    ...dish,
    servings: Math.max(1, Math.round(dish.servings * factor)),
    weightGrams:
      dish.weightGrams &&
      (factor === 1 ? dish.weightGrams : Math.max(50, Math.round((dish.weightGrams * factor) / 50) * 50)),
  }));
  return { ...meal, servings: servings ?? meal.servings, dishes };
}

function savedMeal(read: Reader, menuId: string): Meal | undefined {
  const menu = loadMenu(read, menuId);
  return menu
    ? { ...menu, dishes: menu.dishes.map((dish) => ({ ...dish, recipe: { ...dish.recipe, id: dish.id } })) }
    : undefined;
}

function builtInMeal(read: Reader, menuId: string): Meal | undefined {
  const menu = builtInMenus.find(({ id }) => id === menuId);
  if (!menu) return undefined;
  const dishes = menu.dishes.map((dish) => orderFor(read, dish, menu.servings));
  // The household may have its own version of a recipe, with other steps.
  const has = (name: string): boolean =>
    dishes.some(({ recipe }) => recipe.steps.some(({ id }) => `${recipe.id}/${id}` === name));
  return { servings: menu.servings, dishes, links: menu.links.filter(({ step, after }) => has(step) && has(after)) };
}

export const menuSave = mutation({
  name: "menu_save",
  title: "Save a menu",
  description:
    "Saves a session's dishes, courses and kitchen, for cook_plan's menuId. A menu with the same title is replaced.",
  destructive: true,
  input: { title: words(200).optional(), sessionId },
  output: { menuId: z.string(), title: z.string() },
  decide(write, input) {
    const session = loadSession(write, meantSession(write, input));
    const title = input.title ?? titleOf(session);
    const id = freeId(write, title);
    const dishes = dishesOn(session).map(({ id, recipeId, recipe, servings, weightGrams, serveOffsetSeconds }) => {
      return { id, recipeId, recipe, servings, weightGrams, serveOffsetSeconds };
    });
    const has = (name: string): boolean =>
      dishes.some((dish) => dish.recipe.steps.some((step) => `${dish.id}/${step.id}` === name));
    const links = session.links.filter(({ step, after }) => has(step) && has(after));
    const menu: SavedMenu = {
      type: "MenuSaved",
      id,
      title,
      servings: session.servings,
      kitchen: session.kitchen,
      dishes,
      links,
    };
    const held = loadMenu(write, id);
    if (!held && write.rows(savedMenus).length >= MOST_MENUS) {
      throw new Refusal(
        "INVALID_INPUT",
        `There are already ${MOST_MENUS} saved menus, which is the most. Remove one first.`,
      );
    }
    const content = (each: SavedMenu): string =>
      JSON.stringify([each.title, each.servings, each.kitchen, each.dishes, each.links]);
    if (!held || content(held) !== content(menu)) write.append(menuKind, [menu], streamOf(write, id));
    return { menuId: id, title };
  },
  answer: (_read, _input, saved) => ({ ...saved, speech: `Saved the menu ${saved.title}.` }),
});

function freeId(read: Reader, title: string): string {
  for (let number = 1; ; number++) {
    const id = number === 1 ? slug(title) : `${slug(title)}-${number}`;
    const held = loadMenu(read, id);
    if (held ? held.title.toLowerCase() === title.toLowerCase() : builtInMenus.every((menu) => menu.id !== id))
      return id;
  }
}

const menuSchema = z.object({
  menuId: z.string(),
  title: z.string(),
  description: z.string().optional(),
  servings: z.number(),
  dishes: z.array(z.string()),
  builtIn: z.boolean(),
});

export const menuList = query({
  name: "menu_list",
  title: "List menus",
  description: "Lists the saved and built-in menus of several dishes, for cook_plan's menuId.",
  input: {},
  output: { menus: z.array(menuSchema) },
  answer(read) {
    const own = read.rows(savedMenus).map(({ value: { id, ...menu } }) => ({ menuId: id, ...menu, builtIn: false }));
    const builtIn = builtInMenus.map(({ id, title, description, servings, dishes }) => {
      const titles = dishes.map(({ recipeId }) => builtInRecipe(recipeId)?.title ?? recipeId);
      return { menuId: id, title, description, servings, dishes: titles, builtIn: true };
    });
    const menus = [...own, ...builtIn];
    return {
      menus,
      speech: `There are ${counted(menus.length, "menu")}: ${listed(
        menus.map(({ title }) => title),
        5,
      )}.`,
    };
  },
});

export const menuRemove = mutation({
  name: "menu_remove",
  title: "Remove a menu",
  description: "Removes a saved menu. Its recipes and sessions stay.",
  destructive: true,
  input: { menuId: field.id },
  output: { menuId: z.string() },
  decide(write, { menuId }) {
    const { state, revision } = write.load(menuKind, streamOf(write, menuId));
    if (revision === 0)
      throw new Refusal(
        "NOT_FOUND",
        `No saved menu has the id "${menuId}". Call menu_list; built-in menus cannot be removed.`,
      );
    if (state) write.append(menuKind, [{ type: "MenuRemoved" }], streamOf(write, menuId));
  },
  answer: (_read, { menuId }) => ({ menuId, speech: "The menu is removed." }),
});
