import { toCooklang, toJsonLd } from "@potwatch/recipes/readers";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { recipeId } from "./fields.ts";
import { requireRecipe } from "./library.ts";

export const recipeExport = query({
  name: "recipe_export",
  title: "Export a recipe",
  description:
    "Gives a recipe as a file that other programs read: Cooklang, or schema.org JSON-LD, which also keeps every correction to its steps.",
  input: { recipeId, format: z.enum(["cooklang", "json-ld"]).default("json-ld") },
  output: { fileName: z.string(), mediaType: z.string(), text: z.string() },
  answer(read, input) {
    const recipe = requireRecipe(read, input.recipeId);
    const speech = `${recipe.title} is ready to save as a file.`;
    if (input.format === "cooklang") {
      return { fileName: `${recipe.id}.cook`, mediaType: "text/plain", text: toCooklang(recipe), speech };
    }
    const text = `${JSON.stringify(toJsonLd(recipe), null, 2)}\n`;
    return { fileName: `${recipe.id}.json`, mediaType: "application/ld+json", text, speech };
  },
});
