export type * from "./ingredient.ts";
export type * from "./substitute.ts";
