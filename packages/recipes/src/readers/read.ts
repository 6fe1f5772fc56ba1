import type { Recipe } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { type Allowance, damaged, gunzip, isGzip } from "./archive/unpack.ts";
import { isZip, zipEntries } from "./archive/zip.ts";
import { readCooklang } from "./cooklang/cooklang.ts";
import { decodeText, tidyText } from "./decode.ts";
import { finishDraft } from "./draft.ts";
import { formatOf, mayHoldRecipes, refuseOtherKinds } from "./formats.ts";
import { jsonRecipes } from "./json.ts";
import { IMPORT_LIMITS, megabytes } from "./limits.ts";
import { readPage } from "./page/page.ts";
import { textDraft } from "./text/text.ts";

export interface RecipeFile {
  /** Its path or address. It names the results, and gives a recipe that has no title one. */
  name: string;
  bytes: Uint8Array;
}

export interface ReadOptions {
  /** Where the file was fetched from. */
  url?: string;
  /** The Content-Type that it came with, for its charset. */
  contentType?: string;
  /** The bytes of a `.cook` file that another refers to, or undefined. Paths begin as the referring file's name does. */
  resolve?: (path: string) => Uint8Array | undefined;
}

export type ReadResult = { file: string; recipe: Recipe } | { file: string; error: string };

export interface RecipeBatch extends Iterable<ReadResult> {
  /** How many results to expect. It grows if an entry of an archive turns out to hold several recipes. */
  readonly count: number;
}

/** Something not yet read: a recipe, or a file that holds more. */
interface Pending {
  file: string;
  open(): Recipe | Pending[];
}

/** Every recipe in a file of any format that Potwatch knows, each read when it is asked for. It never throws. */
export function readRecipes(file: RecipeFile, options: ReadOptions = {}): RecipeBatch {
  const allowance = { bytes: IMPORT_LIMITS.unpackedBytes, entries: IMPORT_LIMITS.archiveEntries };
  const top = attempt({ file: file.name, open: () => openFile(file, options, allowance, 0) });
  const known = Array.isArray(top) ? top.length : 1;
  const batch = {
    count: known,
    *[Symbol.iterator](): Generator<ReadResult> {
      batch.count = known;
      yield* results(top);
    },
  };
  function* results(opened: ReadResult | Pending[]): Generator<ReadResult> {
    if (!Array.isArray(opened)) return yield opened;
    for (const pending of opened) {
      // Once the archive has been reported as too large, the rest of it would only say the same.
      if (allowance.bytes < 0) return;
      const inner = attempt(pending);
      if (Array.isArray(inner)) batch.count += inner.length - 1;
      yield* results(inner);
    }
  }
  return batch;
}

/** The recipe in pasted text or a fetched page; of several, the first. Throws a RecipeError that names the cause. */
export function readRecipeText(text: string, options: Pick<ReadOptions, "url"> = {}): Recipe {
  const [first] = recipesInText(text, options);
  if (!first) throw new RecipeError("No recipe was found in this text.");
  return first();
}

/** A way to read each recipe in pasted text. Each throws a RecipeError that names its own fault. */
export function recipesInText(text: string, options: Pick<ReadOptions, "url"> = {}): (() => Recipe)[] {
  return textRecipes(tidyText(text), "", options);
}

function attempt({ file, open }: Pending): ReadResult | Pending[] {
  try {
    const opened = open();
    return Array.isArray(opened) ? opened : { file, recipe: opened };
  } catch (error) {
    // Even a fault of ours in one recipe must not stop the rest of a collection.
    return { file, error: error instanceof RecipeError ? error.message : `It could not be read: ${String(error)}` };
  }
}

function openFile({ name, bytes }: RecipeFile, options: ReadOptions, allowance: Allowance, depth: number): Pending[] {
  refuseOtherKinds(name, bytes);
  if (isZip(bytes)) return openZip({ name, bytes }, allowance, depth);
  const content = isGzip(bytes) ? gunzip(bytes, allowance) : bytes;
  if (content !== bytes) refuseOtherKinds(name, content);
  if (/\.(?:zip|paprikarecipes)$/i.test(name)) throw damaged("it is not a zip file");
  if (content.length > IMPORT_LIMITS.fileBytes) {
    const [size, limit] = [content.length, IMPORT_LIMITS.fileBytes].map(megabytes);
    throw new RecipeError(`This file is too large: ${size}, and the limit is ${limit}.`);
  }
  const recipes = textRecipes(decodeText(content, options.contentType), name.replace(/\.gz$/i, ""), options);
  return recipes.map((open, at) => ({ file: recipes.length > 1 ? `${name}#${at + 1}` : name, open }));
}

function openZip({ name, bytes }: RecipeFile, allowance: Allowance, depth: number): Pending[] {
  if (depth >= IMPORT_LIMITS.archiveDepth) {
    throw new RecipeError(`Archives are nested more than ${IMPORT_LIMITS.archiveDepth} deep. Unpack the outer ones.`);
  }
  const entries = zipEntries(bytes, allowance).filter(({ path }) => mayHoldRecipes(path));
  if (entries.length === 0) throw new RecipeError("The archive holds no recipe files.");
  const byName = new Map(entries.map((entry) => [`${name}/${entry.path}`.toLowerCase(), entry]));
  const resolve = (path: string): Uint8Array | undefined => byName.get(path.toLowerCase())?.read();
  return entries.map(({ path, read }) => {
    const file = `${name}/${path}`;
    return { file, open: () => openFile({ name: file, bytes: read() }, { resolve }, allowance, depth + 1) };
  });
}

function textRecipes(text: string, name: string, { url, resolve }: ReadOptions): (() => Recipe)[] {
  if (text.trim() === "") throw new RecipeError("There is nothing to read: it is empty.");
  const format = formatOf(text, name);
  if (format === "page") return [() => readPage(text, url)];
  const fromUrl = (recipe: Recipe): Recipe =>
    url && /^https?:\/\//i.test(url) ? { ...recipe, source: { url, ...recipe.source } } : recipe;
  if (format === "json") return jsonRecipes(text).map((read) => () => fromUrl(read()));
  return [() => fromUrl(format === "text" ? finishDraft(textDraft(text, name)) : readCooklang(text, name, resolve))];
}
