import type { SortedLine, Split } from "@potwatch/recipes/readers";
import { refused } from "../catalogue/service.ts";
import { asRefusal } from "../kernel/failure.ts";
import { refuseFetch } from "../outside/refuse-fetch.ts";
import { type ImportedPhoto, importedPhoto } from "../photos/imported.ts";
import type { ServiceSettings } from "../settings.ts";
import type { Read } from "./read-found.ts";

// biome-ignore lint/plugin: a user's text
const LONE_ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

export type Found = Omit<Read, "photos"> & { photos?: ImportedPhoto[] };

/** Reads a text, or fetches an address and reads that. Nothing is saved. Of a page that was sent, the photo is fetched. */
export async function findRecipes(
  { url, text = "" }: { url?: string; text?: string },
  settings: ServiceSettings,
  isSentPage = false,
): Promise<Found> {
  try {
    if (LONE_ADDRESS.test(text.trim())) return await fromAddress(text, settings);
    if (text.trim()) {
      const read = await settings.readers.read("recipesInPasted", { text, url });
      return await ("link" in read ? fromAddress(read.link, settings) : withPhotos(read, isSentPage && settings));
    }
    if (url) return await fromAddress(url, settings);
    throw refused({ why: "nothingToImport" });
  } catch (error) {
    throw asRefusal(error);
  }
}

/** The recipes of a split whose lines the cook has moved or reworded. */
export async function checkedRecipes(split: Split, lines: SortedLine[], { readers }: ServiceSettings): Promise<Found> {
  try {
    return await withPhotos(await readers.read("recipesInLines", { split, lines }), false);
  } catch (error) {
    throw asRefusal(error);
  }
}

async function fromAddress(address: string, settings: ServiceSettings): Promise<Found> {
  const { fetchPage } = await import("../outside/fetch-page.ts");
  const page = await fetchPage(address, settings).catch(refuseFetch);
  return withPhotos(await settings.readers.read("recipesInFetched", page, { scan: settings.readers.scan }), settings);
}

async function withPhotos(read: Read, fetchingWith: ServiceSettings | false): Promise<Found> {
  async function bytesOf(photo: Read["photos"][number]): Promise<Uint8Array | undefined> {
    if (!photo || photo instanceof Uint8Array) return photo;
    if ("fault" in photo) throw new Error(photo.fault);
    return fetchingWith ? (await import("../photos/fetch-photo.ts")).fetchPhoto(photo.url, fetchingWith) : undefined;
  }
  const photos: ImportedPhoto[] = [];
  for (const photo of read.photos) photos.push(await importedPhoto(() => bytesOf(photo)));
  return { ...read, photos };
}
