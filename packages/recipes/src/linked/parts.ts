import { counted } from "@potwatch/words";
import { RECIPE_LIMITS } from "../limits.ts";
import type { Recipe, RecipeLink } from "../recipe.ts";
import { type Times, timesOver } from "./times.ts";

export type FindLinked = (link: RecipeLink) => Recipe | undefined;

/** One linked line of one recipe. With a `fault`, it stays an ingredient. */
export interface Use extends Times {
  by: Recipe;
  ingredient: number;
  used?: Recipe;
  fault?: "missing" | "circle" | "tooMany";
}

export interface Parts {
  /** Each before those that use it, so the recipe itself is last. `times` is how often it is made, for all of them. */
  parts: { recipe: Recipe; times: number }[];
  uses: Use[];
}

/** A recipe and all that it uses, directly or not. */
export function partsOf(recipe: Recipe, find: FindLinked): Parts {
  const [order, uses] = [[] as Recipe[], [] as Use[]];
  const met = new Map<string, Recipe>();
  const visit = (by: Recipe): void => {
    met.set(by.id, by);
    for (const [ingredient, line] of by.ingredients.entries()) {
      if (!line.recipe) continue;
      const found = find(line.recipe);
      const used = found && (met.get(found.id) ?? found);
      const fault = faultOf(used);
      uses.push({ by, ingredient, used, fault, ...(used ? timesOver(line, used) : { times: 1 }) });
      if (used && !fault && !met.has(used.id)) visit(used);
    }
    order.push(by);
  };
  const faultOf = (used: Recipe | undefined): Use["fault"] => {
    if (!used) return "missing";
    if (met.has(used.id)) return order.includes(used) ? undefined : "circle";
    return met.size > RECIPE_LIMITS.usedRecipes ? "tooMany" : undefined;
  };
  visit(recipe);

  const totals = new Map([[recipe, 1]]);
  for (const part of order.toReversed()) {
    for (const { by, ingredient, used, fault, times } of uses) {
      if (by !== part || !used || fault) continue;
      const often = by.ingredients[ingredient]?.fixed ? 1 : (totals.get(by) ?? 1);
      totals.set(used, (totals.get(used) ?? 0) + often * times);
    }
  }
  return { parts: order.map((part) => ({ recipe: part, times: totals.get(part) ?? 1 })), uses };
}

/** What the cook should know of a linked line, if anything. */
export function warningOf({ by, ingredient, used, fault, unsure, times }: Use): string | undefined {
  const line = by.ingredients[ingredient];
  const title = used?.title ?? line?.recipe?.title ?? line?.name;
  const asIngredient = "It is listed as an ingredient, and what is in it is not checked";
  if (fault === "missing") {
    return `${by.title} uses the recipe "${title}", which was not found among yours. ${asIngredient}: add that recipe, or have it ready.`;
  }
  if (fault === "circle") {
    return `${by.title} uses "${title}", which refers back to it. It is listed as an ingredient: have it ready, or unlink one of them.`;
  }
  if (fault) return `${by.title} uses "${title}", which is one recipe too many. ${asIngredient}: have it ready.`;
  if (!unsure) return undefined;
  const planned = times === 1 ? "one batch is" : `${Number(times.toFixed(2))} batches are`;
  return `${by.title} takes "${line?.text}", and ${title} does not say how much of that it makes, so ${planned} planned for ${counted(by.servings, "serving")}. Check the amount.`;
}
