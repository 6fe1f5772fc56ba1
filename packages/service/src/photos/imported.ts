import { Refusal } from "@potwatch/events";
import type { LoadPhoto } from "@potwatch/recipes/readers";
import type { ResizedPhoto } from "./stream.ts";

export interface ImportedPhoto {
  photo?: ResizedPhoto;
  /** Why the photo that came with the recipe was left out. */
  photoFault?: string;
}

/** It never throws: a photo that cannot be had does not spoil an import. */
export async function importedPhoto(load: LoadPhoto | undefined): Promise<ImportedPhoto> {
  try {
    const bytes = await load?.();
    return bytes ? { photo: await (await import("./resize.ts")).resizePhoto(bytes) } : {};
  } catch (error) {
    const cause = error instanceof Refusal ? error.forCook.page : (error as Error).message;
    return { photoFault: `Its photo was left out. ${cause}` };
  }
}
