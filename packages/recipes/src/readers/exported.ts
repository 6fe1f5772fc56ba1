import { z } from "zod";
import type { CarriedRecipe } from "../carried.ts";
import { checkSteps } from "../check-steps.ts";
import { withoutAbsent } from "../complete.ts";
import { withUnedited } from "../kept.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import { marksSchema } from "../marks.ts";
import { recipeSchema } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { fileOf, RECIPE_COMMENT } from "../writers/cooklang.ts";
import { checksumOf } from "../writers/exact.ts";
import { isFields } from "./fields.ts";
import { readLooseJson } from "./loose-json.ts";

const exportSchema = recipeSchema.extend({
  marks: marksSchema.optional(),
  used: z.array(recipeSchema).max(RECIPE_LIMITS.usedRecipes).optional(),
  standsIn: z.boolean().optional(),
});

/** The whole recipe that one of Potwatch's exports carries. Those of the first release carried less. */
export function exportedRecipe(carried: unknown): CarriedRecipe | undefined {
  const { data } = exportSchema.safeParse(carried);
  for (const recipe of data ? [data, ...(data.used ?? [])] : []) {
    if (recipe.id.includes("/")) throw new RecipeError(`The recipe id "${recipe.id}" has a slash in it.`);
    if (recipe.steps.length === 0) throw new RecipeError(`"${recipe.title}" has no steps. Export it again.`);
    checkSteps(recipe);
  }
  return data;
}

/** A Cooklang file, apart from the comment in which Potwatch keeps the whole recipe. */
export function exportIn(whole: string): { source: string; exported?: CarriedRecipe; isUnedited?: boolean } {
  const rows = whole.split("\n");
  const row = rows.findLast((each) => each.startsWith(RECIPE_COMMENT));
  if (!row) return { source: whole };
  const source = rows.filter((each) => each !== row).join("\n");
  const { value } = readLooseJson(row.slice(RECIPE_COMMENT.length), false);
  const isUnedited = isFields(value) && value.checksum === checksumOf(source);
  return { source, exported: exportedRecipe(value), isUnedited };
}

/** An export that was edited is read from its words, and keeps what those cannot say. */
export function withExported(read: CarriedRecipe, exported: CarriedRecipe | undefined): CarriedRecipe {
  if (!exported) return read;
  // Cooklang names a linked line by its file.
  const ingredients = read.ingredients.map((line) => {
    const file = line.recipe?.title;
    const written = exported.ingredients.find((old) => old.recipe && fileOf(old, old.recipe) === file);
    if (!written?.recipe) return line;
    if (line.quantity === (written.recipe.times ?? written.quantity)) return written;
    return { ...line, recipe: withoutAbsent({ ...written.recipe, times: undefined, inBatches: true }) };
  });
  const marks = read.source?.format === "cooklang" ? read.marks : exported.marks;
  return withoutAbsent({ ...withUnedited({ ...read, ingredients }, read, exported), marks, used: exported.used });
}
