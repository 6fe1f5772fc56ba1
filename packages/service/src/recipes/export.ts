import { wasRead, withFullRecord } from "@potwatch/recipes";
import { toCooklang, toJsonLd } from "@potwatch/recipes/readers";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { recipeId } from "./fields.ts";
import { requireRecipe, versionsOf } from "./library.ts";

export const recipeExport = query({
  name: "recipe_export",
  title: "Export a recipe",
  description:
    "Gives a recipe as a file that other programs read: Cooklang, or schema.org JSON-LD. Both keep the cook's answers and corrections.",
  input: { recipeId, format: z.enum(["cooklang", "json-ld"]).default("json-ld") },
  output: { fileName: z.string(), mediaType: z.string(), text: z.string() },
  answer(read, input) {
    const recipe = requireRecipe(read, input.recipeId);
    const speech = `${recipe.title} is ready to save as a file.`;
    if (input.format === "cooklang") {
      // The file has no steps to show the corrections that format 1 did not record.
      const text = toCooklang(wasRead(recipe) ? withFullRecord(recipe, () => versionsOf(read, recipe.id)) : recipe);
      return { fileName: `${recipe.id}.cook`, mediaType: "text/plain", text, speech };
    }
    const text = `${JSON.stringify(toJsonLd(recipe), null, 2)}\n`;
    return { fileName: `${recipe.id}.json`, mediaType: "application/ld+json", text, speech };
  },
});
