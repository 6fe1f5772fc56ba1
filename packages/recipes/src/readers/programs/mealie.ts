// biome-ignore-all lint/plugin: Mealie's names for its tables look like tools
import { headingLine } from "../../headings.ts";
import type { Recipe } from "../../recipe.ts";
import type { IngredientInput } from "../../recipe-input.ts";
import type { Draft } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, isFields, listOf, namesOf, numberOf, rowsOf, wordsOf } from "../fields.ts";
import { nutritionOf } from "../nutrition.ts";
import { plainText } from "../page/html-text.ts";
import { ingredientLine } from "./ingredient-line.ts";
import { embed, keyIn, linkedLine } from "./links.ts";
import { typedMethod } from "./typed-fields.ts";

/** Mealie's exports spell their fields in snake case, and its API in camel case. */
function camelCase(fields: Fields): Fields {
  const spelled = (name: string): string => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [spelled(name), value]));
}

export function isMealie(fields: Fields): boolean {
  return (
    "recipe_ingredient" in fields ||
    "recipe_instructions" in fields ||
    ("slug" in fields && "recipeIngredient" in fields)
  );
}

export function mealieDraft(fields: Fields, used: Recipe[] = [], depth = 0): Draft {
  const recipe = camelCase(fields);
  const unparsed = isFields(recipe.settings) && camelCase(recipe.settings).disableAmount === true;
  let section = "";
  const method = listOf(recipe.recipeInstructions).map((step) => {
    // A title heads its own step and those after it.
    section = (isFields(step) && wordsOf(step.title)) || section;
    return typedMethod(wordsOf(isFields(step) ? step.text : step), section);
  });
  const notes = rowsOf(recipe.notes).map((note) => [note.title, note.text].map(wordsOf).filter(Boolean).join(": "));
  return {
    format: "mealie",
    title: plainText(wordsOf(recipe.name)),
    description: plainText(wordsOf(recipe.description)),
    makes: [
      numberOf(recipe.recipeServings) ? `${Math.ceil(numberOf(recipe.recipeServings))} servings` : "",
      `${numberOf(recipe.recipeYieldQuantity) || ""} ${wordsOf(recipe.recipeYield)}`,
    ],
    totalSeconds: totalDuration(recipe.totalTime, recipe.prepTime, recipe.performTime || recipe.cookTime),
    ingredients: listOf(recipe.recipeIngredient).flatMap((entry) => {
      const title = isFields(entry) ? plainText(wordsOf(entry.title)) : "";
      return [title && headingLine(title), withLink(plainText(mealieLine(entry, unparsed)), entry, used, depth)];
    }),
    paragraphs: method.flatMap((step) => step.paragraphs),
    notes: [...method.flatMap((step) => step.notes), ...notes],
    categories: namesOf(recipe.recipeCategory),
    tags: namesOf(recipe.tags),
    nutrition: nutritionOf(recipe.nutrition, "usual"),
    marks: { rating: recipe.rating, favourite: recipe.isFavorite, lastMade: recipe.lastMade, note: recipe.comments },
    key: keyIn("mealie", recipe.id),
    used,
    url: wordsOf(recipe.orgURL ?? recipe.orgUrl),
  };
}

/** An export holds the whole of a referenced recipe, and a backup only its id. */
function withLink(text: string, entry: unknown, used: Recipe[], depth: number): IngredientInput {
  const { referencedRecipe, referencedRecipeId } = isFields(entry) ? camelCase(entry) : ({} as Fields);
  const other = isFields(referencedRecipe) ? referencedRecipe : {};
  const [key, title] = [keyIn("mealie", other.id ?? referencedRecipeId), plainText(wordsOf(other.name))];
  if (!key && !title) return text;
  const fingerprint = embed(used, depth, () => mealieDraft(other, used, depth + 1));
  return linkedLine(text, { key, title, fingerprint, inBatches: true });
}

function mealieLine(entry: unknown, unparsed: boolean): string {
  if (!isFields(entry)) return wordsOf(entry);
  const { quantity, unit, food, note, disableAmount, referencedRecipe, referencedRecipeId, originalText } =
    camelCase(entry);
  const name = referencedRecipe ?? food ?? (referencedRecipeId && !wordsOf(note) ? "another recipe" : undefined);
  // A line that Mealie never parsed is all in its note, beside a quantity of 1 that means nothing.
  const inNote = !name && !unit && (unparsed || disableAmount === true || numberOf(quantity) === 1);
  return (inNote ? wordsOf(note) : ingredientLine(quantity, unit, name, note)) || wordsOf(originalText);
}

export function isMealieBackup(fields: Fields): boolean {
  return Array.isArray(fields.recipes) && Array.isArray(fields.recipes_ingredients);
}

/** The recipes of a whole-site backup, which is a dump of Mealie's tables. */
export function mealieBackupRecipes(tables: Fields): Fields[] {
  const byId = (table: string): Map<unknown, Fields> => new Map(rowsOf(tables[table]).map((row) => [row.id, row]));
  const byRecipe = (table: string): Map<unknown, Fields[]> => {
    const groups = new Map<unknown, Fields[]>();
    const place = (row: Fields): number => numberOf(row.position);
    for (const row of rowsOf(tables[table]).sort((a, b) => place(a) - place(b))) {
      if (!groups.get(row.recipe_id)?.push(row)) groups.set(row.recipe_id, [row]);
    }
    return groups;
  };
  const [foods, units, tags] = [byId("ingredient_foods"), byId("ingredient_units"), byId("tags")];
  const [ingredients, steps] = [byRecipe("recipes_ingredients"), byRecipe("recipe_instructions")];
  const [notes, tagged, filed] = [byRecipe("notes"), byRecipe("recipes_to_tags"), byRecipe("recipes_to_categories")];
  const [recipes, categories, nutrition] = [byId("recipes"), byId("categories"), byRecipe("recipe_nutrition")];
  const [comments, users, households] = ["recipe_comments", "users_to_recipes", "households_to_recipes"].map(byRecipe);
  return rowsOf(tables.recipes).map((recipe) => {
    const opinions = users?.get(recipe.id) ?? [];
    const ratings = opinions.map(({ rating }) => numberOf(rating)).filter((rating) => rating > 0);
    const made = [recipe, ...(households?.get(recipe.id) ?? [])].map((row) => wordsOf(row.last_made));
    return {
      ...recipe,
      recipe_ingredient: ingredients.get(recipe.id)?.map((row) => {
        const other = row.referenced_recipe_id ? recipes.get(row.referenced_recipe_id) : undefined;
        return { ...row, food: foods.get(row.food_id), unit: units.get(row.unit_id), referenced_recipe: other };
      }),
      recipe_instructions: steps.get(recipe.id),
      notes: notes.get(recipe.id),
      tags: tagged.get(recipe.id)?.map((row) => tags.get(row.tag_id)),
      recipe_category: filed.get(recipe.id)?.map((row) => categories.get(row.category_id)),
      nutrition: nutrition.get(recipe.id),
      comments: comments?.get(recipe.id),
      rating: ratings.length > 0 ? ratings.reduce((sum, each) => sum + each) / ratings.length : recipe.rating,
      is_favorite: opinions.some((row) => row.is_favorite),
      last_made: made.sort().at(-1),
    };
  });
}
