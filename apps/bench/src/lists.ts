// Prints the shopping lists of ten seeded weeks of imported recipes, for a reader to judge.
// Usage: npm run bench -- lists RECIPES.jsonl [SEED]
// The recipes are other people's, and are not kept here: one a line, as `{title, yields, groups, instructions}`.
import { readFileSync } from "node:fs";
import { lineKey } from "@potwatch/food";
import { needsOf, shortfall } from "@potwatch/household";
import type { Recipe } from "@potwatch/recipes";
import { DEFAULT_HOUSEHOLD, listRecipes, openService } from "@potwatch/service";
import { Dice } from "./simulator/dice.ts";

interface Published {
  title: string;
  yields?: string | null;
  groups: { purpose: string | null; ingredients: string[] | string }[];
  instructions: string[];
}

const [WEEKS, DAYS] = [10, 7];
const [file, seed = "1"] = process.argv.slice(2);
if (!file) throw new Error("Usage: npm run bench -- lists RECIPES.jsonl [SEED]");
const service = openService({ databasePath: ":memory:" });

async function imported({ title, yields, groups, instructions }: Published): Promise<Recipe | undefined> {
  const recipeIngredient = groups.flatMap(({ purpose, ingredients }) => [
    ...(purpose ? [purpose.replace(/:?$/, ":")] : []),
    ...(typeof ingredients === "string" ? ingredients.split("\n") : ingredients),
  ]);
  const page = {
    "@type": "Recipe",
    name: title,
    recipeYield: yields,
    recipeIngredient,
    recipeInstructions: instructions,
  };
  const saved = await service.call("recipe_import", { text: JSON.stringify(page) }).catch((error: Error) => {
    console.log(`Not imported: ${title}: ${error.message}`);
  });
  return listRecipes(service.read(DEFAULT_HOUSEHOLD)).find(({ id }) => id === saved?.recipeId);
}

/** For each of a recipe's lines, the keys under which it may stand on a list. */
function tracesOf(recipe: Recipe): { text: string; title: string; keys: string[] }[] {
  const wanted = needsOf(recipe, recipe.servings).map(({ name }) => name);
  return recipe.ingredients.map((line) => {
    const own = needsOf({ ...recipe, ingredients: [line] }, recipe.servings).filter(({ name }) =>
      wanted.includes(name),
    );
    const lines = shortfall([{ date: "", title: "", ingredients: own }], new Map());
    return {
      text: line.text,
      title: recipe.title,
      keys: lines.flatMap(({ name, or = [] }) => [name, ...or].map(lineKey)),
    };
  });
}

const published = readFileSync(file, "utf8").trim().split("\n");
const dice = new Dice(Number(seed));
for (let week = 1; week <= WEEKS && published.length > 0; week++) {
  const recipes: Recipe[] = [];
  while (recipes.length < DAYS && published.length > 0) {
    const [row = ""] = published.splice(published.indexOf(dice.pick(published)), 1);
    const recipe = await imported(JSON.parse(row));
    if (recipe) recipes.push(recipe);
  }
  const built = await service.call("shop_list_build", { meals: recipes.map(({ id }) => ({ recipeId: id })) });
  const items = built.items as { name: string; text: string; aisle: string }[];
  const traces = recipes.flatMap(tracesOf);
  const listed = new Set(items.map(({ name }) => lineKey(name)));
  const keyOf = (keys: string[]): string[] => keys.filter((key) => listed.has(key));
  console.log(`\n# Week ${week}, ${items.length} lines: ${recipes.map(({ title }) => title).join(" | ")}`);
  for (const { name, text, aisle } of items) {
    const behind = traces.filter(({ keys }) => keys.includes(lineKey(name))).map((trace) => trace.text);
    console.log(`[${aisle}] ${text}  <=  ${behind.join(" | ")}`);
  }
  for (const { text, title, keys } of traces.filter(({ keys }) => keyOf(keys).length === 0)) {
    console.log(`${keys.length > 0 ? "BOUGHT AS A SORT ABOVE" : "LEFT OFF"}: ${text}  (${title})`);
  }
}
await service.close();
