import { bare } from "../../carried.ts";
import { withoutAbsent } from "../../complete.ts";
import { fingerprint } from "../../fingerprint.ts";
import { RECIPE_LIMITS } from "../../limits.ts";
import type { Recipe, RecipeLink } from "../../recipe.ts";
import { RecipeError } from "../../recipe-error.ts";
import type { IngredientInput } from "../../recipe-input.ts";
import { type Draft, finishDraft, oneLine } from "../draft.ts";
import { wordsOf } from "../fields.ts";

/** Recipes within recipes, in one file. */
const DEEPEST_LINK = 5;
const MADE_HERE = /\b(?:make|prepare) (?:the |a batch of |one batch of )?$/i;

/** A recipe's id in the program that it came from. Mealie writes one id both with and without hyphens. */
export function keyIn(program: string, id: unknown): string | undefined {
  const own = wordsOf(id).replaceAll("-", "").slice(0, 100);
  return own ? `${program}:${own}` : undefined;
}

export function linkedLine(text: string, link: RecipeLink): IngredientInput {
  const title = link.title && oneLine(link.title).slice(0, RECIPE_LIMITS.titleCharacters);
  return { text: oneLine(text), recipe: withoutAbsent({ ...link, title: title || undefined }) };
}

/** Takes in a recipe that the file holds inside the one that uses it, and gives the fingerprint to link it by. */
export function embed(used: Recipe[], depth: number, draft: () => Draft): string | undefined {
  if (depth >= DEEPEST_LINK || used.length >= RECIPE_LIMITS.usedRecipes) return undefined;
  try {
    const inner = draft();
    if (inner.paragraphs.length === 0 && !inner.ingredients.some(Boolean)) return undefined;
    const recipe = bare(finishDraft(inner));
    const print = fingerprint(recipe);
    if (!used.some((each) => fingerprint(each) === print)) used.push(recipe);
    return print;
  } catch (error) {
    // Its link then waits for the recipe, and the cook is told that it is missing.
    if (error instanceof RecipeError) return undefined;
    throw error;
  }
}

/**
 * For programs whose links are marks in any text. A marked line is linked, and so is a recipe that the method says to
 * make. Any other, such as one to serve it with, is only related.
 */
export function withMarkedLinks(
  draft: Draft,
  mark: RegExp,
  meaning: (inner: string) => [RecipeLink, shown: string],
): Draft {
  const shown = (text: string): string => text.replace(mark, (_, inner: string) => meaning(inner)[1]);
  const met = new Set<string>();
  const related: RecipeLink[] = [];
  const ingredients = draft.ingredients.map((line) => {
    const inner = typeof line === "string" && [...line.matchAll(mark)][0]?.[1];
    if (!inner) return line;
    met.add(inner);
    return linkedLine(shown(line), meaning(inner)[0]);
  });
  const method = draft.paragraphs.map(({ text }) => text);
  const others = [
    draft.description ?? "",
    ...(draft.notes ?? []),
    ...draft.ingredients.filter((line) => typeof line === "string"),
  ];
  for (const [at, text] of [...method, ...others].entries()) {
    for (const { 1: inner = "", index } of text.matchAll(mark)) {
      if (met.has(inner) || met.size >= RECIPE_LIMITS.ingredients) continue;
      met.add(inner);
      const [link, name] = meaning(inner);
      const listed = ingredients.findIndex(
        (line) => typeof line === "string" && line.toLowerCase().endsWith(name.toLowerCase()),
      );
      if (at < method.length && listed >= 0) ingredients[listed] = linkedLine(String(ingredients[listed]), link);
      else if (at < method.length && MADE_HERE.test(text.slice(Math.max(0, index - 30), index)))
        ingredients.unshift(linkedLine(name, link));
      else related.push(link);
    }
  }
  return {
    ...draft,
    ingredients,
    related,
    paragraphs: draft.paragraphs.map((each) => ({ ...each, text: shown(each.text) })),
    description: draft.description && shown(draft.description),
    notes: draft.notes?.map(shown),
  };
}
