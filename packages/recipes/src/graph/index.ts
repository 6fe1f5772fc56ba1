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
  language?: string;
  hints?: (Hint | undefined)[];
}

export type InferredSteps = Pick<Recipe, "steps" | "holdSeconds" | "keep" | "weightGrams" | "notes" | "warnings">;

export function inferSteps(prose: Prose): InferredSteps {
  const paragraphs = prose.instructions.length > 0 ? prose.instructions : [prose.title];
  return {
    holdSeconds: 600,
    steps: paragraphs.map((text, instruction) => ({
      id: `step-${instruction + 1}`,
      text,
      seconds: 300,
      handsOnSeconds: 300,
      uses: [],
      after: instruction > 0 ? [{ step: `step-${instruction}` }] : [],
      instruction,
      guessed: ["duration", "attention", "equipment", "order"],
    })),
  };
}
