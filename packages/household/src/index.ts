export { type Need, unitFrom } from "./amounts.ts";
export { addDays, dayName, hasExpired, type Today, todayIn } from "./calendar.ts";
export * from "./meals/plan.ts";
export * from "./pantry/decide.ts";
export { inStock } from "./pantry/larder.ts";
export * from "./pantry/pantry.ts";
export * from "./pantry/view.ts";
export * from "./prefs.ts";
