import { findRecipe, Refusal } from "@potwatch/service";
import { Hono } from "hono";
import type { Env } from "../../env.ts";
import { limitUpload, readerOf } from "../kit/index.ts";
import { boxPage } from "./box/page.tsx";
import { checkRoutes } from "./check-page.tsx";
import { downloadAll, downloadArchive, downloadOne } from "./downloads.ts";
import { editPage, newPage, saveEdit, saveNew } from "./edit-page.tsx";
import { importFiles, importPage, importText, MOST_PASTED_MEGABYTES, MOST_UPLOAD_MEGABYTES } from "./import-page.tsx";
import { modelRoutes, readingPage } from "./model.tsx";
import { photoRoutes } from "./photos/routes.ts";
import { answerQuestion } from "./questions.tsx";
import { recipeActions } from "./recipe/actions.ts";
import { linkPage } from "./recipe/link-page.tsx";
import { recipePage } from "./recipe/page.tsx";
import { removalRoutes } from "./removal.tsx";
import { reportPage } from "./report-page.tsx";
import { reviewRoutes } from "./review/actions.ts";
import { reviewPage } from "./review/page.tsx";
import { sharedPage } from "./shared-page.tsx";

const TOO_LONG = `That is more than ${MOST_PASTED_MEGABYTES} MB. Save it as a file, and upload that.`;
const TOO_LARGE = `That is more than ${MOST_UPLOAD_MEGABYTES} MB. Upload it in parts, or use the command "potwatch import".`;

// A recipe's id may be any word, so no other page lives directly under /recipes.
export const recipesPages = new Hono<Env>()
  .get("/import", importPage)
  .post("/import", limitUpload(MOST_PASTED_MEGABYTES * 1024 * 1024, TOO_LONG), importText)
  .get("/import/shared", sharedPage)
  .post("/import/files", limitUpload(MOST_UPLOAD_MEGABYTES * 1024 * 1024, TOO_LARGE), importFiles)
  .route("/import/check", checkRoutes)
  .get("/import/:id", reportPage)
  .get("/reading", readingPage)
  .get("/new-recipe", newPage)
  .post("/new-recipe", saveNew)
  .get("/recipes", boxPage)
  .get("/recipes.json", downloadAll)
  .get("/recipes.zip", downloadArchive)
  .use("/recipes/:id/*", async (c, next) => {
    // The tools' own refusal is worded for an assistant.
    const isKnown = c.req.method !== "GET" || findRecipe(readerOf(c), c.req.param("id"));
    if (!isKnown) throw new Refusal("NOT_FOUND", "There is no such recipe. It may have been removed.");
    await next();
  })
  .get("/recipes/:id", recipePage)
  .get("/recipes/:id/export", downloadOne)
  .get("/recipes/:id/edit", editPage)
  .post("/recipes/:id/edit", saveEdit)
  .get("/recipes/:id/link", linkPage)
  .get("/recipes/:id/review", reviewPage)
  .post("/recipes/:id/answer", answerQuestion)
  .route("/", recipeActions)
  .route("/", removalRoutes)
  .route("/", modelRoutes)
  .route("/", photoRoutes)
  .route("/", reviewRoutes);
