import type { StreamEvents } from "../stream-events.ts";
import { mealEvents } from "./meals.ts";
import { pantryEvents } from "./pantry.ts";
import { prefsEvents } from "./prefs.ts";
import { cartEvents, catalogueEvents } from "./shop.ts";
import { shoppingEvents } from "./shopping.ts";

export type { Meal, MealEvent, MealReason } from "./meals.ts";
export type { PantryEvent, PantryItem, Portion } from "./pantry.ts";
export type { PrefsEvent, StoredPrefs } from "./prefs.ts";
export type { CartEvent, CartLine, CatalogueEvent, Product } from "./shop.ts";
export type { ListLine, ShoppingEvent } from "./shopping.ts";

/** The parts of a household, each a stream of its own. */
export const householdStreams: Record<string, StreamEvents> = {
  pantry: pantryEvents,
  prefs: prefsEvents,
  meals: mealEvents,
  shopping: shoppingEvents,
  catalogue: catalogueEvents,
  cart: cartEvents,
};
