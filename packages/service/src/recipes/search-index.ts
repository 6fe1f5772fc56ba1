// biome-ignore-all lint/plugin: reads users' recipes and searches
import { findFood } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import { LRUCache } from "lru-cache";
import MiniSearch, { type SearchOptions } from "minisearch";

const INDEXED_HOUSEHOLDS = 64;
const FILLER = new Set("a an and de for in of or recipe some the to with".split(" "));

interface Index {
  words: MiniSearch;
  /** The versions that it holds. */
  recipes: Map<string, Recipe>;
}

const indexes = new LRUCache<string, Index>({ max: INDEXED_HOUSEHOLDS });

/** "Crèmes" and "creme" are one word, and so are "berry" and "berries". */
function stem(term: string): string | null {
  const plain = term.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const word = plain.length > 3 ? plain.replace(/(?<=o|ch|sh)es$|(?<!s)s$/, "").replace(/(?:y|ie)$/, "i") : plain;
  return FILLER.has(word) ? null : word;
}

function documentOf({ id, title, tags, ingredients }: Recipe): Record<string, string> {
  return { id, title, tags: tags.join(" "), ingredients: ingredients.map(({ name }) => name).join(" ") };
}

/** Only the recipes that changed since the last search are indexed again. */
function indexOf(household: string, recipes: Recipe[]): Index {
  const index = indexes.get(household) ?? {
    words: new MiniSearch({ fields: ["title", "tags", "ingredients"], processTerm: stem }),
    recipes: new Map<string, Recipe>(),
  };
  const present = new Map(recipes.map((recipe) => [recipe.id, recipe]));
  for (const [id, recipe] of index.recipes) if (present.get(id) !== recipe) index.words.remove(documentOf(recipe));
  for (const [id, recipe] of present) if (index.recipes.get(id) !== recipe) index.words.add(documentOf(recipe));
  index.recipes = present;
  indexes.set(household, index);
  return index;
}

/** Each is tried only if those before it find nothing, so that "beef" never brings up beets. */
const WIDENING: SearchOptions[] = [
  { combineWith: "AND" },
  { combineWith: "AND", fuzzy: (term) => (term.length < 4 ? 0 : 1) },
  { combineWith: "AND", fuzzy: (term) => (term.length < 4 ? 0 : 2) },
  { combineWith: "OR", fuzzy: (term) => (term.length < 5 ? 0 : 1) },
];

/** The recipes that match, best first. */
export function searchRecipes(household: string, recipes: Recipe[], query: string): Recipe[] {
  const index = indexOf(household, recipes);
  // The food table's own name finds the eggplant dishes for someone who asks for aubergine.
  const wordings = [...new Set([query, findFood(query)?.name ?? query])];
  for (const options of WIDENING) {
    const hits = wordings.flatMap((wording) =>
      index.words.search(wording, { boost: { title: 6, tags: 2 }, prefix: true, ...options }),
    );
    if (hits.length > 0) return [...new Set(hits.flatMap(({ id }) => index.recipes.get(id) ?? []))];
  }
  return [];
}
