import { formatIngredient, type Ingredient, parseIngredient, scaleIngredient, type UnitSystem } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";

export interface Amounts {
  ingredientLines: string[];
  stepAmounts: { step: string; amounts: string[] }[];
}

/** The author's words, for as long as they are true: not scaled, converted or corrected. */
function lineOf(ingredient: Ingredient, factor: number, units: UnitSystem): string {
  const shown = formatIngredient(scaleIngredient(ingredient, factor), units);
  if (shown !== formatIngredient(ingredient)) return shown;
  const written = parseIngredient(ingredient.text);
  const isTrue = written.quantity === ingredient.quantity && written.unit === ingredient.unit;
  return isTrue && ingredient.text ? ingredient.text : shown;
}

/** The ingredient list, and what each step takes from it, as a cook reads them. */
export function amountsOf(recipe: Recipe, servings: number, units: UnitSystem): Amounts {
  const factor = servings / recipe.servings;
  return {
    ingredientLines: recipe.ingredients.map((ingredient) => lineOf(ingredient, factor, units)),
    stepAmounts: recipe.steps.map(({ id, ingredients = [] }) => ({
      step: id,
      amounts: ingredients.flatMap(({ ingredient: at, share = 1 }) => {
        const ingredient = recipe.ingredients[at];
        return ingredient
          ? formatIngredient(scaleIngredient({ ...ingredient, note: undefined }, factor * share), units)
          : [];
      }),
    })),
  };
}
