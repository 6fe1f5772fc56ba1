import type {
  CartEvent,
  CatalogueEvent,
  MealEvent,
  PantryEvent,
  PrefsEvent,
  ShoppingEvent,
  StoredPrefs,
} from "@potwatch/events";
import {
  type Carts,
  type Catalogue,
  emptyList,
  emptyPantry,
  evolveCarts,
  evolveCatalogue,
  evolveList,
  evolveMeals,
  evolvePantry,
  evolvePrefs,
  initialPrefs,
  type MealPlan,
  noCarts,
  noCatalogue,
  noMealPlan,
  type Pantry,
  type ShoppingList,
} from "@potwatch/household";
import type { StreamKind } from "@potwatch/log";

export const pantryStream: StreamKind<Pantry, PantryEvent> = {
  kind: "pantry",
  initial: emptyPantry,
  evolve: evolvePantry,
  snapshotVersion: 1,
};

export const prefsStream: StreamKind<StoredPrefs, PrefsEvent> = {
  kind: "prefs",
  initial: initialPrefs,
  evolve: evolvePrefs,
};

export const mealsStream: StreamKind<MealPlan, MealEvent> = {
  kind: "meals",
  initial: noMealPlan,
  evolve: evolveMeals,
  snapshotVersion: 1,
};

export const shoppingStream: StreamKind<ShoppingList, ShoppingEvent> = {
  kind: "shopping",
  initial: emptyList,
  evolve: evolveList,
  snapshotVersion: 1,
};

export const catalogueStream: StreamKind<Catalogue, CatalogueEvent> = {
  kind: "catalogue",
  initial: noCatalogue,
  evolve: evolveCatalogue,
  snapshotVersion: 1,
};

export const cartStream: StreamKind<Carts, CartEvent> = {
  kind: "cart",
  initial: noCarts,
  evolve: evolveCarts,
  snapshotVersion: 1,
};
