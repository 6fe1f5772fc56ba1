import { z } from "zod";

/** The most that one recipe may hold. */
export const RECIPE_LIMITS = {
  titleCharacters: 300,
  lineCharacters: 1000,
  paragraphCharacters: 10_000,
  ingredients: 300,
  instructions: 300,
  steps: 600,
  corrections: 3000,
  notes: 300,
  usedRecipes: 20,
  nutrients: 60,
  tags: 50,
  tagCharacters: 60,
  servings: 1000,
  seconds: 366 * 86_400,
} as const;

export const id = z.string().min(1).max(100);
export const line = z.string().max(RECIPE_LIMITS.lineCharacters);
export const paragraph = z.string().max(RECIPE_LIMITS.paragraphCharacters);
export const seconds = z.int().min(0).max(RECIPE_LIMITS.seconds);
export const index = z.int().min(0);
export const weightGrams = z.number().positive().max(1_000_000);
