import type { Marks } from "./marks.ts";
import type { Recipe } from "./recipe.ts";

/** A recipe in a file, with what the file says beside it. A household keeps each of these apart. */
export interface CarriedRecipe extends Recipe {
  marks?: Marks;
  /** The recipes that it uses, directly or not, as far as the file has them. */
  used?: Recipe[];
  /** It is a household's version of the built-in recipe of its id. */
  standsIn?: boolean;
}

export function bare({ marks: _marks, used: _used, standsIn: _standsIn, ...recipe }: CarriedRecipe): Recipe {
  return recipe;
}
