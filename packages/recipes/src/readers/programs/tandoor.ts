import { headingLine } from "../../headings.ts";
import { ONE_SERVING } from "../../kept.ts";
import type { Nutrient, Recipe } from "../../recipe.ts";
import type { IngredientInput } from "../../recipe-input.ts";
import type { Draft } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, isFields, namesOf, numberOf, rowsOf, wordsOf } from "../fields.ts";
import { refuseLongText } from "../limits.ts";
import { nutritionOf } from "../nutrition.ts";
import { plainText } from "../page/html-text.ts";
import { ingredientLine } from "./ingredient-line.ts";
import { embed, keyIn, linkedLine } from "./links.ts";
import { typedMethod } from "./typed-fields.ts";

export function isTandoor(fields: Fields): boolean {
  return "working_time" in fields || rowsOf(fields.steps).some((step) => typeof step.instruction === "string");
}

export function tandoorDraft(recipe: Fields, used: Recipe[] = [], depth = 0): Draft {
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
    title: plainText(wordsOf(recipe.name)),
    description: wordsOf(recipe.description),
    makes: `${wordsOf(recipe.servings)} ${wordsOf(recipe.servings_text)}`,
    totalSeconds: totalDuration(null, recipe.working_time, recipe.waiting_time),
    ingredients: steps.flatMap((step) => linesOfStep(step, used, depth)),
    paragraphs: method.flatMap((step) => step.paragraphs),
    notes: method.flatMap((step) => step.notes),
    warnings: numberOf(recipe.servings) === 1 ? [ONE_SERVING] : [],
    tags: namesOf(recipe.keywords),
    nutrition: figuresOf(recipe),
    marks: { rating: recipe.rating, lastMade: recipe.last_cooked },
    key: keyIn("tandoor", recipe.id),
    used,
    url: wordsOf(recipe.source_url),
  };
}

/** Newer versions keep them as properties. Older ones write 0 for a figure that was never given. */
function figuresOf({ nutrition, properties }: Fields): Nutrient[] {
  const given = rowsOf(properties).flatMap(({ property_amount: amount, property_type: type }) => {
    if (!isFields(type) || wordsOf(amount) === "") return [];
    return { name: wordsOf(type.name), amount: `${numberOf(amount)} ${wordsOf(type.unit)}`.trim() };
  });
  const older = nutritionOf(nutrition, "usual");
  return given.length > 0 || older.every(({ amount }) => Number.parseFloat(amount) === 0) ? given : older;
}

/** Tandoor lists the ingredients step by step, so a step's name heads its own, until a header among them. */
function linesOfStep(step: Fields, used: Recipe[], depth: number): IngredientInput[] {
  const lines = rowsOf(step.ingredients).map((row) => {
    if (row.is_header) return headingLine(wordsOf(row.note) || wordsOf(row.food));
    const other = isFields(row.food) && row.food.recipe;
    if (!isFields(other)) return tandoorLine(row);
    return linkedLine(tandoorLine(row), { key: keyIn("tandoor", other.id), title: wordsOf(other.name) });
  });
  return [headingLine(wordsOf(step.name)), ...stepRecipe(step, used, depth), ...lines];
}

/** A step that is another recipe makes it once. */
function stepRecipe(
  { step_recipe: id, step_recipe_data: data, name }: Fields,
  used: Recipe[],
  depth: number,
): IngredientInput[] {
  const other = [data, id].find(isFields) ?? { id };
  const [key, title] = [keyIn("tandoor", other.id), wordsOf(other.name)];
  if (!key && !title) return [];
  const fingerprint = embed(used, depth, () => tandoorDraft(other, used, depth + 1));
  return [linkedLine(`1 batch ${title || wordsOf(name) || "of another recipe"}`, { key, title, fingerprint })];
}

function tandoorLine({ is_header, no_amount, amount, unit, food, note }: Fields): string {
  if (is_header) return "";
  return no_amount ? ingredientLine(0, null, food, note) : ingredientLine(amount, unit, food, note);
}

/** Tandoor's steps are Jinja templates: `{{ ingredients[0].food }}`, `{{ scale(200) }}`, `{# a comment #}`. */
function fillTemplates(step: Fields): string {
  const ingredients = rowsOf(step.ingredients);
  const filled = (expression: string): string | undefined => {
    const scaled = /^scale\((\d+(?:\.\d+)?)(?:\/(\d+))?\)$/.exec(expression);
    if (scaled) return scaled[2] ? `${scaled[1]}/${scaled[2]}` : scaled[1];
    const [, at, part] = /^ingredients\[(\d+)\](?:\.(?:numeric_)?(amount|unit|food|note))?$/.exec(expression) ?? [];
    if (at === undefined) return undefined;
    const row = ingredients[Number(at)] ?? {};
    if (part === "amount") return row.no_amount ? "" : String(numberOf(row.amount) || "");
    return (part ? wordsOf(row[part]) : tandoorLine({ ...row, note: "" })).slice(0, 200);
  };
  const instruction = wordsOf(step.instruction);
  refuseLongText(instruction);
  return instruction
    .replace(/\{#(?:(?!\{#|#\})[\s\S])*#\}|\{%[^{}]{0,200}%\}/g, "")
    .replace(/\{\{-?([^{}]{0,200}?)-?\}\}/g, (whole, inner: string) => filled(inner.replace(/\s/g, "")) ?? whole);
}
