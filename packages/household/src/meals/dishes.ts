import type { StoredPrefs } from "@potwatch/events";
import { type Conflict, conflicts, findFood, lineConflicts, type Preferences } from "@potwatch/food";
import { countOf, equipmentFor, type Recipe } from "@potwatch/recipes";
import type { Need } from "../amounts.ts";
import { isBought, needsOf } from "../shopping/needs.ts";
import { type Course, isCourse } from "./course.ts";
import { chainSeconds, minutesOf } from "./minutes.ts";
import { filtered, type Work } from "./work.ts";

const PROTEINS = new Set(["poultry", "red meat", "ground meat", "fish", "shellfish", "pulse"]);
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
  const isChoosy = prefs.allergies.length + prefs.diet.length + prefs.avoid.length > 0;
  const verdicts = new Map<string, boolean>();
  const suits = ({ name }: { name: string }): boolean | undefined =>
    verdicts.get(name) ?? verdicts.set(name, conflicts(name, prefs).length === 0).get(name);
  return yield* filtered(
    recipes,
    (recipe) =>
      isCourse(recipe, course) &&
      fitsKitchen(recipe, prefs.kitchen) &&
      (!isChoosy || recipe.ingredients.every(suits)) &&
      (prefs.allergies.length === 0 ||
        allergiesIn(
          recipe.ingredients.filter(({ note }) => note),
          prefs.allergies,
        ).length === 0),
  );
}
