import {
  MOST_PICTURE_MEGABYTES,
  PHOTO_SIZES,
  photoBytes,
  photoFile,
  photoOf,
  Refusal,
  recipePhoto,
} from "@potwatch/service";
import { Hono } from "hono";
import type { Env, Visit } from "../../../env.ts";
import { action, limitUpload, readerOf } from "../../kit/index.ts";

const YEAR_SECONDS = 365 * 86_400;
const TOO_LARGE = `That photo is more than ${MOST_PICTURE_MEGABYTES} MB. Send a smaller copy.`;

function sendPhoto(c: Visit<"/media/photos/:id/:file">): Response {
  const { id, file } = c.req.param();
  const read = readerOf(c);
  const photo = photoOf(read, id);
  const size = photo && (["card", "full"] as const).find((each) => photoFile(photo, each) === file);
  const bytes = size && photoBytes(read, id, size);
  if (!bytes) throw new Refusal("NOT_FOUND", "There is no such photo. It may have been replaced.");
  return c.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    "Content-Type": PHOTO_SIZES[size].mediaType,
    "Cache-Control": `private, max-age=${YEAR_SECONDS}, immutable`,
    "X-Content-Type-Options": "nosniff",
  });
}

const save = action<"/recipes/:id/photo">(async (form, c) => {
  const file = form.file("photo");
  if (!file) throw new Refusal("INVALID_INPUT", "Take or choose a photo first.");
  const base64 = Buffer.from(await file.arrayBuffer()).toString("base64");
  return { notice: (await form.send(recipePhoto, { recipeId: c.req.param("id"), base64 })).speech };
});

const remove = action<"/recipes/:id/photo/remove">(async (form, c) => ({
  notice: (await form.send(recipePhoto, { recipeId: c.req.param("id"), remove: true })).speech,
}));

export const photoRoutes = new Hono<Env>()
  .get("/media/photos/:id/:file", sendPhoto)
  .post("/recipes/:id/photo", limitUpload((MOST_PICTURE_MEGABYTES + 1) * 2 ** 20, TOO_LARGE), save)
  .post("/recipes/:id/photo/remove", remove);
