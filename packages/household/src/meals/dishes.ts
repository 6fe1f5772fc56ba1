import type { Slot, StoredPrefs } from "@potwatch/events";
import { type Conflict, conflicts, findFood, lineConflicts, type Preferences } from "@potwatch/food";
import { countOf, equipmentFor, type Recipe } from "@potwatch/recipes";
import type { Need } from "../amounts.ts";
import { isBought, needsOf } from "../shopping/needs.ts";
import { filtered, type Work } from "./work.ts";

const OTHER_COURSE =
  /\b(?:sides?|starters?|appeti[sz]ers?|desserts?|breakfasts?|brunch|snacks?|drinks?|beverages?|cocktails?|sauces?|condiments?|baking|cakes?)\b/;
const MAIN_COURSE = /^(?:mains?|main (?:course|dish)e?s?|dinners?|supper|entr[eé]es?)$/;
/** Imported recipes often name no course, and then only the title can tell. */
const NO_DINNER =
  /(?<!(?:fish|crab|potato) )\b(?:cakes?|cheesecake|cookies|brownies|muffins|scones|frosting|icing|ice cream|sorbet|smoothie|jam|dressing|vinaigrette|dough|bread|granola|lemonade|(?<!black |kidney )pudding|mousse)$/i;
const AFTER_THE_NAME = /(?: recipe)?(?: [({|].*)?$/i;
const BREAKFAST = /\b(?:breakfast|porridge|oatmeal|overnight oats|muesli|omelett?e|scrambled eggs|french toast)\b/i;
const LUNCH_MINUTES = 35;
const PROTEINS = new Set(["poultry", "red meat", "ground meat", "fish", "shellfish", "pulse"]);
const SAVOURY = new Set([...PROTEINS, "cured meat", "vegetable", "pasta", "stock"]);
const ALSO_IN_CAKES = /carrot|pumpkin|zucchini|rhubarb|beetroot|ginger|sweet potato|avocado/;
const BAKED_OR_SWEET = new Set(["flour", "baking", "sweetener"]);
const STARCHES = new Set(["rice", "pasta", "grain"]);
const PLAIN_TAGS = /^(?:main|dinner|cheap|quick|easy|holiday|vegan|vegetarian)/;

/** A recipe as the household would cook it. */
export interface Dish {
  recipe: Recipe;
  servings: number;
  ingredients: Need[];
  /** The ingredients without the water. */
  needs: Need[];
  /** What would make two dinners feel alike: the cuisine, the protein, the starch. */
  traits: string[];
  minutes: number;
  /** Its longest chain of steps, which no schedule beats. */
  leastMinutes: number;
}

export interface Objection extends Conflict {
  food: string;
}

export function traitsOf({ tags, ingredients }: { tags: string[]; ingredients: { name: string }[] }): string[] {
  const kinds = ingredients.map(({ name }) => findFood(name)?.kind ?? "");
  return [
    tags.find((tag) => !PLAIN_TAGS.test(tag)),
    kinds.find((kind) => PROTEINS.has(kind)),
    kinds.find((kind) => STARCHES.has(kind)),
  ].filter((trait) => trait !== undefined);
}

/** Every plan asks for every recipe again, and an unchanged recipe is the same object. */
const lastMade = new WeakMap<Recipe, Dish>();

export function dishOf(recipe: Recipe, wishedServings: number | null): Dish {
  const servings = wishedServings ?? recipe.servings;
  const known = lastMade.get(recipe);
  if (known?.servings === servings) return known;
  const ingredients = needsOf(recipe, servings);
  const times = { minutes: minutesOf(recipe), leastMinutes: chainSeconds(recipe) / 60 };
  const dish = {
    recipe,
    servings,
    ingredients,
    needs: ingredients.filter(isBought),
    traits: traitsOf(recipe),
    ...times,
  };
  lastMade.set(recipe, dish);
  return dish;
}

/** A recipe's line, a meal's need or a line of the list. */
type Line = Pick<Need, "name" | "or" | "remark"> & { note?: string };

export function objections(ingredients: Line[], prefs: Preferences): Objection[] {
  return ingredients.flatMap(({ name, or = [], remark, note = remark }) =>
    lineConflicts({ name, note: [note ?? [], or].flat().join(", ") }, prefs),
  );
}

/** Only what is known to break an allergy. */
export function allergiesIn(ingredients: Line[], allergies: string[]): Objection[] {
  return objections(ingredients, { allergies, diet: [], avoid: [] }).filter(({ kind }) => kind === "allergy");
}

/** Flour or sugar, and nothing that makes a dish savoury: a cake, a loaf or a drink, whatever it is called. */
function isBakedOrSweet({ ingredients }: Recipe): boolean {
  const foods = ingredients.flatMap(({ name }) => findFood(name) ?? []);
  const isSavoury = foods.some(
    ({ name, kind }) => (SAVOURY.has(kind) && !ALSO_IN_CAKES.test(name)) || /tofu|tempeh|paneer|halloumi/.test(name),
  );
  return !isSavoury && foods.some(({ kind }) => BAKED_OR_SWEET.has(kind));
}

function isDinner(recipe: Recipe): boolean {
  const { tags, title, ingredients } = recipe;
  if (ingredients.length === 0) return false;
  if (tags.some((tag) => MAIN_COURSE.test(tag))) return true;
  return !(
    tags.some((tag) => OTHER_COURSE.test(tag)) ||
    NO_DINNER.test(title.replace(AFTER_THE_NAME, "")) ||
    isBakedOrSweet(recipe)
  );
}

export type Course = Slot | "side";

const tagged = ({ tags, ingredients }: Recipe, tag: RegExp): boolean =>
  ingredients.length > 0 && tags.some((each) => tag.test(each));

export const IS_COURSE: Record<Course, (recipe: Recipe) => boolean> = {
  breakfast: (recipe) =>
    tagged(recipe, /\b(?:breakfasts?|brunch)\b/) || (recipe.ingredients.length > 0 && BREAKFAST.test(recipe.title)),
  lunch: (recipe) => tagged(recipe, /\blunch(?:es)?\b/) || (isDinner(recipe) && minutesOf(recipe) <= LUNCH_MINUTES),
  dinner: isDinner,
  side: (recipe) =>
    tagged(recipe, /\bsides?\b/) && !recipe.tags.some((tag) => tag === "holiday" || MAIN_COURSE.test(tag)),
};

export function fitsKitchen({ steps }: Recipe, { equipment, ovens }: StoredPrefs["kitchen"]): boolean {
  return steps.every(
    (step) =>
      (step.ovenCelsius === undefined || ovens.length > 0) &&
      equipmentFor(step).every((name) => countOf(equipment, name) > 0),
  );
}

/**
 * The recipes for a course that may be chosen without asking. With an allergy in the house, an ingredient that cannot be vouched
 * for rules its recipe out.
 */
export function* suitable(recipes: readonly Recipe[], prefs: StoredPrefs, course: Course = "dinner"): Work<Recipe[]> {
  const verdicts = new Map<string, boolean>();
  const suits = ({ name }: { name: string }): boolean | undefined =>
    verdicts.get(name) ?? verdicts.set(name, conflicts(name, prefs).length === 0).get(name);
  return yield* filtered(
    recipes,
    (recipe) =>
      IS_COURSE[course](recipe) &&
      fitsKitchen(recipe, prefs.kitchen) &&
      recipe.ingredients.every(suits) &&
      (prefs.allergies.length === 0 ||
        allergiesIn(
          recipe.ingredients.filter(({ note }) => note),
          prefs.allergies,
        ).length === 0),
  );
}

function chainSeconds({ steps, weightGrams = 0 }: Recipe): number {
  const ends = new Map<string, number>();
  for (const { id, seconds, secondsPerKg = 0, after } of steps) {
    const start = Math.max(0, ...after.map(({ step }) => ends.get(step) ?? 0));
    ends.set(id, start + seconds + (secondsPerKg * weightGrams) / 1000);
  }
  return Math.max(0, ...ends.values());
}

/** Without a schedule: the author's figure, else the longer of the longest chain of steps and all the hands-on work. */
export function minutesOf(recipe: Recipe): number {
  const handsOn = recipe.steps.reduce((sum, step) => sum + step.handsOnSeconds, 0);
  return Math.max(1, Math.round((recipe.totalSeconds || Math.max(handsOn, chainSeconds(recipe))) / 60));
}
