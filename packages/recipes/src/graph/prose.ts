import type { Ingredient } from "@potwatch/food";
import type { Recipe } from "../recipe.ts";

/** What Cooklang markup states for one paragraph. */
export interface Hint {
  seconds?: number[];
  cookware?: string[];
  ingredients?: number[];
}

export interface Prose {
  title: string;
  servings: number;
  totalSeconds: number | null;
  ingredients: Ingredient[];
  instructions: string[];
  /** The section name of each paragraph. */
  sections?: (string | null)[];
  /** Of several ways to cook the dish, the one to plan. By default the author's first. */
  way?: string;
  language?: string;
  hints?: (Hint | undefined)[];
}

export type InferredSteps = Pick<
  Recipe,
  "steps" | "holdSeconds" | "keep" | "weightGrams" | "notes" | "warnings" | "ways"
>;
