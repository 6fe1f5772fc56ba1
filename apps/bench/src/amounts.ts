// Fits the weights that put each ingredient line on a step, and measures them on recipes that the fit has not seen.
// Usage: npm run bench -- amounts RECIPES.jsonl.gz [--write]
// The recipes are other people's, and are not kept here: one a line, as `{name, title, groups, instructions}`.
// amounts/labels.jsonl is model-labelled, and lists for each paragraph the lines whose amounts may stand there.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseIngredient } from "@potwatch/food";
import { type Example, fitWeights, paragraphsOfLines } from "@potwatch/recipes/fit";

interface Published {
  name: string;
  title: string;
  groups: { purpose: string | null; ingredients: string[] }[];
  instructions: string[];
}

const FOLDS = 4;
const TABLE = new URL("../../../packages/recipes/src/graph/tables/weights.ts", import.meta.url);
const HEADER = "// Fitted to model-labelled recipes by `npm run bench -- amounts`. Do not edit by hand.";

function rowsOf<Row>(text: Buffer): Row[] {
  return String(text)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function exampleOf({ title, groups, instructions }: Published, lines: number[][]): Example {
  const ingredients = groups.flatMap(({ purpose, ingredients }) =>
    ingredients.map((text) => ({ ...parseIngredient(text), ...(purpose ? { group: purpose } : {}) })),
  );
  return { prose: { title, servings: 4, totalSeconds: null, ingredients, instructions }, lines };
}

const [path, flag] = process.argv.slice(2);
if (!path) throw new Error("Name the file of recipes: npm run bench -- amounts RECIPES.jsonl.gz [--write]");
const recipes = new Map(rowsOf<Published>(gunzipSync(readFileSync(path))).map((recipe) => [recipe.name, recipe]));
const labels = rowsOf<{ name: string; lines: number[][] }>(
  readFileSync(new URL("amounts/labels.jsonl", import.meta.url)),
);
const examples = labels.map(({ name, lines }) => {
  const recipe = recipes.get(name);
  if (!recipe) throw new Error(`${path} has no recipe named "${name}".`);
  return exampleOf(recipe, lines);
});

if (flag === "--write") {
  writeFileSync(TABLE, `${HEADER}\nexport const WEIGHTS = ${JSON.stringify(fitWeights(examples), null, 2)};\n`);
  console.log(`Fitted to ${examples.length} recipes. Format the table with: npx biome check --write`);
} else {
  const verdicts = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const weights = fitWeights(examples.filter((_, at) => at % FOLDS !== fold));
    return examples
      .filter((_, at) => at % FOLDS === fold)
      .map(({ prose, lines }) =>
        paragraphsOfLines(prose, weights).flatMap((paragraph, line) =>
          lines.some((some) => some.includes(line)) ? [lines[paragraph ?? -1]?.includes(line) ?? false] : [],
        ),
      );
  });
  const percent = (some: boolean[]): string => `${((100 * some.filter(Boolean).length) / some.length).toFixed(1)}%`;
  console.log(
    `${FOLDS} folds: ${percent(verdicts.flat())} of ${verdicts.flat().length} lines are in a right paragraph,`,
  );
  console.log(
    `and ${percent(verdicts.map((lines) => lines.every(Boolean)))} of ${verdicts.length} recipes have all right.`,
  );
}
