import type { MealEvent, PantryEvent, PrefsEvent, StoredPrefs } from "@potwatch/events";
import {
  emptyPantry,
  evolveMeals,
  evolvePantry,
  evolvePrefs,
  initialPrefs,
  type MealPlan,
  noMealPlan,
  type Pantry,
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
