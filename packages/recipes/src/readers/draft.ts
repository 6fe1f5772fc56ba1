import type { CarriedRecipe } from "../carried.ts";
import { completeRecipe, unlessEmpty, withoutAbsent } from "../complete.ts";
import type { Hint } from "../graph/index.ts";
import { headingIn } from "../headings.ts";
import { SERVINGS_ASSUMED } from "../kept.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import { tidyNutrition } from "../nutrients.ts";
import type { Nutrient, Recipe, RecipeLink } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import type { IngredientInput, RecipeInput } from "../recipe-input.ts";
import { readMarks, type StatedMarks } from "./marks.ts";
import { readServings, readYield } from "./servings.ts";
import { tidyCategories, tidyTags } from "./tags.ts";

const UNKNOWN_METHOD_SECONDS = 900;

export interface Paragraph {
  text: string;
  section?: string;
  hint?: Hint;
}

/** What a reader found, in the author's words, before any of it is understood. */
export interface Draft {
  format: string;
  title: string;
  /** Headings may stand among the lines. */
  ingredients: IngredientInput[];
  paragraphs: Paragraph[];
  description?: string;
  /** As stated: 4, "4–6", "1 loaf". */
  makes?: unknown;
  /** If that is stated apart from the servings. */
  yields?: unknown;
  totalSeconds?: number | null;
  tags?: string[];
  categories?: string[];
  nutrition?: Nutrient[];
  marks?: StatedMarks;
  related?: RecipeLink[];
  used?: Recipe[];
  key?: string;
  readersRating?: NonNullable<Recipe["source"]>["rating"];
  notes?: string[];
  warnings?: string[];
  url?: string;
  author?: string;
  language?: string;
}

/** On one line, with single spaces and nothing invisible. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u00ad\u2060]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** The recipe of a draft. `corrections` replace what would be guessed. */
export function finishDraft(draft: Draft, corrections: RecipeInput = {}): CarriedRecipe {
  const title = oneLine(draft.title).slice(0, RECIPE_LIMITS.titleCharacters) || "Untitled recipe";
  const ingredients = draft.ingredients
    .map((ingredient) => (typeof ingredient === "string" ? oneLine(ingredient) : ingredient))
    .filter((ingredient) => ingredient !== "");
  const paragraphs = draft.paragraphs.map((each) => ({ ...each, text: oneLine(each.text) })).filter(({ text }) => text);
  const instructions = paragraphs.map(({ text }) => text);
  const notes = (draft.notes ?? []).map(oneLine).filter(Boolean);
  const written = ingredients.map((each) => (typeof each === "string" ? each : (each.text ?? "")));
  const lines = written.filter((line) => line.length > RECIPE_LIMITS.lineCharacters || headingIn(line) === undefined);
  if (lines.length + instructions.length === 0) throw new RecipeError(`"${title}" has no ingredients or instructions.`);
  refuseTooMuch(title, "ingredients", lines, RECIPE_LIMITS.ingredients, RECIPE_LIMITS.lineCharacters);
  refuseTooMuch(title, "instructions", instructions, RECIPE_LIMITS.instructions, RECIPE_LIMITS.paragraphCharacters);
  refuseTooMuch(title, "notes", notes, RECIPE_LIMITS.notes, RECIPE_LIMITS.paragraphCharacters);

  const servings = readServings(draft.makes);
  const warnings = [...(draft.warnings ?? [])];
  if (!servings) warnings.push(SERVINGS_ASSUMED);
  if (instructions.length === 0) warnings.push("It has no instructions, so it is planned as one step. Add its steps.");
  const recipe = completeRecipe(
    {
      title,
      description: oneLine(draft.description ?? "").slice(0, RECIPE_LIMITS.paragraphCharacters) || undefined,
      servings,
      totalSeconds: draft.totalSeconds,
      tags: tidyTags([...(draft.categories ?? []), ...(draft.tags ?? [])]),
      categories: tidyCategories((draft.categories ?? []).map(oneLine)),
      makes: readYield(draft.yields ?? draft.makes),
      nutrition: tidyNutrition(draft.nutrition ?? []),
      related: draft.related,
      ingredients,
      instructions,
      sections: paragraphs.map(({ section }) => oneLine(section ?? "").slice(0, RECIPE_LIMITS.lineCharacters) || null),
      steps: instructions.length === 0 ? oneStep(title, draft.totalSeconds) : undefined,
      notes,
      warnings,
      source: sourceOf(draft),
      ...corrections,
    },
    {
      hints: paragraphs.some(({ hint }) => hint) ? paragraphs.map(({ hint }) => hint) : undefined,
      language: draft.language || undefined,
    },
  );
  if (recipe.steps.length > RECIPE_LIMITS.steps) {
    throw new RecipeError(`"${title}" has more than ${RECIPE_LIMITS.steps} steps. Import one recipe at a time.`);
  }
  return withoutAbsent({ ...recipe, marks: readMarks(draft.marks), used: unlessEmpty(draft.used) });
}

function oneStep(title: string, totalSeconds: number | null | undefined): RecipeInput["steps"] {
  const seconds = totalSeconds ?? UNKNOWN_METHOD_SECONDS;
  const handsOnSeconds = Math.min(seconds, UNKNOWN_METHOD_SECONDS);
  return [{ text: `Make ${title}.`, seconds, handsOnSeconds, guessed: ["duration", "attention", "equipment"] }];
}

function sourceOf({ url = "", author = "", format, key, readersRating }: Draft): Recipe["source"] {
  return withoutAbsent({
    // The address becomes a link, so `javascript:` and its like are dropped.
    url: /^https?:\/\/\S{1,1990}$/i.exec(url.trim())?.[0],
    author: oneLine(author).slice(0, RECIPE_LIMITS.lineCharacters) || undefined,
    format,
    key,
    rating: readersRating,
  });
}

function refuseTooMuch(title: string, kind: string, texts: string[], most: number, longest: number): void {
  if (texts.length > most) {
    throw new RecipeError(`"${title}" has ${texts.length} ${kind}; the limit is ${most}. Import one recipe at a time.`);
  }
  const long = texts.find((text) => text.length > longest);
  if (long) {
    throw new RecipeError(
      `One of the ${kind} of "${title}" is longer than ${longest} characters: "${long.slice(0, 40)}…". Split it up.`,
    );
  }
}
