import { written } from "../corrections/revise.ts";
import type { Recipe } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { recipeInputSchema } from "../recipe-input.ts";
import { imagesIn, pictured } from "./dish-photo.ts";
import { finishDraft } from "./draft.ts";
import { type Fields, isFields, rowsOf } from "./fields.ts";
import { readLooseJson } from "./loose-json.ts";
import { readMarks } from "./marks.ts";
import { finishWithPlan } from "./page/corrections.ts";
import { findRecipeNodes, type RecipeNode, schemaOrgDraft } from "./page/schema-org.ts";
import { isMealie, isMealieBackup, mealieBackupRecipes, mealieDraft } from "./programs/mealie.ts";
import { withNextcloudLinks } from "./programs/nextcloud.ts";
import { isPaprika, paprikaDraft } from "./programs/paprika.ts";
import { isTandoor, tandoorDraft } from "./programs/tandoor.ts";

const DEEPEST_WRAPPER = 3;

type Unread = () => Recipe;

/** A way to read each recipe of a JSON file, whichever program wrote it. */
export function jsonRecipes(text: string): Unread[] {
  const recipes = recipesIn(parse(text.trim()), 0);
  if (recipes.length > 0) return recipes;
  throw new RecipeError(
    "No recipe was found in this JSON. Potwatch reads its own recipes, schema.org JSON-LD, and exports of Mealie, Tandoor, Paprika and Nextcloud Cookbook.",
  );
}

function parse(text: string): unknown {
  const json = readLooseJson(text);
  if (json.value !== undefined && !json.guessed) return json.value;
  // Repair closes a file that was cut short, which would hide that the rest of the recipe is gone.
  const bare = text.replace(/\\./g, "").replace(/"[^"\n]*"/g, "");
  const closed = bare.replace(/[^{[]+/g, "").length === bare.replace(/[^}\]]+/g, "").length;
  if (closed && json.guessed) return json.value;
  throw new RecipeError(`The JSON is damaged${closed ? "" : " or cut short"}: ${json.fault}. Export it again.`);
}

function recipesIn(value: unknown, depth: number): Unread[] {
  if (depth > DEEPEST_WRAPPER) return [];
  if (Array.isArray(value) && !rowsOf(value).some((row) => "@type" in row)) {
    return value.flatMap((each) => recipesIn(each, depth + 1));
  }
  if (isFields(value) && !("@type" in value)) {
    const one = (read: Unread): Unread[] => [pictured(read, () => imagesIn(value))];
    if (isMealieBackup(value)) return recipesIn(mealieBackupRecipes(value), 0);
    if (isMealie(value)) return one(() => finishDraft(mealieDraft(value)));
    if (isTandoor(value)) return one(() => finishDraft(tandoorDraft(value)));
    if (isPaprika(value)) return one(() => finishDraft(paprikaDraft(value)));
    if (("steps" in value || "instructions" in value) && !hasRecipeFields(value)) return [() => ownRecipe(value)];
    const wrapped = value.recipe ?? value.recipes ?? value.items;
    // What recipe_get returns has the household's marks beside the recipe.
    if (isFields(wrapped) && "recipeId" in value) {
      const marks = readMarks({ ...value, lastMade: value.lastCookedAt });
      return recipesIn(wrapped, depth + 1).map((read) => () => ({ ...read(), ...(marks && { marks }) }));
    }
    if (wrapped && !hasRecipeFields(value)) return recipesIn(wrapped, depth + 1);
  }
  const nodes = findRecipeNodes(value);
  const untyped = nodes.length === 0 && isFields(value) && hasRecipeFields(value);
  return (untyped ? [{ fields: value, byId: new Map() }] : nodes).map(fromNode);
}

function hasRecipeFields(fields: Fields): boolean {
  return "recipeIngredient" in fields || "recipeInstructions" in fields;
}

function fromNode(node: RecipeNode): Unread {
  const read = () => finishWithPlan(withNextcloudLinks(schemaOrgDraft(node, "json-ld"), node.fields), node.fields);
  return pictured(read, () => imagesIn(node.fields, node.byId));
}

function ownRecipe(fields: Fields): Recipe {
  const { data, error } = recipeInputSchema.safeParse({ title: fields.name, ...fields });
  if (data) return written(data);
  const faults = error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new RecipeError(`The recipe is not valid. ${faults.join("; ")}.`);
}
