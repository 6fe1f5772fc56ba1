import { Refused, type Slot } from "@potwatch/events";
import type { Objection } from "./meals/dishes.ts";

export type HouseholdReason =
  | { why: "noOtherRecipe" | "noSuchCart" | "noDraft" | "cartBought" }
  | { why: "noMealThatDay"; date: string; slot: Slot }
  | { why: "mealCooked" | "mealInTheWay"; day: string; slot: Slot; title: string }
  | { why: "cookedAlready" | "nothingToCook" | "recipeGone" | "leftoversComeLater"; title: string }
  | { why: "noEarlierMeal" | "emptyWeek" }
  | { why: "dishNotPlanned"; id: string }
  | { why: "mealFull"; most: number }
  | { why: "mealChangeLacks"; action: string; fields: string; inWords: string }
  | { why: "dayOutOfReach"; today: string }
  | { why: "allergenInMeal"; title: string; allergy: Objection }
  | { why: "pantryFull" | "listFull"; most: number }
  | { why: "notInPantry"; name: string }
  | { why: "countedOtherwise"; name: string; unit: string | null }
  | { why: "nothingPutAway" }
  | { why: "notBought" | "usedSincePutAway"; name: string }
  | { why: "tooManyRemembered"; most: number }
  | { why: "allergenInCart"; conflicts: { name: string; allergies: string[] }[] }
  | {
      why: "overBudget";
      totalCents: number;
      budgetCents: number;
      currency: string;
      dearest: [food: string, cents: number][];
    };

export const refused = (reason: HouseholdReason): Error => new Refused(reason);
