import { type InputOf, ownRecipes, recipeExport } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { householdOf, run } from "../kit/index.ts";

function download(c: Context<Env>, file: { fileName: string; mediaType: string; text: string }): Response {
  const plain = file.fileName.replace(/[^\w.-]/g, "_");
  const encoded = [...new TextEncoder().encode(file.fileName)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`);
  return c.body(file.text, 200, {
    "Content-Type": `${file.mediaType}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded.join("")}`,
    "X-Content-Type-Options": "nosniff",
  });
}

export async function downloadOne(c: Context<Env, "/recipes/:id/export">): Promise<Response> {
  const format = c.req.query("format") as InputOf<typeof recipeExport>["format"];
  return download(c, await run(c, recipeExport, { recipeId: c.req.param("id"), format }));
}

export async function downloadAll(c: Context<Env>): Promise<Response> {
  const { toJsonLd } = await import("@potwatch/recipes/readers");
  const recipes = ownRecipes(c.var.service.read(householdOf(c))).map((recipe) => JSON.stringify(toJsonLd(recipe)));
  return download(c, {
    fileName: "recipes.json",
    mediaType: "application/ld+json",
    text: `[\n${recipes.join(",\n")}\n]\n`,
  });
}
