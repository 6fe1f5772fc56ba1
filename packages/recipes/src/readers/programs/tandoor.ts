import { headingLine } from "../../headings.ts";
import type { Draft } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, namesOf, numberOf, rowsOf, wordsOf } from "../fields.ts";
import { ingredientLine } from "./ingredient-line.ts";
import { typedMethod } from "./typed-fields.ts";

const ONE_SERVING = "It serves 1, which is also what Tandoor says when no one has set a number. Check it.";

export function isTandoor(fields: Fields): boolean {
  return "working_time" in fields || rowsOf(fields.steps).some((step) => typeof step.instruction === "string");
}

export function tandoorDraft(recipe: Fields): Draft {
  const steps = rowsOf(recipe.steps);
  const method = steps.map((step) => {
    const typed = typedMethod(fillTemplates(step), wordsOf(step.name));
    const [only, second] = typed.paragraphs;
    const seconds = totalDuration(step.time);
    if (only && !second && seconds) only.hint = { seconds: [seconds] };
    return typed;
  });
  return {
    format: "tandoor",
    title: wordsOf(recipe.name),
    description: wordsOf(recipe.description),
    makes: `${wordsOf(recipe.servings)} ${wordsOf(recipe.servings_text)}`,
    totalSeconds: totalDuration(null, recipe.working_time, recipe.waiting_time),
    ingredients: steps.flatMap(linesOfStep),
    paragraphs: method.flatMap((step) => step.paragraphs),
    notes: method.flatMap((step) => step.notes),
    warnings: numberOf(recipe.servings) === 1 ? [ONE_SERVING] : [],
    tags: namesOf(recipe.keywords),
    url: wordsOf(recipe.source_url),
  };
}

/** Tandoor lists the ingredients step by step, so a step's name heads its own, until a header among them. */
function linesOfStep(step: Fields): string[] {
  const lines = rowsOf(step.ingredients).map((row) =>
    row.is_header ? headingLine(wordsOf(row.note) || wordsOf(row.food)) : tandoorLine(row),
  );
  return [headingLine(wordsOf(step.name)), ...lines];
}

function tandoorLine({ is_header, no_amount, amount, unit, food, note }: Fields): string {
  if (is_header) return "";
  return no_amount ? ingredientLine(0, null, food, note) : ingredientLine(amount, unit, food, note);
}

/** Tandoor's steps may say `{{ ingredients[0] }}`, `{{ ingredients[0].food }}` or `{{ scale(200) }}`. */
function fillTemplates(step: Fields): string {
  const ingredients = rowsOf(step.ingredients);
  return wordsOf(step.instruction)
    .replace(/\{\{ ?scale\(([\d.]+)\) ?\}\}/g, "$1")
    .replace(/\{\{ ?ingredients\[(\d+)\](?:\.(amount|unit|food|note))? ?\}\}/g, (_, at: string, part?: string) => {
      const ingredient = ingredients[Number(at)] ?? {};
      return (part ? wordsOf(ingredient[part]) : tandoorLine({ ...ingredient, note: "" })).slice(0, 200);
    });
}
