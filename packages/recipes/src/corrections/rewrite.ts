import { type Ingredient, parseIngredient } from "@potwatch/food";
import { dequal } from "dequal";
import { withoutAbsent } from "../complete.ts";
import { groupedIngredients, sectionedMethod } from "../headings.ts";
import { SERVINGS_DOUBTS } from "../kept.ts";
import { tidyTags } from "../readers/tags.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import type { RecipeInput } from "../recipe-input.ts";
import { placesAmong } from "./places.ts";

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A recipe as a cook types it, with its headings as lines of their own. */
export interface RecipeWords extends Pick<RecipeInput, "title" | "servings" | "description" | "tags" | "notes"> {
  ingredients: string[];
  instructions: string[];
}

/** What to save when a cook has retyped a recipe. It has no steps if they are to be worked out again. */
export function retyped(before: Recipe, words: RecipeWords): RecipeInput {
  if (words.instructions.length === 0) throw new RecipeError(`${before.title} has no instructions. Add at least one.`);
  const ingredients = groupedIngredients(words.ingredients).map(({ text, group }) => {
    const known = before.ingredients.find((old) => oneLine(old.text) === oneLine(text));
    return withoutAbsent({ ...(known ?? parseIngredient(text)), group });
  });
  const { instructions, sections } = sectionedMethod(words.instructions);
  // A number that is typed is assumed no longer, even if it is the same.
  const warnings = before.warnings?.filter((each) => !words.servings || !SERVINGS_DOUBTS.includes(each));
  const { servings = before.servings } = words;
  const recipe = {
    ...before,
    ...words,
    servings,
    warnings,
    ingredients,
    instructions,
    sections,
    corrections: undefined,
  };
  if (!dequal(instructions.map(oneLine), before.instructions.map(oneLine).filter(Boolean))) {
    return { ...recipe, steps: undefined };
  }
  return { ...recipe, instructions: before.instructions, steps: withIngredients(before, ingredients) };
}

/** Whether those words are this recipe's, whatever has been corrected in its steps or added to its tags. */
export function isRetypedAs(recipe: Recipe, words: RecipeWords): boolean {
  const textsOf = (lines: { text: string }[]): string[] => lines.map(({ text }) => oneLine(text));
  const { servings = recipe.servings, description = "", notes = [], tags = [] } = words;
  return (
    tidyTags(tags).every((tag) => recipe.tags.includes(tag)) &&
    dequal(
      [
        servings,
        description,
        notes,
        textsOf(groupedIngredients(words.ingredients)),
        sectionedMethod(words.instructions).instructions.map(oneLine),
      ],
      [
        recipe.servings,
        recipe.description ?? "",
        recipe.notes ?? [],
        textsOf(recipe.ingredients),
        recipe.instructions.map(oneLine),
      ],
    )
  );
}

/** Steps name ingredients by their place in the list, so each must find its own again. */
function withIngredients({ ingredients: old, steps }: Recipe, ingredients: Ingredient[]): RecipeStep[] {
  const places = placesAmong(old, ingredients);
  const taken = new Set(places.values());
  const added = ingredients.flatMap(({ name }, ingredient) => {
    const word = name.toLowerCase().split(" ").at(-1);
    const step =
      taken.has(ingredient) || !word ? undefined : steps.find(({ text }) => text.toLowerCase().includes(word));
    return step ? { step, ingredient } : [];
  });
  return steps.map((step) => {
    const kept = (step.ingredients ?? []).flatMap((use) => {
      const ingredient = places.get(use.ingredient);
      return ingredient === undefined ? [] : { ...use, ingredient };
    });
    const uses = [...kept, ...added.flatMap(({ step: first, ingredient }) => (first === step ? { ingredient } : []))];
    return { ...step, ingredients: step.ingredients || uses.length > 0 ? uses : undefined };
  });
}
