import { createWriteStream, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { archiveOf, type ExportedFile, type ExportFormat, exportedFiles } from "@potwatch/recipes/writers";
import { DEFAULT_HOUSEHOLD, exportableRecipes, photoBytes } from "@potwatch/service";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { recipeCount } from "../recipe-files/report.ts";
import { withDatabase } from "../with-database.ts";

const isPhoto = (path: string): boolean => path.endsWith(".jpg");

export function exportRecipes(
  target: string,
  options: DataOptions & { format: ExportFormat; zip?: boolean },
): Promise<void> {
  const { household = DEFAULT_HOUSEHOLD, force = false } = options;
  return withDatabase(options, async (service) => {
    const read = service.read(household);
    const recipes = exportableRecipes(read);
    const files = exportedFiles(recipes, options.format, (id) => photoBytes(read, id, "full"));
    if (options.zip) await writeArchive(target, files, new Date(read.now), force);
    const kept = options.zip ? [] : writeFolder(target, files, recipes.length, force);
    for (const path of kept) await printLine(printable(`Skipped ${path}: it exists and differs. --force replaces it.`));
    const written = recipes.length - kept.filter((path) => !isPhoto(path)).length;
    await printLine(printable(`Exported ${recipeCount(written)} to ${target}.`));
    if (kept.length > 0) process.exitCode = 1;
  });
}

async function writeArchive(path: string, files: Iterable<ExportedFile>, madeAt: Date, force: boolean): Promise<void> {
  if (!force && existsSync(path)) throw new Error(`${path} exists. --force replaces it.`);
  mkdirSync(dirname(path), { recursive: true });
  await pipeline(await archiveOf(files, madeAt), createWriteStream(path));
}

/** Returns the paths that it left as they were. */
function writeFolder(folder: string, files: Iterable<ExportedFile>, recipes: number, force: boolean): string[] {
  const bar = progressBar("recipes");
  const kept: string[] = [];
  let done = 0;
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of files) {
    const path = join(folder, name);
    // The folder may be the cook's own collection, from which these recipes came.
    if (!force && existsSync(path) && !readFileSync(path).equals(bytes)) kept.push(path);
    else writeFileSync(path, bytes);
    if (!isPhoto(path)) bar.show(++done, recipes);
  }
  bar.end();
  return kept;
}
