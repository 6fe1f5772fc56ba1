import type { CarriedRecipe } from "../carried.ts";
import { slug } from "../slug.ts";
import { toCooklang } from "./cooklang.ts";
import { exactJson } from "./exact.ts";
import { toJsonLd } from "./json-ld.ts";

export const EXPORT_FORMATS = {
  cooklang: { extension: "cook", mediaType: "text/plain", write: toCooklang },
  "json-ld": {
    extension: "json",
    mediaType: "application/ld+json",
    write: (recipe: CarriedRecipe, image?: string): string =>
      `${exactJson({ ...toJsonLd(recipe), ...(image && { image }) }, 2)}\n`,
  },
};

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface ExportedFile {
  name: string;
  bytes: Uint8Array;
}

/**
 * A file for each recipe, and a JPEG of the same name for its photo. An id may hold any sign, and two may differ only in
 * letter case, which many disks ignore.
 */
export function* exportedFiles(
  recipes: CarriedRecipe[],
  format: ExportFormat,
  photoOf?: (recipeId: string) => Uint8Array | undefined,
): Generator<ExportedFile> {
  const { extension, write } = EXPORT_FORMATS[format];
  // An import passes over files with these names.
  const taken = new Set(["readme", "license", "licence", "changelog", "copying", "contributing"]);
  for (const recipe of recipes) {
    let name = slug(recipe.id);
    for (let count = 2; taken.has(name); count++) name = `${slug(recipe.id)}-${count}`;
    taken.add(name);
    yield { name: `${name}.${extension}`, bytes: new TextEncoder().encode(write(recipe)) };
    const photo = photoOf?.(recipe.id);
    if (photo) yield { name: `${name}.jpg`, bytes: photo };
  }
}

/** The files as one zip archive, each written as the stream is read. */
export async function archiveOf(files: Iterable<ExportedFile>, madeAt: Date): Promise<ReadableStream<Uint8Array>> {
  const zip = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = new zip.ZipWriter(writable, { useWebWorkers: false, lastModDate: madeAt, preventClose: true });
  const fill = async (): Promise<void> => {
    for (const { name, bytes } of files) await writer.add(name, new zip.Uint8ArrayReader(bytes));
    await writer.close();
    await writable.close();
  };
  // Whoever reads the stream is told of the fault, unless it was they who gave up.
  fill().catch((error: unknown) => writable.abort(error).catch(() => undefined));
  return readable;
}
