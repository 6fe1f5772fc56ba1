export type * from "./menu.ts";
export type * from "./plan.ts";
