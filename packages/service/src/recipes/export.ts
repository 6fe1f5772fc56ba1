import { EXPORT_FORMATS } from "@potwatch/recipes/writers";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { photoBytes } from "../photos/stream.ts";
import { exportableRecipe } from "./exportable.ts";
import { recipeId } from "./fields.ts";
import { requireWritten } from "./library.ts";

export const recipeExport = query({
  name: "recipe_export",
  title: "Export a recipe",
  description:
    "Gives a recipe as a file that other programs read: Cooklang, or schema.org JSON-LD. Both keep the cook's corrections, rating and note, and the recipes that it uses.",
  input: {
    recipeId,
    format: z.enum(["cooklang", "json-ld"]).default("json-ld"),
    withPhoto: z.boolean().optional().describe("Puts its photo into JSON-LD, which makes that long"),
  },
  output: { fileName: z.string(), mediaType: z.string(), text: z.string() },
  answer(read, input) {
    const recipe = requireWritten(read, input.recipeId);
    const speech = `${recipe.title} is ready to save as a file.`;
    const { extension, mediaType, write } = EXPORT_FORMATS[input.format];
    const photo = input.withPhoto && photoBytes(read, recipe.id, "full");
    const image = photo ? `data:image/jpeg;base64,${Buffer.from(photo).toString("base64")}` : undefined;
    return {
      fileName: `${recipe.id}.${extension}`,
      mediaType,
      text: write(exportableRecipe(read, recipe), image),
      speech,
    };
  },
});
