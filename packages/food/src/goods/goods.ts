import { foodKey } from "../find-food.ts";
import type { Aisle } from "../food.ts";
import { headOf } from "./head.ts";

/** Two names are one line of a shopping list if their keys are equal. */
export function lineKey(name: string): string {
  return foodKey(name);
}

export function aisleOf(name: string): Aisle {
  const head = headOf(name);
  return head?.supply ?? head?.food.aisle ?? "other";
}
