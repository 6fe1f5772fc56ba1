// Typesets built-in recipes, photographs them in simulation, reads them offline, and counts the ingredient lines that
// come out right to the character. The sets share no recipe, font or seed: tune on "development" only.
// Usage: npm run bench -- scans [development|held-out] [FIRST-LAST] [FOLDER for the photos]
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type ReadResult, readRecipes } from "@potwatch/recipes/readers";
import { listRecipes, openService } from "@potwatch/service";
import { scanFile } from "@potwatch/service/scanner";
import { photographed } from "./scans/camera.ts";
import { LAYOUTS, printed } from "./scans/page.ts";
import { fontIn } from "./scans/type.ts";
import { Dice } from "./simulator/dice.ts";

const SETS = {
  development: { seed: 100, half: 0, fonts: ["pt-serif", "lato", "crimson-text"] },
  "held-out": { seed: 200, half: 1, fonts: ["libre-baskerville", "source-sans-3", "lora"] },
};
const [name = "held-out", pages = "1-20", folder] = process.argv.slice(2);
const { seed, half, fonts } = SETS[name as keyof typeof SETS];
const [first = 1, last = first] = pages.split("-").map(Number);
const service = openService({ databasePath: ":memory:" });
const recipes = listRecipes(service.read("home")).filter((_, at) => at % 2 === half);
const count = { lines: 0, right: 0, fractions: 0, fractionsRight: 0, extra: 0, extraMarked: 0, seconds: 0 };

for (let number = first; number <= last; number++) {
  const dice = new Dice(seed + number);
  const [recipe, family, layout] = [recipes[number], fonts[number % fonts.length], LAYOUTS[number % LAYOUTS.length]];
  if (!recipe || !layout) break;
  const file = createRequire(import.meta.url).resolve(`@fontsource/${family}/files/${family}-latin-400-normal.woff`);
  const { svg, ingredients } = printed(recipe, fontIn(file), layout, dice);
  const bytes = await photographed(svg, dice);
  if (folder) writeFileSync(join(folder, `${name}-${number}.jpg`), bytes);

  const began = performance.now();
  const unsure = new Set<string>();
  const reading = readRecipes(
    { name: "page.jpg", bytes },
    {
      scan: scanFile,
      onSplit({ lines }) {
        for (const line of lines) if (line.unsure) unsure.add(line.text);
      },
    },
  );
  const result: ReadResult = (await reading.next()).value;
  count.seconds += (performance.now() - began) / 1000;
  const extra = "recipe" in result ? result.recipe.ingredients.map(({ text }) => text) : [];
  const missed = ingredients.filter((line) => !extra.includes(line) || !extra.splice(extra.indexOf(line), 1));
  const withFraction = (lines: string[]): number => lines.filter((line) => /[¼-¾⅐-⅞]/.test(line)).length;
  count.lines += ingredients.length;
  count.right += ingredients.length - missed.length;
  count.fractions += withFraction(ingredients);
  count.fractionsRight += withFraction(ingredients) - withFraction(missed);
  count.extra += extra.length;
  count.extraMarked += extra.filter((line) => unsure.has(line)).length;
  console.log(
    `${number}. ${recipe.title} (${family}, ${layout}): ${ingredients.length - missed.length} of ${ingredients.length}`,
  );
  if ("error" in result) console.log(`   ${result.error}`);
  for (const line of missed) console.log(`   - ${line}`);
  for (const line of extra) console.log(`   + ${line}${unsure.has(line) ? " (marked)" : ""}`);
}

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
console.log(`\nIngredient lines right: ${share(count.right, count.lines)}`);
console.log(`Those with a fraction: ${share(count.fractionsRight, count.fractions)}`);
console.log(`Wrong lines that were marked as unsure: ${count.extraMarked} of ${count.extra}`);
console.log(`Seconds a page: ${(count.seconds / (last - first + 1)).toFixed(1)}`);
await service.close();
