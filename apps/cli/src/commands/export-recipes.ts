import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Recipe, slug } from "@potwatch/recipes";
import { toCooklang, toJsonLd } from "@potwatch/recipes/readers";
import { DEFAULT_HOUSEHOLD, ownRecipes } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { withDatabase } from "../with-database.ts";

const FORMATS = {
  cooklang: { extension: "cook", write: toCooklang },
  "json-ld": { extension: "json", write: (recipe: Recipe): string => `${JSON.stringify(toJsonLd(recipe), null, 2)}\n` },
};

export function exportRecipes(folder: string, options: DataOptions & { format: keyof typeof FORMATS }): Promise<void> {
  const { household = DEFAULT_HOUSEHOLD, force } = options;
  const { extension, write } = FORMATS[options.format];
  return withDatabase(options, async (service) => {
    const recipes = ownRecipes(service.read(household));
    const nameOf = fileNamer();
    const bar = progressBar("recipes");
    const kept: string[] = [];
    mkdirSync(folder, { recursive: true });
    for (const [done, recipe] of recipes.entries()) {
      const [path, text] = [join(folder, `${nameOf(recipe)}.${extension}`), write(recipe)];
      // The folder may be the cook's own collection, from which these recipes came.
      if (!force && existsSync(path) && readFileSync(path, "utf8") !== text) kept.push(path);
      else writeFileSync(path, text);
      bar.show(done + 1, recipes.length);
    }
    bar.end();
    for (const path of kept) await printLine(printable(`Skipped ${path}: it exists and differs. --force replaces it.`));
    await printLine(printable(`Exported ${counted(recipes.length - kept.length, "recipe")} to ${folder}.`));
    if (kept.length > 0) process.exitCode = 1;
  });
}

/** An id may hold any sign, and two may differ only in letter case, which many disks ignore. */
function fileNamer(): (recipe: Recipe) => string {
  const taken = new Set<string>();
  return ({ id }) => {
    let name = slug(id);
    for (let count = 2; taken.has(name); count++) name = `${slug(id)}-${count}`;
    taken.add(name);
    return name;
  };
}
