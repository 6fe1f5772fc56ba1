import { dequal } from "dequal";
import { unlessEmpty, withoutAbsent } from "./complete.ts";
import { RECIPE_LIMITS } from "./limits.ts";
import { tidyCategories, tidyTags } from "./readers/tags.ts";
import type { Recipe } from "./recipe.ts";
import { RecipeError } from "./recipe-error.ts";

export interface Filing extends Pick<Recipe, "categories" | "nutrition"> {
  addTags?: string[];
  removeTags?: string[];
}

/** A category is a tag too, so the two come and go together. The same recipe is returned if nothing changes. */
export function refiled(recipe: Recipe, { addTags = [], removeTags = [], ...given }: Filing): Recipe {
  const removed = [...tidyTags(removeTags), ...removeTags.map((tag) => tag.trim().toLowerCase())];
  const categories = tidyCategories(given.categories ?? recipe.categories ?? []).filter(
    (name) => !tidyTags([name]).some((tag) => removed.includes(tag)),
  );
  const dropped = given.categories ? tidyTags(recipe.categories ?? []) : [];
  const kept = recipe.tags.filter((tag) => !dropped.includes(tag) || tidyTags(categories).includes(tag));
  const added = [...tidyTags(given.categories ?? []), ...tidyTags(addTags)];
  const tags = [...new Set([...kept, ...added])].filter((tag) => !removed.includes(tag));
  if (tags.length > RECIPE_LIMITS.tags) {
    throw new RecipeError(`${recipe.title} would have more than ${RECIPE_LIMITS.tags} tags. Remove some first.`);
  }
  const nutrition = given.nutrition ?? recipe.nutrition;
  const changed = withoutAbsent({
    ...recipe,
    tags,
    categories: unlessEmpty(categories),
    nutrition: unlessEmpty(nutrition),
  });
  return dequal(changed, recipe) ? recipe : changed;
}
