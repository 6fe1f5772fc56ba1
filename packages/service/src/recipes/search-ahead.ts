import { mapped, needsOf, type Work } from "@potwatch/household";
import { type Recipe, secondsAlone } from "@potwatch/recipes";
import type { Reader } from "../kernel/context.ts";
import { inSlices } from "../kernel/in-slices.ts";
import { listRecipes, shelfOf } from "./library.ts";
import { unknownIn } from "./search-filters.ts";
import { indexing, type Shelf } from "./search-index.ts";

const prepared = new WeakSet<Recipe>();

function* preparing(shelf: Shelf, fresh: Recipe[]): Work<void> {
  yield* indexing(shelf);
  yield* mapped(fresh, (recipe) => [needsOf(recipe, recipe.servings), unknownIn(recipe)]);
  yield* mapped(fresh, secondsAlone);
}

/** Between other requests, works out what the first search or filter of a large box would otherwise wait for. */
export async function prepareSearch(read: Reader): Promise<void> {
  const fresh = listRecipes(read).filter((recipe) => !prepared.has(recipe));
  for (const recipe of fresh) prepared.add(recipe);
  if (fresh.length > 0) await inSlices(preparing(shelfOf(read), fresh));
}
