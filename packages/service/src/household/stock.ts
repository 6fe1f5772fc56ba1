import type { PantryItem } from "@potwatch/events";
import {
  inStock,
  markCooked,
  mealsStream,
  type Need,
  pantryStream,
  reopenMeals,
  returnDinner,
  shoppingStream,
  takeDinner,
} from "@potwatch/household";
import type { Reader, Writer } from "../kernel/context.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { listFollows, trimList } from "./shopping-list.ts";

/** What has not expired or run out. A food with several use-by dates appears once for each. */
export function stockOf(read: Reader): Pick<PantryItem, "name" | "quantity" | "unit" | "staple">[] {
  const items = inStock(read.load(pantryStream).state.items, todayOf(read));
  return items.map(({ name, quantity, unit, staple }) => ({ name, quantity, unit, staple }));
}

/** A dinner was served: its ingredients leave the pantry, and its recipes are cooked as far as the meal plan goes. */
export function takeStock(write: Writer, sessionId: string, used: Need[], recipeIds: string[] = []): void {
  const today = todayOf(write);
  const dinner = { sessionId, used, allergies: prefsOf(write).allergies, same: write.load(shoppingStream).state.same };
  write.append(pantryStream, takeDinner(write.load(pantryStream).state, dinner, today));
  const cooked = markCooked(write.load(mealsStream).state, sessionId, recipeIds, today.date);
  write.append(mealsStream, cooked);
  if (cooked.length > 0) trimList(write);
}

export function returnStock(write: Writer, sessionId: string): void {
  write.append(pantryStream, returnDinner(write.load(pantryStream).state, sessionId));
  const reopened = reopenMeals(write.load(mealsStream).state, sessionId);
  write.append(mealsStream, reopened);
  if (reopened.length > 0) listFollows(write);
}
