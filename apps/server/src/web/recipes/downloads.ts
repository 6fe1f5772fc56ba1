import { exportableRecipes, type InputOf, photoBytes, recipeExport } from "@potwatch/service";
import type { Visit } from "../../env.ts";
import { download, readerOf, run } from "../kit/index.ts";

export async function downloadOne(c: Visit<"/recipes/:id/export">): Promise<Response> {
  const format = c.req.query("format") as InputOf<typeof recipeExport>["format"];
  const { fileName, mediaType, text } = await run(c, recipeExport, {
    recipeId: c.req.param("id"),
    format,
    withPhoto: true,
  });
  return download(c, fileName, mediaType, text);
}

export async function downloadAll(c: Visit): Promise<Response> {
  const { exactJson, toJsonLd } = await import("@potwatch/recipes/writers");
  const recipes = exportableRecipes(readerOf(c)).map((recipe) => exactJson(toJsonLd(recipe)));
  return download(c, "recipes.json", "application/ld+json", `[\n${recipes.join(",\n")}\n]\n`);
}

export async function downloadArchive(c: Visit): Promise<Response> {
  const { archiveOf, exportedFiles } = await import("@potwatch/recipes/writers");
  const read = readerOf(c);
  const files = exportedFiles(
    exportableRecipes(read),
    c.req.query("format") === "cooklang" ? "cooklang" : "json-ld",
    (id) => photoBytes(read, id, "full"),
  );
  return download(c, "recipes.zip", "application/zip", await archiveOf(files, new Date(read.now)));
}
