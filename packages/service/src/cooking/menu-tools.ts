import { titleOf } from "@potwatch/cooking";
import { menus as builtInMenus } from "@potwatch/fixtures";
import { slug } from "@potwatch/recipes";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { words } from "../household/fields.ts";
import type { Reader } from "../kernel/context.ts";
import { mutation, query } from "../kernel/operation.ts";
import { builtInRecipe } from "../recipes/library.ts";
import * as field from "./fields.ts";
import { loadSession, meantSession } from "./find-session.ts";
import { loadMenu, menuStream, storedMealOf } from "./meals.ts";
import { sessionId } from "./session-tool.ts";
import { menuKind, type SavedMenu, savedMenus } from "./streams.ts";

const MOST_MENUS = 500;

export const menuSave = mutation({
  name: "menu_save",
  title: "Save a menu",
  description:
    "Saves a session's dishes, courses and kitchen, for cook_plan's menuId. A menu with the same title is replaced.",
  destructive: true,
  input: { title: words(200).optional(), sessionId },
  output: { menuId: z.string(), title: z.string() },
  memo: z.object({ menuId: z.string(), title: z.string() }),
  decide(write, input) {
    const session = loadSession(write, meantSession(write, input));
    const title = input.title ?? titleOf(session);
    const id = freeId(write, title);
    const menu: SavedMenu = { type: "MenuSaved", id, title, ...storedMealOf(session) };
    const held = loadMenu(write, id);
    if (!held && write.rows(savedMenus).length >= MOST_MENUS) throw refused({ why: "tooManyMenus", most: MOST_MENUS });
    const content = (each: SavedMenu): string =>
      JSON.stringify([each.title, each.servings, each.kitchen, each.dishes, each.links]);
    if (!held || content(held) !== content(menu)) write.append(menuKind, [menu], menuStream(write, id));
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
    const titles = menus.map(({ title }) => title);
    return { menus, speech: `There are ${counted(menus.length, "menu")}: ${listed(titles, 5)}.` };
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
    const { state, revision } = write.load(menuKind, menuStream(write, menuId));
    if (revision === 0) throw refused({ why: "noSavedMenu", id: menuId });
    if (state) write.append(menuKind, [{ type: "MenuRemoved" }], menuStream(write, menuId));
  },
  answer: (_read, { menuId }) => ({ menuId, speech: "The menu is removed." }),
});
