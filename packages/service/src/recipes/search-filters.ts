import { contentsOf, isFood, isKnownDiet, lineConflicts, type Preferences, ruledOutBy } from "@potwatch/food";
import { lackingFor } from "@potwatch/household";
import { type Recipe, takesAtMost } from "@potwatch/recipes";
import { listed } from "@potwatch/words";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { prefsOf, todayOf } from "../household/prefs.ts";
import { larderFor } from "../household/shopping-list.ts";
import type { Reader } from "../kernel/context.ts";
import type { Parsed } from "../kernel/operation.ts";
import { builtInRecipe } from "./built-in.ts";
import type { Shelf } from "./search-index.ts";

/** With more foods unknown than this, a recipe is not said to fit any diet. */
const MOST_UNKNOWN = 2;
const SPOKEN_TAGS = 8;
const STOCKS_REMEMBERED = 8;

const word = z.string().trim().toLowerCase().max(60).optional();

export const filterInput = {
  tag: word.describe("Such as main"),
  tags: z.array(word.unwrap()).max(10).optional().describe("With all of these"),
  own: z.boolean().optional().describe("Not built in"),
  favourite: z.boolean().optional(),
  diet: word.describe("Such as vegan"),
  suitsHousehold: z.boolean().optional().describe("Breaks none of its allergies, diets and dislikes"),
  maxMinutes: z.number().positive().max(100_000).optional(),
  fromPantry: z.boolean().optional().describe("Needs no shopping"),
  maxMissing: z.int().min(0).max(5).optional().describe("Foods that the pantry may lack; salt and pepper do not count"),
};

type Asked = Parsed<typeof filterInput>;

export interface Filter {
  /** Completes "No recipe …". */
  says: string;
  /** What to search for instead, if it leaves none of these. */
  instead?(others: Recipe[]): string;
  keeps(recipe: Recipe): boolean;
}

export const isBuiltIn = (recipe: Recipe): boolean => builtInRecipe(recipe.id) === recipe;

/** The last two verdicts on each recipe: a diet's and the household's. */
const verdicts = {
  diet: new WeakMap<Recipe, [string, boolean]>(),
  household: new WeakMap<Recipe, [string, boolean]>(),
};

function suiting({ diet, allergies, avoid }: Preferences, whose: keyof typeof verdicts): Filter["keeps"] {
  const prefs = { diet, allergies, avoid };
  const key = JSON.stringify(prefs);
  const lines = new Map<string, boolean>();
  // With an allergy in the house, a food that cannot be vouched for rules its recipe out.
  const isAllowed = (line: { name: string; note?: string }): boolean | undefined => {
    const words = line.note ? `${line.name}\n${line.note}` : line.name;
    return lines.get(words) ?? lines.set(words, lineConflicts(line, prefs).length === 0).get(words);
  };
  return (recipe) => {
    const [judgedBy, verdict] = verdicts[whose].get(recipe) ?? [];
    if (judgedBy === key && verdict !== undefined) return verdict;
    const { ingredients } = recipe;
    const suits =
      ingredients.length > 0 &&
      ingredients.every(isAllowed) &&
      (diet.length === 0 || unknownIn(recipe).length <= MOST_UNKNOWN);
    verdicts[whose].set(recipe, [key, suits]);
    return suits;
  };
}

const unknown = new WeakMap<Recipe, string[]>();

/** The foods that a diet cannot be judged by. */
export function unknownIn(recipe: Recipe): string[] {
  const isUnknown = (name: string): boolean => isFood(name) && !contentsOf(name).known;
  const names = unknown.get(recipe) ?? [...new Set(recipe.ingredients.map(({ name }) => name))].filter(isUnknown);
  unknown.set(recipe, names);
  return names;
}

const byStock = new LRUCache<string, WeakMap<Recipe, string[] | undefined>>({ max: STOCKS_REMEMBERED });

/** Paging through what the pantry can make does its sums once. */
function lackingNow(read: Reader, most: number): (recipe: Recipe) => string[] | undefined {
  const [larder, { date }, { servings }] = [larderFor(read), todayOf(read), prefsOf(read)];
  const stock = [...larder].map(([food, lots]) => [food, lots.map(({ item }) => item)]);
  const key = JSON.stringify([stock, date, servings, most]);
  const known = byStock.get(key) ?? new WeakMap();
  byStock.set(key, known);
  const lacking = lackingFor(larder, date, servings, most);
  return (recipe) => (known.has(recipe) ? known : known.set(recipe, lacking(recipe))).get(recipe);
}

/** The commonest first. */
export function tagsOf(recipes: Recipe[]): { tag: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { tags } of recipes) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].map(([tag, count]) => ({ tag, count })).sort((a, b) => b.count - a.count);
}

function otherTags(recipes: Recipe[]): string {
  const tags = tagsOf(recipes)
    .slice(0, SPOKEN_TAGS)
    .map(({ tag }) => tag);
  return tags.length > 0 ? `without it, or with one of ${listed(tags, Infinity)}` : "without it";
}

/** The quickest to judge come first. `missing` is filled in by the pantry's. */
export function filtersOf(
  read: Reader,
  { marks }: Shelf,
  asked: Asked,
): { filters: Filter[]; missing: Map<Recipe, string[]> } {
  const { tag, tags = [], diet, maxMinutes, maxMissing = asked.fromPantry ? 0 : undefined } = asked;
  const filters: Filter[] = [];
  const missing = new Map<Recipe, string[]>();
  const add = (says: string, keeps: Filter["keeps"]): unknown => filters.push({ says, keeps });
  if (asked.own)
    filters.push({
      says: "is your own",
      instead: () => "the built-in ones too, or import one",
      keeps: (recipe) => !isBuiltIn(recipe),
    });
  if (asked.favourite) add("is a favourite", ({ id }) => !!marks.get(id)?.favourite);
  for (const each of [tag, ...tags]) {
    if (each)
      filters.push({ says: `has the tag ${each}`, instead: otherTags, keeps: (recipe) => recipe.tags.includes(each) });
  }
  if (diet && !isKnownDiet(diet) && !ruledOutBy(diet)) throw refused({ why: "dietUnjudged", diet });
  if (diet) add(`is ${diet}`, suiting({ diet: [diet], allergies: [], avoid: [] }, "diet"));
  if (asked.suitsHousehold) add("suits your household", suiting(prefsOf(read), "household"));
  if (maxMissing !== undefined) {
    const lacking = lackingNow(read, maxMissing);
    add("can be made from the pantry", (recipe) => {
      const foods = lacking(recipe);
      if (foods) missing.set(recipe, foods);
      return foods !== undefined;
    });
  }
  if (maxMinutes) add(`is ready in ${maxMinutes} minutes`, (recipe) => takesAtMost(recipe, maxMinutes));
  return { filters, missing };
}
