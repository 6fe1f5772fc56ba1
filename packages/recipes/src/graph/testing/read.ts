import { parseIngredient } from "@potwatch/food";
import type { RecipeStep } from "../../recipe.ts";
import { type InferredSteps, inferSteps, type Prose } from "../index.ts";

export type Extras = Partial<Omit<Prose, "ingredients">> & { ingredients?: string[] };

export interface Read extends InferredSteps {
  /** The one step whose text has these words. */
  step(words: string): RecipeStep;
  /** Whether the first waits for the second, directly or not. */
  follows(later: string, earlier: string): boolean;
}

export function proseOf(instructions: string[], { ingredients = [], ...extras }: Extras = {}): Prose {
  const usual = { title: "Supper", servings: 4, totalSeconds: null };
  return { ...usual, ...extras, instructions, ingredients: ingredients.map((line) => parseIngredient(line)) };
}

export function read(instructions: string[], extras: Extras = {}): Read {
  const inferred = inferSteps(proseOf(instructions, extras));
  const step = (words: string): RecipeStep => {
    const [found, ...others] = inferred.steps.filter(
      ({ id, text }) => !id.startsWith("start-") && text.toLowerCase().includes(words.toLowerCase()),
    );
    if (found && others.length === 0) return found;
    throw new Error(`"${words}" is not in exactly one of: ${inferred.steps.map(({ text }) => text).join(" | ")}`);
  };
  const follows = (later: string, earlier: string): boolean => {
    const before = new Set(step(later).after.map((link) => link.step));
    for (const { id, after } of inferred.steps.toReversed()) {
      if (before.has(id)) for (const link of after) before.add(link.step);
    }
    return before.has(step(earlier).id);
  };
  return { ...inferred, step, follows };
}

/** The only step of a one-sentence recipe. */
export function only(sentence: string, extras: Extras = {}): RecipeStep {
  return read([sentence], extras).step("");
}
