import type { Draft } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, namesOf, wordsOf } from "../fields.ts";
import { typedIngredients, typedMethod } from "./typed-fields.ts";

export function isPaprika(fields: Fields): boolean {
  return typeof fields.directions === "string" || (typeof fields.ingredients === "string" && "uid" in fields);
}

export function paprikaDraft(recipe: Fields): Draft {
  // Paprika writes a link to another recipe as [recipe:Name], and a photo as [photo:1].
  const typed = (field: unknown): string =>
    wordsOf(field)
      .replace(/\[recipe:([^[\]]*)\]/g, "$1")
      .replace(/\[photo:[^[\]]*\]/g, "");
  const method = typedMethod(typed(recipe.directions));
  return {
    format: "paprika",
    title: wordsOf(recipe.name),
    description: typed(recipe.description),
    makes: recipe.servings,
    totalSeconds: totalDuration(recipe.total_time, recipe.prep_time, recipe.cook_time),
    ingredients: typedIngredients(typed(recipe.ingredients)),
    paragraphs: method.paragraphs,
    notes: [...method.notes, ...typed(recipe.notes).split("\n")],
    tags: namesOf(recipe.categories),
    url: wordsOf(recipe.source_url),
    author: wordsOf(recipe.source),
  };
}
