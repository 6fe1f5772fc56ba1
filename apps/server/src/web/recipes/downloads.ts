import { type InputOf, ownRecipes, recipeExport } from "@potwatch/service";
import type { Visit } from "../../env.ts";
import { download, readerOf, run } from "../kit/index.ts";

export async function downloadOne(c: Visit<"/recipes/:id/export">): Promise<Response> {
  const format = c.req.query("format") as InputOf<typeof recipeExport>["format"];
  const { fileName, mediaType, text } = await run(c, recipeExport, { recipeId: c.req.param("id"), format });
  return download(c, fileName, mediaType, text);
}

export async function downloadAll(c: Visit): Promise<Response> {
  const { toJsonLd } = await import("@potwatch/recipes/readers");
  const recipes = ownRecipes(readerOf(c)).map((recipe) => JSON.stringify(toJsonLd(recipe)));
  return download(c, "recipes.json", "application/ld+json", `[\n${recipes.join(",\n")}\n]\n`);
}
