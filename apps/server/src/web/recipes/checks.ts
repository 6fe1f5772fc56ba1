import type { Split } from "@potwatch/recipes/readers";
import { type FoundRecipes, newId } from "@potwatch/service";
import { LRUCache } from "lru-cache";

/** A reading that waits for the cook to look it over. Nothing of it is in the log, and a restart forgets it. */
export interface Check {
  split: Split;
  /** Of the dish, where the page had one. */
  photos?: FoundRecipes["photos"];
  /** What the text was read from, to be shown beside it. */
  picture?: { mediaType: string; bytes: Uint8Array };
}

const KEPT_CHECKS = 30;

const waiting = new LRUCache<string, Check & { household: string }>({ max: KEPT_CHECKS });

/** Returns the address of the page on which it is checked and saved. */
export function holdForCheck(household: string, check: Check): string {
  const id = newId("check");
  waiting.set(id, { ...check, household });
  return `/import/check/${id}`;
}

export function findCheck(household: string, id: string): Check | undefined {
  const check = waiting.get(id);
  return check?.household === household ? check : undefined;
}
