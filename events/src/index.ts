export { codec, codecFor } from "./codec.ts";
export type * from "./household/meals.ts";
export type { Need } from "./household/need.ts";
export type * from "./household/pantry.ts";
export type * from "./household/prefs.ts";
export { storedPrefs } from "./household/prefs.ts";
export type * from "./household/shop.ts";
export type * from "./household/shopping.ts";

export { EVENTS } from "./kinds.ts";
export * from "./menu.ts";
export * from "./pace.ts";
export type { PhotoEvent } from "./photo.ts";
export * from "./recipe.ts";
export { Refusal, Refused } from "./refusal.ts";
export * from "./session/index.ts";
export { type EventDefinition, revised, type Stamp, versionsOf } from "./stream-events.ts";
export * from "./task.ts";
export * from "./timers.ts";
