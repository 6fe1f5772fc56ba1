import { amountOf, findFood, foodKey, type Ingredient, namesFood, readRemarks, scaleIngredient } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import type { Need } from "../amounts.ts";
import { isHeading, isMadeAlong } from "./not-bought.ts";

const FROM_THE_TAP = new Set(["water", "ice"].map(foodKey));
const TAP_WATER = /^(?:[\w-]+ )*?(?:cold|hot|warm|lukewarm|tepid|boiling|ice|temperature|of|more|enough) water$/i;

export function isBought({ name }: Need): boolean {
  return !FROM_THE_TAP.has(foodKey(name)) && (findFood(name) !== undefined || !TAP_WATER.test(name));
}

function needOf(ingredient: Ingredient): Need {
  const amount = amountOf(ingredient);
  const { name, note, optional } = ingredient;
  return {
    name,
    quantity: amount?.quantity || null,
    unit: amount?.quantity ? amount.unit : null,
    ...(optional && { optional }),
    ...(note && namesFood(note) && { remark: note }),
  };
}

/** What the recipe's lines ask for, which is not what it makes itself. One line may name several foods. */
export function needsOf(recipe: Recipe, servings: number): Need[] {
  return recipe.ingredients.flatMap((ingredient) => {
    if (isMadeAlong(ingredient, recipe)) return [];
    const { own, or, others } = readRemarks(scaleIngredient(ingredient, servings / recipe.servings));
    const first = isHeading(own) ? [] : [{ ...needOf(own), ...(or.length > 0 && { or }) }];
    return [...first, ...others.map(needOf)];
  });
}
