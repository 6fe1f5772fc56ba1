import {
  formatIngredient,
  type Ingredient,
  parseIngredient,
  scaleIngredient,
  scaleWords,
  type UnitSystem,
} from "@potwatch/food";
import { stepsOnCards } from "./corrections/card-words.ts";
import type { Recipe } from "./recipe.ts";

interface Amounts {
  ingredientLines: string[];
  stepAmounts: { step: string; text: string; amounts: string[] }[];
}

/** The author's words, for as long as they are true: not scaled, converted or corrected. */
function lineOf(ingredient: Ingredient, factor: number, units: UnitSystem): string {
  const shown = formatIngredient(scaleIngredient(ingredient, factor), units);
  if (shown !== formatIngredient(ingredient)) return shown;
  const written = parseIngredient(ingredient.text);
  const isTrue = written.quantity === ingredient.quantity && written.unit === ingredient.unit;
  return isTrue && ingredient.text ? ingredient.text : shown;
}

/** The ingredient list, and each step's words and what it takes from the list, as a cook reads them. */
export function amountsOf(recipe: Recipe, servings: number, units: UnitSystem): Amounts {
  const factor = servings / recipe.servings;
  return {
    ingredientLines: recipe.ingredients.map((ingredient) => lineOf(ingredient, factor, units)),
    stepAmounts: stepsOnCards(recipe).map(({ id, text, ingredients = [] }) => ({
      step: id,
      text: scaleWords(text, factor, recipe.ingredients),
      amounts: ingredients.flatMap(({ ingredient: at, share = 1 }) => {
        const ingredient = recipe.ingredients[at];
        return ingredient
          ? formatIngredient(scaleIngredient({ ...ingredient, note: undefined }, factor, share), units)
          : [];
      }),
    })),
  };
}
