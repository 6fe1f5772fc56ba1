import { formatIngredient, type Ingredient, parseIngredient } from "@potwatch/food";
import { checkSteps } from "./check-steps.ts";
import { isImplied } from "./graph/implied.ts";
import { inferSteps, type Prose } from "./graph/index.ts";
import { groupHeadings } from "./headings.ts";
import { methodOf, stepsRead } from "./reading/steps.ts";
import type { Guess, Recipe, RecipeStep } from "./recipe.ts";
import { RecipeError } from "./recipe-error.ts";
import type { IngredientInput, RecipeInput, StepInput } from "./recipe-input.ts";
import { slug } from "./slug.ts";

export const DEFAULT_SERVINGS = 4;
const DEFAULT_HOLD_SECONDS = 600;
const DEFAULT_STEP_SECONDS = 120;
/** Long enough to put a pan on the heat or a tray in the oven. */
const SET_GOING_SECONDS = 30;

/** What a file says about its paragraphs beyond their words. */
export type Markup = Pick<Prose, "language" | "hints">;

/** Fills in what a recipe leaves out, and throws a RecipeError if it could not be planned. */
export function completeRecipe(input: RecipeInput, markup: Markup = {}): Recipe {
  const title = input.title?.trim() || input.id;
  if (!title) throw new RecipeError("The recipe has no title. Give it one.");
  const id = input.id ?? slug(title);
  if (id.includes("/")) throw new RecipeError(`The recipe id "${id}" has a slash in it. Choose another.`);

  const { ingredients, written } = withoutHeadings(input.ingredients ?? [], input.steps ?? []);
  const prose = {
    title,
    servings: input.servings ?? DEFAULT_SERVINGS,
    totalSeconds: input.totalSeconds ?? null,
    ingredients,
    instructions: input.instructions?.length ? input.instructions : written.map((step) => step.text),
    sections:
      input.sections?.some(Boolean) && input.sections.length === input.instructions?.length
        ? input.sections
        : undefined,
  };
  if (written.length === 0 && prose.instructions.every((paragraph) => paragraph.trim() === "")) {
    throw new RecipeError(`"${title}" has no instructions or steps. Add at least one.`);
  }
  const way = input.ways?.[0];
  const offline = written.length === 0 ? inferSteps({ ...prose, ...markup, way }) : undefined;
  // A reading is of one method and one way to cook it. The author's first way needs no choosing.
  const isOfWay = !offline || !way || way === (input.reading?.way ?? firstWayOf(input.reading, prose));
  const reading = input.reading?.method === methodOf(prose) && isOfWay ? input.reading : undefined;
  const inferred = offline && reading ? stepsRead(reading, { ...prose, ...markup }, offline) : offline;
  const usualHold = inferred ? inferred.holdSeconds : DEFAULT_HOLD_SECONDS;
  const recipe = withoutAbsent({
    id,
    ...prose,
    description: input.description,
    ways: inferred ? inferred.ways : input.ways,
    holdSeconds: input.holdSeconds === undefined ? usualHold : input.holdSeconds,
    keep: input.keep ?? inferred?.keep,
    weightGrams: input.weightGrams ?? inferred?.weightGrams,
    tags: [...new Set(input.tags?.map((tag) => tag.trim().toLowerCase()).filter(Boolean))],
    categories: unlessEmpty(input.categories),
    makes: input.makes || undefined,
    nutrition: unlessEmpty(input.nutrition),
    related: unlessEmpty(input.related),
    steps: inferred?.steps ?? completeSteps(written, id, !input.instructions?.length),
    stepsFrom: inferred ? ("method" as const) : input.stepsFrom,
    reading,
    corrections: input.corrections,
    notes: joined(input.notes, inferred?.notes),
    warnings: joined(input.warnings, inferred?.warnings),
    source: input.source,
  });
  checkSteps(recipe);
  return recipe;
}

function firstWayOf(reading: Recipe["reading"], prose: Prose): string | undefined {
  return reading && inferSteps(prose).ways?.[0];
}

/** A heading among the lines becomes the group of those under it. Steps count it as a line, so their indexes move. */
function withoutHeadings(
  lines: IngredientInput[],
  steps: StepInput[],
): { ingredients: Ingredient[]; written: StepInput[] } {
  const headings = groupHeadings(lines.map((line) => (typeof line === "string" ? line : (line.text ?? ""))));
  const ingredients: Ingredient[] = [];
  let group = "";
  const moved = lines.map((line, at) => {
    const heading = typeof line === "string" ? headings[at] : undefined;
    group = heading ?? group;
    if (heading !== undefined) return null;
    const ingredient = completeIngredient(line);
    return ingredients.push(group && !ingredient.group ? { ...ingredient, group } : ingredient) - 1;
  });
  const written = steps.map((step) => ({
    ...step,
    ingredients: step.ingredients?.flatMap((given) => {
      const use = typeof given === "number" ? { ingredient: given } : given;
      const ingredient = moved[use.ingredient];
      return ingredient === null ? [] : [{ ...use, ingredient: ingredient ?? use.ingredient }];
    }),
  }));
  return { ingredients, written };
}

function completeIngredient(input: IngredientInput): Ingredient {
  if (typeof input === "string") return parseIngredient(input);
  const given = withoutAbsent(input);
  // With both its words and its name it has been read already, and perhaps corrected: nothing is read into it again.
  if (given.text && !given.name) return { ...parseIngredient(given.text), ...given };
  if (given.name === undefined) throw new RecipeError("An ingredient has neither text nor a name.");
  const parts = { text: "", quantity: null, quantityMax: null, unit: null, ...given, name: given.name };
  if (given.text === undefined) return { ...parts, text: formatIngredient(parts) };
  if (given.quantity !== undefined) return parts;
  return { ...parseIngredient(given.text), ...given };
}

function completeSteps(written: StepInput[], recipeId: string, ownParagraphs: boolean): RecipeStep[] {
  const taken = new Set(written.map((step) => step.id));
  const ids = written.map((step, at) => {
    let id = `step-${at + 1}`;
    while (taken.has(id)) id += "b";
    return step.id ?? id;
  });
  const inOrder = written.every((step) => step.after === undefined);
  const local = (step: string): string => (step.startsWith(`${recipeId}/`) ? step.slice(recipeId.length + 1) : step);
  return written.map((step, at) => {
    const links = step.after ?? (inOrder ? ids.slice(Math.max(0, at - 1), at) : []);
    return withoutAbsent({
      id: ids[at] ?? "",
      ...withoutAbsent(step),
      ...timing(step),
      after: links.map((link) =>
        typeof link === "string" ? { step: local(link) } : { ...link, step: local(link.step) },
      ),
      ingredients: step.ingredients?.map((use) => (typeof use === "number" ? { ingredient: use } : use)),
      instruction: ownParagraphs ? at : step.instruction,
    });
  });
}

type Timing = Pick<RecipeStep, "seconds" | "handsOnSeconds" | "uses" | "ovenCelsius" | "heat" | "guessed">;

function timing(step: StepInput): Timing {
  if (step.seconds === undefined) return timingFromWords(step);
  const watched = step.heat === "fry" || step.heat === "grill";
  const leftAlone = !watched && (step.ovenCelsius !== undefined || step.heat !== undefined || !!step.uses?.length);
  const handsOnSeconds = step.handsOnSeconds ?? Math.min(step.seconds, leftAlone ? SET_GOING_SECONDS : Infinity);
  // This is the last time that its words are read, so a pan is told here whether it must be watched.
  const isUntold = step.heat === undefined && (step.ovenCelsius !== undefined || !!step.uses?.includes("burner"));
  const told = isUntold
    ? partsOf(step).find(
        ({ heat }) => heat && heat !== "unknown" && (heat === "grill" || step.ovenCelsius === undefined),
      )
    : undefined;
  return { seconds: step.seconds, handsOnSeconds, uses: step.uses ?? [], heat: step.heat ?? told?.heat };
}

/** What a step's own words say, without the work that they only imply. */
function partsOf({ text }: StepInput): RecipeStep[] {
  const alone = { title: "", servings: DEFAULT_SERVINGS, totalSeconds: null, ingredients: [] };
  return inferSteps({ ...alone, instructions: [text] }).steps.filter((part) => !isImplied(part));
}

function timingFromWords(step: StepInput): Timing {
  const parts = partsOf(step);
  const sum = (field: "seconds" | "handsOnSeconds"): number => parts.reduce((total, part) => total + part[field], 0);
  const seconds = Math.max(sum("seconds") || DEFAULT_STEP_SECONDS, step.handsOnSeconds ?? 0);
  const guessed: Guess[] = [...new Set([...(step.guessed ?? []), ...parts.flatMap((part) => part.guessed ?? [])])];
  return {
    seconds,
    handsOnSeconds: step.handsOnSeconds ?? (parts.length > 0 ? sum("handsOnSeconds") : seconds),
    uses: step.uses ?? [...new Set(parts.flatMap((part) => part.uses))],
    ovenCelsius: step.ovenCelsius ?? parts.find((part) => part.ovenCelsius !== undefined)?.ovenCelsius,
    heat: step.heat ?? parts.find((part) => part.heat)?.heat,
    guessed: unlessEmpty(guessed),
  };
}

function joined(first: string[] = [], second: string[] = []): string[] | undefined {
  return unlessEmpty([...new Set([...first, ...second])]);
}

/** So that a recipe equals itself after a trip through JSON. */
export function withoutAbsent<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** An optional list is left out when it has nothing in it. */
export function unlessEmpty<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}
