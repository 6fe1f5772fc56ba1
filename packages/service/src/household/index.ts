import type { Area } from "../kernel/area.ts";
import { pantryChange, pantryQuery, pantryUpsert } from "./pantry-tools.ts";
import { prefsGet, prefsSet } from "./prefs-tools.ts";
import { mealsStream, pantryStream, prefsStream } from "./streams.ts";

export { type Prefs, prefsOf } from "./prefs.ts";
export { returnStock, type Stock, stockOf, takeStock } from "./stock.ts";
export { pantryChange, pantryQuery, pantryUpsert, prefsGet, prefsSet };

export const householdArea: Area = {
  title: "Household",
  operations: [pantryUpsert, pantryChange, pantryQuery, prefsSet, prefsGet],
  kinds: [pantryStream, prefsStream, mealsStream],
  projections: [],
};
