export { codec } from "./codec.ts";
export * from "./household/index.ts";
export { EVENTS } from "./kinds.ts";
export * from "./recipe.ts";
export { Refusal } from "./refusal.ts";
export * from "./session/index.ts";
export type { EventDefinition, Stamp } from "./stream-events.ts";
export * from "./task.ts";
export * from "./timers.ts";
