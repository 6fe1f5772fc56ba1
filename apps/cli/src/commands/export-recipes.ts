import { createWriteStream, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { archiveOf, type ExportFormat, exportedFiles } from "@potwatch/recipes/writers";
import { DEFAULT_HOUSEHOLD, exportableRecipes, photoBytes } from "@potwatch/service";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { recipeCount } from "../recipe-files/report.ts";
import { withDatabase } from "../with-database.ts";

const isPhoto = (path: string): boolean => path.endsWith(".jpg");

export function exportRecipes(
  folder: string,
  options: DataOptions & { format: ExportFormat; zip?: boolean },
): Promise<void> {
  const { household = DEFAULT_HOUSEHOLD, force } = options;
  return withDatabase(options, async (service) => {
    const read = service.read(household);
    const recipes = exportableRecipes(read);
    const files = exportedFiles(recipes, options.format, (id) => photoBytes(read, id, "full"));
    const kept: string[] = [];
    if (options.zip) {
      if (!force && existsSync(folder)) throw new Error(`${folder} exists. --force replaces it.`);
      mkdirSync(dirname(folder), { recursive: true });
      await pipeline(await archiveOf(files, new Date(read.now)), createWriteStream(folder));
    } else {
      const bar = progressBar("recipes");
      let done = 0;
      mkdirSync(folder, { recursive: true });
      for (const { name, bytes } of files) {
        const path = join(folder, name);
        // The folder may be the cook's own collection, from which these recipes came.
        if (!force && existsSync(path) && !readFileSync(path).equals(bytes)) kept.push(path);
        else writeFileSync(path, bytes);
        if (!isPhoto(path)) bar.show(++done, recipes.length);
      }
      bar.end();
    }
    for (const path of kept) await printLine(printable(`Skipped ${path}: it exists and differs. --force replaces it.`));
    await printLine(
      printable(`Exported ${recipeCount(recipes.length - kept.filter((path) => !isPhoto(path)).length)} to ${folder}.`),
    );
    if (kept.length > 0) process.exitCode = 1;
  });
}
