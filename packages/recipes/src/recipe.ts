import type { Ingredient } from "@potwatch/food";
import type { Step } from "@potwatch/scheduler";
import type { Correction } from "./corrections/correction.ts";

/** How a step heats its food. Frying, grilling and boiling must not be left alone. `unknown` counts as heated. */
export type Heat = "fry" | "grill" | "boil" | "simmer" | "bake" | "microwave" | "unknown";

/**
 * What the importer had to guess about a step, until someone corrects or accepts it. `temperature`: the oven's is not
 * given. `scale`: it is given, but could be Celsius or Fahrenheit. `weight`: the joint's is not given.
 */
export const GUESSES = [
  "duration",
  "attention",
  "equipment",
  "order",
  "temperature",
  "scale",
  "batches",
  "weight",
] as const;
export type Guess = (typeof GUESSES)[number];

export interface StepIngredient {
  /** An index into the recipe's ingredients. */
  ingredient: number;
  /** The part of it that this step takes; all of it by default. */
  share?: number;
  /** The method does not clearly say that it goes in here. */
  guessed?: boolean;
}

/** Its `uses` are `burner`, `microwave`, or other equipment that a kitchen counts. Bowls and pans are not counted. */
export interface RecipeStep extends Omit<Step, "cook"> {
  heat?: Heat;
  /** The ingredients that this step is the first to touch or that it adds. */
  ingredients?: StepIngredient[];
  /** One pan or tray holds this many servings. More make further batches. */
  batchServings?: number;
  /** Added to `seconds` for each kilogram of the dish's weight. */
  secondsPerKg?: number;
  /** The temperature that the food itself must reach. */
  targetCelsius?: number;
  /** Stir or baste this often. */
  tendEverySeconds?: number;
  /** The index of the author's paragraph that it came from. */
  instruction?: number;
  guessed?: Guess[];
}

export interface Recipe {
  id: string;
  title: string;
  description?: string;
  servings: number;
  /** As its author states it. */
  totalSeconds: number | null;
  /** How long it can wait once finished. Null: it keeps. */
  holdSeconds: number | null;
  /** How to keep it if it has to wait: "Cover it and leave it in a low oven." */
  keep?: string;
  /** The weight of the joint or bird at `servings`, for steps with `secondsPerKg`. */
  weightGrams?: number;
  /** Lower-case words: its course (`main`, `side`, `starter`, `dessert`), its cuisine, and any others. */
  tags: string[];
  /** The author's paragraphs as plain text, without section names. */
  instructions: string[];
  /** The section name of each paragraph, if any has one. */
  sections?: (string | null)[];
  /** Where the method gives several ways to cook the dish: what each cooks with. The steps are those of the first. */
  ways?: string[];
  ingredients: Ingredient[];
  steps: RecipeStep[];
  /** `method`: they were worked out from it. `hand`: someone has since replaced them all. Format 1 never says. */
  stepsFrom?: "method" | "hand";
  /** What the cook has answered and corrected. The steps show it already. */
  corrections?: Correction[];
  /** Tips and storage notes, which are not steps. */
  notes?: string[];
  /** What the importer wants the cook to know, such as that it kept the order of an unknown language. */
  warnings?: string[];
  source?: { url?: string; author?: string; format?: string };
}
