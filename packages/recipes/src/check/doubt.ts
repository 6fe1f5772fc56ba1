import type { RecipeStep } from "../recipe.ts";

type Settable = Pick<RecipeStep, "seconds" | "secondsPerKg" | "uses" | "heat" | "ovenCelsius" | "batchServings">;

/** What an answer does to a recipe. In `set`, null clears a field. */
export type Change =
  | { step: string; set: { [Field in keyof Settable]?: Settable[Field] | null } }
  | { step: string; ingredient: number }
  | { weightGrams: number }
  | { way: string };

/** Something in a recipe that could spoil dinner if it is wrong. */
export interface Doubt {
  kind: "time" | "heat" | "oven" | "batches" | "weight" | "way" | "ingredient";
  /** Why it is doubted. */
  cause: "guessed" | "total" | "raw" | "untimed" | "unplaced";
  step: string;
  /** The line that it is about: one with no clear step, or raw meat. */
  ingredient?: number;
  /** The first is the likeliest, and is how the recipe stands unless a line is on no step. */
  choices: Change[];
  /** Roughly the minutes that are at stake, to rank doubts by. */
  stake: number;
}
