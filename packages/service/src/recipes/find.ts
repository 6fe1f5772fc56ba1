import { type Recipe, RecipeError, recipeSchema } from "@potwatch/recipes";
import type { PhotoSources, SortedLine, Split } from "@potwatch/recipes/readers";
import { issuesInCooksWords } from "../catalogue/fields.ts";
import { refused } from "../catalogue/service.ts";
import { asRefusal } from "../kernel/failure.ts";
import { refuseFetch } from "../outside/refuse-fetch.ts";
import { type ImportedPhoto, importedPhoto } from "../photos/imported.ts";
import type { ServiceSettings } from "../settings.ts";

/** They are read and saved in one request. A larger collection is uploaded, which shows its progress. */
const MOST_IN_TEXT = 100;
const MOST_LEFT_OUT = 20;
const LEFT_OUT_CHARACTERS = 100;
// biome-ignore lint/plugin: a user's text
const LONE_ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

/** What could be read, and why the rest could not. */
export interface Found {
  recipes: Recipe[];
  /** In the order of the recipes. */
  photos?: ImportedPhoto[];
  skipped: string[];
  leftOut?: string[];
  /** How the lines were sorted, if a cook should look that over. */
  unsure?: Split;
}

/** Reads a text, or fetches an address and reads that. Nothing is saved. Of a page that was sent, the photo is fetched. */
export async function findRecipes(
  { url, text = "" }: { url?: string; text?: string },
  settings: ServiceSettings,
  isSentPage = false,
): Promise<Found> {
  try {
    if (LONE_ADDRESS.test(text.trim())) return await fromAddress(text, settings);
    const { linkIn } = await import("@potwatch/recipes/readers");
    const link = linkIn(text);
    if (link) return await fromAddress(link, settings);
    if (text.trim()) return await fromText(text, url, isSentPage ? photosFetched(settings) : {});
    if (url) return await fromAddress(url, settings);
    throw refused({ why: "nothingToImport" });
  } catch (error) {
    throw asRefusal(error);
  }
}

/** The recipes of a split whose lines the cook has moved or reworded. */
export async function checkedRecipes(split: Split, lines: SortedLine[]): Promise<Found> {
  const { checkedSplit, recipesOfSplit } = await import("@potwatch/recipes/readers");
  try {
    return await readEach(recipesOfSplit(checkedSplit(split, lines)));
  } catch (error) {
    throw asRefusal(error);
  }
}

function photosFetched(settings: ServiceSettings): PhotoSources {
  return { fetch: async (url) => (await import("../photos/fetch-photo.ts")).fetchPhoto(url, settings) };
}

async function fromAddress(address: string, settings: ServiceSettings): Promise<Found> {
  const { fetchPage } = await import("../outside/fetch-page.ts");
  const { readRecipes } = await import("@potwatch/recipes/readers");
  const page = await fetchPage(address, settings).catch(refuseFetch);
  let count = 1;
  let split: Split | undefined;
  const photos = photosFetched(settings);
  const scan = async (bytes: Uint8Array) => (await import("../scans/scanner.ts")).scanFile(bytes);
  const told = { onMore: (more: number) => (count += more), onSplit: (sorted: Split) => (split = sorted) };
  const found: Found = { recipes: [], photos: [], skipped: [] };
  for await (const result of readRecipes({ name: page.url, bytes: page.bytes }, { ...page, photos, scan, ...told })) {
    // Only a page or a text gives its first recipe under its own name.
    const isCollection = found.recipes.length + found.skipped.length === 0 && result.file !== page.url;
    if (count > (isCollection ? 1 : MOST_IN_TEXT)) throw refused({ why: "collectionAtAddress", count });
    if ("error" in result) found.skipped.push(result.error);
    else {
      found.recipes.push(storable(result.recipe));
      found.photos?.push(await importedPhoto(result.photo));
    }
  }
  const [fault] = found.skipped;
  if (found.recipes.length === 0) throw refused(fault ? { why: "unreadable", fault } : { why: "noRecipeThere" });
  return { ...found, ...(await doubtsOf(split)) };
}

async function fromText(text: string, url: string | undefined, photos: PhotoSources): Promise<Found> {
  const { recipesInText } = await import("@potwatch/recipes/readers");
  let split: Split | undefined;
  const unread = recipesInText(text, { url, onSplit: (sorted) => (split = sorted) });
  return { ...(await readEach(unread, photos, url)), ...(await doubtsOf(split)) };
}

async function doubtsOf(split: Split | undefined): Promise<Pick<Found, "leftOut" | "unsure">> {
  if (!split) return {};
  const { isUnsure } = await import("@potwatch/recipes/readers");
  const out = split.lines.filter(({ part }) => part === "out").slice(0, MOST_LEFT_OUT);
  return {
    leftOut: out.length > 0 ? out.map(({ text }) => [...text].slice(0, LEFT_OUT_CHARACTERS).join("")) : undefined,
    unsure: isUnsure(split) ? split : undefined,
  };
}

async function readEach(unread: (() => Recipe)[], photos: PhotoSources = {}, url?: string): Promise<Found> {
  if (unread.length > MOST_IN_TEXT) throw refused({ why: "tooManyInText", count: unread.length, most: MOST_IN_TEXT });
  const { photoLoader } = await import("@potwatch/recipes/readers");
  const found: Found = { recipes: [], photos: [], skipped: [] };
  for (const [at, read] of unread.entries()) {
    try {
      found.recipes.push(storable(read()));
      found.photos?.push(await importedPhoto(photoLoader(read, { file: "", alone: false, url }, photos)));
    } catch (error) {
      if (!(error instanceof RecipeError) || unread.length === 1) throw error;
      found.skipped.push(`Recipe ${at + 1}: ${error.message}`);
    }
  }
  return found;
}

function storable(recipe: Recipe): Recipe {
  const fault = recipeSchema.safeParse(recipe).error;
  if (fault) throw new RecipeError(`This recipe cannot be stored. ${issuesInCooksWords(fault.issues)}`);
  return recipe;
}
