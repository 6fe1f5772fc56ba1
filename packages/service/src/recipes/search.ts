import type { Recipe } from "@potwatch/recipes";
import { counted, listed, shortened } from "@potwatch/words";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { builtInRecipe, listRecipes } from "./library.ts";
import { favouritesOf } from "./marks.ts";
import { searchRecipes } from "./search-index.ts";

const SPOKEN_TAGS = 8;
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

/** Names what emptied the search, and what would find something. */
function whatToTry(all: Recipe[], ranked: Recipe[], asked: { words?: string; tag?: string; own?: boolean }): string {
  const { words, tag, own } = asked;
  if (words && ranked.length === 0) {
    return `No recipe matches. Try one ingredient, dish or cuisine, such as chicken, soup or Italian; search with no words to see all ${all.length}; or import a recipe.`;
  }
  const pool = ranked.filter((recipe) => !(own && isBuiltIn(recipe)));
  if (pool.length === 0 || !tag) return "No recipe of your own matches. Search the built-in ones too, or import one.";
  const tags = [...new Set(pool.flatMap((recipe) => recipe.tags))];
  const others = tags.length > 0 ? `, or with one of ${listed(tags.slice(0, SPOKEN_TAGS), Infinity)}` : "";
  return `No recipe ${words ? "that matches " : ""}has that tag. Search without it${others}.`;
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
    favourite: z.boolean().optional(),
    limit: z.int().min(1).max(200).default(100),
    offset: z.int().min(0).default(0),
  },
  output: { recipes: z.array(summary), total: z.int(), nextOffset: z.int().nullable() },
  answer(read, { query: words, tag, own, favourite, limit, offset }) {
    const all = listRecipes(read);
    const ranked = words
      ? searchRecipes(read.household, all, words)
      : all.sort((a, b) => Number(isBuiltIn(a)) - Number(isBuiltIn(b)) || alphabet.compare(a.title, b.title));
    const favourites = favouritesOf(read);
    const found = ranked.filter(
      (recipe) =>
        (!tag || recipe.tags.includes(tag)) && !(own && isBuiltIn(recipe)) && (!favourite || favourites.has(recipe.id)),
    );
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
          ? whatToTry(all, ranked, { words, tag, own })
          : `Found ${counted(found.length, "recipe")}${named}.`,
    };
  },
});
