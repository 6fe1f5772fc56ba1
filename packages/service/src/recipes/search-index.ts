// biome-ignore-all lint/plugin: reads users' recipes and searches
import { findFood, remember } from "@potwatch/food";
import type { Work } from "@potwatch/household";
import type { Marks, Recipe } from "@potwatch/recipes";
import { LRUCache } from "lru-cache";
import MiniSearch, { type SearchOptions, type SearchResult } from "minisearch";

const INDEXED_HOUSEHOLDS = 64;
const FILLER = new Set("a an and de for in of or recipe some the to with".split(" "));
/** The most telling first. */
export const PLACES = ["title", "tags", "ingredients", "description", "notes", "method"] as const;
const BOOST = { title: 6, tags: 2, description: 0.5, notes: 0.5, method: 0.3 };

export interface Shelf {
  household: string;
  recipes: Recipe[];
  marks: Map<string, Marks>;
}

export interface Hit {
  recipe: Recipe;
  /** The least telling place that was needed to find all the words. */
  foundIn: (typeof PLACES)[number];
  /** It has words like those asked for, or only some of them. */
  loose: boolean;
  /** The stems that it was found by. */
  terms: string[];
}

interface Entry {
  recipe: Recipe;
  note: string | undefined;
}

interface Index {
  words: MiniSearch<Entry>;
  /** The versions that it holds. */
  entries: Map<string, Entry>;
}

const indexes = new LRUCache<string, Index>({ max: INDEXED_HOUSEHOLDS });

/** "Crèmes" and "creme" are one word, and so are "berry" and "berries". */
const stem = remember((term): string | null => {
  const plain = term.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const word = plain.length > 3 ? plain.replace(/(?<=o|ch|sh)es$|(?<!s)s$/, "").replace(/(?:y|ie)$/, "i") : plain;
  return FILLER.has(word) ? null : word;
});

const wordsIn = (text: string): string[] => [...new Set(text.match(/[\p{L}\p{M}\p{N}]+/gu))];

function textOf({ recipe, note }: Entry, place: string): string {
  const { id, title, tags, ingredients, description, source, notes = [], instructions, steps } = recipe;
  const texts: Record<string, () => (string | undefined)[]> = {
    id: () => [id],
    title: () => [title],
    tags: () => tags,
    ingredients: () => ingredients.map(({ name }) => name),
    description: () => [description, source?.author],
    notes: () => [note, ...notes],
    method: () => [...instructions, ...steps.map(({ text }) => text)],
  };
  return texts[place]?.().join(" ") ?? "";
}

/** Only the recipes that changed since the last search are indexed again. */
export function* indexing({ household, recipes, marks }: Shelf): Work<Index> {
  const index = indexes.get(household) ?? {
    words: new MiniSearch<Entry>({ fields: [...PLACES], extractField: textOf, tokenize: wordsIn, processTerm: stem }),
    entries: new Map<string, Entry>(),
  };
  indexes.set(household, index);
  const { words, entries } = index;
  for (const recipe of recipes) {
    const [held, note] = [entries.get(recipe.id), marks.get(recipe.id)?.note];
    if (held?.recipe === recipe && held.note === note) continue;
    if (held) words.remove(held);
    words.add({ recipe, note });
    entries.set(recipe.id, { recipe, note });
    yield;
  }
  const present = new Set(recipes.map(({ id }) => id));
  for (const [id, held] of entries) {
    if (present.has(id)) continue;
    words.remove(held);
    entries.delete(id);
  }
  return index;
}

/** A food's name is no slip, and no beginning of another word: "pear" never brings up pearls, nor "beef" beets. */
function widenings(query: string): SearchOptions[] {
  const foods = new Set(wordsIn(query).flatMap((word) => (findFood(word) ? stem(word) : [])));
  const prefix = (term: string): boolean => !foods.has(term);
  const slips = (most: number, shortest: number) => (term: string) =>
    foods.has(term) || term.length < shortest ? 0 : most;
  // A method has so many words that one of them is like anything.
  const fields = ["title", "tags", "ingredients"];
  return [
    { fields, combineWith: "AND", prefix },
    { fields, combineWith: "AND", prefix, fuzzy: slips(1, 4) },
    { combineWith: "AND", prefix },
    { fields, combineWith: "AND", prefix, fuzzy: slips(2, 5) },
    { fields, combineWith: "OR", prefix, fuzzy: slips(1, 5) },
  ];
}

function placeOf({ match }: SearchResult): Hit["foundIn"] {
  const best = Object.values(match).map((places) => PLACES.findIndex((place) => places.includes(place)));
  return PLACES[Math.max(...best)] ?? "title";
}

/** The recipes that match, best first. Loose matches come last, and most of them only when there is no other. */
export function searchRecipes(shelf: Shelf, query: string): Hit[] {
  const work = indexing(shelf);
  let step = work.next();
  while (!step.done) step = work.next();
  const { words, entries } = step.value;
  // The food table's own name finds the eggplant dishes for someone who asks for aubergine.
  const food = findFood(query)?.name ?? query;
  const hits = new Map<string, Hit>();
  const look = (wording: string, options: SearchOptions, loose: boolean): void => {
    for (const result of words.search(wording, { boost: BOOST, ...options })) {
      const recipe = entries.get(result.id)?.recipe;
      if (recipe && !hits.has(recipe.id))
        hits.set(recipe.id, { recipe, foundIn: placeOf(result), loose, terms: result.terms });
    }
  };
  look(query, { combineWith: "AND" }, false);
  // "Smoked haddock" is haddock to the table, but not every haddock dish is what was asked for.
  const isPart = wordsIn(food).every((word) => wordsIn(query).map(stem).includes(stem(word)));
  if (!isPart) look(food, { combineWith: "AND" }, false);
  // Cheesecake, for someone who asks for cheese.
  look(query, { fields: ["title"], combineWith: "AND", prefix: true }, true);
  for (const options of widenings(query)) if (hits.size === 0) look(query, options, true);
  const rank = ({ loose, foundIn }: Hit): number => (loose ? PLACES.length : PLACES.indexOf(foundIn));
  return [...hits.values()].sort((a, b) => rank(a) - rank(b));
}

/** The recipe's own words that a hit was found by. */
export function wordsFound(recipe: Recipe, note: string | undefined, terms: string[]): string[] {
  const words = PLACES.flatMap((place) => wordsIn(textOf({ recipe, note }, place)));
  return terms.flatMap((term) => words.find((word) => stem(word) === term)?.toLowerCase() ?? []);
}
