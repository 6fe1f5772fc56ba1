import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { mutation } from "../kernel/operation.ts";
import { refuseFetch } from "../outside/refuse-fetch.ts";
import { recipeId } from "../recipes/fields.ts";
import { requireWritten } from "../recipes/library.ts";
import type { ServiceSettings } from "../settings.ts";
import { photoUrl, putPhoto, removePhoto } from "./stream.ts";

async function fromAddress(url: string, settings: ServiceSettings): Promise<Uint8Array> {
  const { fetchPhoto } = await import("./fetch-photo.ts");
  return fetchPhoto(url, settings).catch(refuseFetch);
}

export const recipePhoto = mutation({
  name: "recipe_photo",
  title: "Set a recipe's photo",
  description:
    "Gives a recipe a photo of the dish, from a web address or from the bytes of a JPEG, PNG, WebP, AVIF or GIF, or removes it. It is resized, and its location is dropped. The photo before is not kept.",
  destructive: true,
  input: {
    recipeId,
    url: z.string().trim().min(1).max(2000).optional(),
    base64: z.string().min(1).optional(),
    remove: z.boolean().optional(),
  },
  output: { recipeId: z.string(), imageUrl: z.string().nullable() },
  async fetch(read, { recipeId, url, base64, remove }) {
    if ([url, base64, remove].filter(Boolean).length !== 1) throw refused({ why: "onePhotoSource" });
    requireWritten(read, recipeId);
    if (remove) return undefined;
    // A data: address is the same bytes after a comma.
    const bytes = base64
      ? Buffer.from(base64.slice(base64.indexOf(",") + 1), "base64")
      : await fromAddress(url ?? "", read.settings);
    return (await import("./resize.ts")).resizePhoto(bytes);
  },
  decide(write, input, photo) {
    const { id } = requireWritten(write, input.recipeId);
    if (photo) putPhoto(write, id, photo);
    else removePhoto(write, id);
  },
  answer(read, input) {
    const { id, title } = requireWritten(read, input.recipeId);
    const imageUrl = photoUrl(read, id) ?? null;
    return { recipeId: id, imageUrl, speech: imageUrl ? `Saved the photo of ${title}.` : `${title} now has no photo.` };
  },
});
