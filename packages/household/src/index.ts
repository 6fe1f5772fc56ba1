export { SLOTS, WEEKDAYS } from "@potwatch/events";
export { type Need, unitFrom } from "./amounts.ts";
export {
  addDays,
  dayAndMonth,
  dayName,
  daysBetween,
  hasExpired,
  instantOn,
  localInstant,
  type Today,
  todayIn,
  weekdayOf,
} from "./calendar.ts";
export { readCatalogueCsv, readCatalogueSheets } from "./files/catalogue-file.ts";
export { readGrocyStock } from "./files/grocy.ts";
export { type PantryFile, readPantryCsv, readPantrySheets, writePantryCsv } from "./files/pantry-file.ts";
export type { Sheet } from "./files/sheets.ts";
export { writeTable } from "./files/table.ts";
export * from "./meals/ahead.ts";
export * from "./meals/decide.ts";
export { allergiesIn, objections, suitable } from "./meals/dishes.ts";
export * from "./meals/follow.ts";
export * from "./meals/leftovers.ts";
export * from "./meals/meal.ts";
export * from "./meals/moves.ts";
export * from "./meals/plan.ts";
export * from "./meals/planner.ts";
export * from "./meals/put-back.ts";
export * from "./meals/reasons.ts";
export { minutesAllowed, reasonsNow, type Setting } from "./meals/scoring.ts";
export * from "./meals/settle.ts";
export * from "./meals/suggestion.ts";
export * from "./meals/work.ts";
export * from "./money.ts";
export * from "./pantry/decide.ts";
export { lackingFor, toBuyFor } from "./pantry/lacking.ts";
export { inStock, type Larder, larderOf } from "./pantry/larder.ts";
export * from "./pantry/pantry.ts";
export * from "./pantry/since.ts";
export * from "./pantry/view.ts";
export * from "./prefs.ts";
export type { HouseholdReason } from "./refused.ts";
export * from "./shop/cart.ts";
export * from "./shop/catalogue.ts";
export { allergiesBroken, shopOf } from "./shop/packs.ts";
export * from "./shopping/aisles.ts";
export * from "./shopping/arrange.ts";
export * from "./shopping/changes.ts";
export * from "./shopping/haul.ts";
export { isLikelyThere, type ListItem, viewList, viewRemoved } from "./shopping/items.ts";
export { type ShoppingList, shoppingStream } from "./shopping/list.ts";
export { needsOf } from "./shopping/needs.ts";
export { isOwnRecipe } from "./shopping/not-bought.ts";
export { purchaseOf, stockedBy } from "./shopping/purchase.ts";
export * from "./shopping/put-away.ts";
export { type Cooking, shortfall } from "./shopping/shortfall.ts";
export * from "./shopping/typed.ts";
