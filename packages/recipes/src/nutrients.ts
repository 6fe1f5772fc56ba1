import { RECIPE_LIMITS } from "./limits.ts";
import type { Nutrient } from "./recipe.ts";

/** schema.org's name for each figure, a cook's, and the unit that programs mean by a bare number. */
export const NUTRIENTS: [property: string, name: string, unit: string, ...others: string[]][] = [
  ["servingSize", "Serving size", ""],
  ["calories", "Calories", "kcal"],
  ["fatContent", "Fat", "g", "fats"],
  ["saturatedFatContent", "Saturated fat", "g"],
  ["unsaturatedFatContent", "Unsaturated fat", "g"],
  ["transFatContent", "Trans fat", "g"],
  ["carbohydrateContent", "Carbohydrate", "g", "carbohydrates", "carbs"],
  ["sugarContent", "Sugar", "g", "sugars"],
  ["fiberContent", "Fibre", "g", "fiber"],
  ["proteinContent", "Protein", "g", "proteins"],
  ["cholesterolContent", "Cholesterol", "mg"],
  ["sodiumContent", "Sodium", "mg"],
];

const lettersOf = (label: string): string => label.replace(/^schema:|[^\p{L}]/gu, "").toLowerCase();
const BY_LABEL = new Map(
  NUTRIENTS.flatMap(([property, name, unit, ...others]) =>
    [property, name, ...others].map((label) => [lettersOf(label), { name, unit }] as const),
  ),
);

export const nutrientCalled = (label: string): { name: string; unit: string } | undefined =>
  BY_LABEL.get(lettersOf(label));

export function tidyNutrition(figures: Nutrient[]): Nutrient[] {
  return figures.slice(0, RECIPE_LIMITS.nutrients).map(({ name, amount }) => ({
    name: nutrientCalled(name)?.name ?? name.slice(0, RECIPE_LIMITS.tagCharacters),
    amount: amount.slice(0, RECIPE_LIMITS.lineCharacters),
  }));
}
