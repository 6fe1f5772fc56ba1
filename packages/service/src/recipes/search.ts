import type { Recipe } from "@potwatch/recipes";
import { counted, listed, shortened } from "@potwatch/words";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { builtInRecipe, listRecipes } from "./library.ts";
import { searchRecipes } from "./search-index.ts";

const SPOKEN_TITLES = 5;
const DESCRIPTION_CHARACTERS = 140;

const summary = z.object({
  recipeId: z.string(),
  title: z.string(),
  description: z.string().optional(),
  tags: z.array(z.string()),
  servings: z.number(),
  totalSeconds: z.int().nullable(),
  builtIn: z.boolean(),
});

const isBuiltIn = (recipe: Recipe): boolean => builtInRecipe(recipe.id) === recipe;
const alphabet = new Intl.Collator("en", { numeric: true });

function summaryOf(recipe: Recipe): z.infer<typeof summary> {
  const { id, title, tags, servings, totalSeconds } = recipe;
  const description = shortened(recipe.description ?? "", DESCRIPTION_CHARACTERS) || undefined;
  return { recipeId: id, title, description, tags, servings, totalSeconds, builtIn: isBuiltIn(recipe) };
}

export const recipeSearch = query({
  name: "recipe_search",
  title: "Find recipes",
  description:
    "Finds recipes by title, tag or ingredient, best match first, and forgives slips of spelling. With no query it lists the household's own recipes, then the built-in ones. Gives the ids that cook_plan and recipe_get take.",
  input: {
    query: z.string().trim().max(200).optional(),
    tag: z
      .string()
      .trim()
      .toLowerCase()
      .max(60)
      .optional()
      .describe("Only those with this tag, such as main or dessert"),
    own: z.boolean().optional().describe("Only the household's own"),
    limit: z.int().min(1).max(200).default(100),
    offset: z.int().min(0).default(0),
  },
  output: { recipes: z.array(summary), total: z.int(), nextOffset: z.int().nullable() },
  answer(read, { query: words, tag, own, limit, offset }) {
    const all = listRecipes(read);
    const ranked = words
      ? searchRecipes(read.household, all, words)
      : all.sort((a, b) => Number(isBuiltIn(a)) - Number(isBuiltIn(b)) || alphabet.compare(a.title, b.title));
    const found = ranked.filter((recipe) => (!tag || recipe.tags.includes(tag)) && !(own && isBuiltIn(recipe)));
    const page = found.slice(offset, offset + limit);
    const titles = page.slice(0, SPOKEN_TITLES).map(({ title }) => title);
    const named =
      titles.length === 0 ? "" : `${titles.length < found.length ? ", among them" : ":"} ${listed(titles, Infinity)}`;
    return {
      recipes: page.map(summaryOf),
      total: found.length,
      nextOffset: offset + limit < found.length ? offset + limit : null,
      speech:
        found.length === 0
          ? "No recipe matches. Try other words, or import one."
          : `Found ${counted(found.length, "recipe")}${named}.`,
    };
  },
});
