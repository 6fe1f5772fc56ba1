import { formatIngredient, type Ingredient, scaleIngredient } from "@potwatch/food";
import { withoutAbsent } from "../../complete.ts";
import type { Correction } from "../../corrections/correction.ts";
import { correctionSchema } from "../../corrections/correction.ts";
import { RECIPE_LIMITS } from "../../limits.ts";
import { readingSchema } from "../../reading/shape.ts";
import type { Recipe } from "../../recipe.ts";
import { RecipeError } from "../../recipe-error.ts";
import { CORRECTION_COMMENT, GROUPS_LABEL, READING_COMMENT, WORDING_LABEL } from "../../writers/cooklang.ts";
import { decodeText } from "../decode.ts";
import { finishDraft, type Paragraph } from "../draft.ts";
import { listOf, wordsOf } from "../fields.ts";
import { IMPORT_LIMITS, refuseLongText } from "../limits.ts";
import { readLooseJson } from "../loose-json.ts";
import { withCorrections } from "../page/corrections.ts";
import { statedIn, titleFromName } from "../text/facts.ts";
import { partOfHeading } from "../text/parts.ts";
import { ingredientOf, isReference, nameOf, onlyLists, stepText, timerSeconds } from "./marks.ts";
import { type Cooklang, type CooklangStep, type Mark, parseCooklang } from "./markup.ts";
import { linkUse, pathsToTry, timesOver, type Use } from "./references.ts";
import { restoreWording } from "./wording.ts";

type Resolve = (path: string) => Uint8Array | undefined;

/** One recipe in the making, out of a file and those that it refers to. */
interface Gathered {
  ingredients: Ingredient[];
  paragraphs: Paragraph[];
  notes: string[];
  warnings: Set<string>;
  uses: Use[];
  /** The paragraphs of each file met so far; null while it is still being read. */
  files: Map<string, Pick<Use, "from" | "until"> | null>;
  resolve: Resolve | undefined;
}

export function readCooklang(source: string, name: string, resolve?: Resolve): Recipe {
  refuseLongText(source);
  const file = parseCooklang(source);
  if (/\.menu$/i.test(name)) throw notARecipe(file);
  const files = new Map([[pathsToTry("", name)[0] ?? name, null]]);
  const all: Gathered = { ingredients: [], paragraphs: [], notes: [], warnings: new Set(), uses: [], files, resolve };
  gather(all, file, name, 1);
  const listed = (label: string): string[] => listOf(file.facts.get(label)).map(wordsOf);
  restoreWording(all, listed(WORDING_LABEL), listed(GROUPS_LABEL));
  const stated = statedIn(file.facts);
  const draft = {
    ...stated,
    ...all,
    format: "cooklang",
    title: stated.title || titleFromName(name),
    warnings: [...all.warnings].slice(0, IMPORT_LIMITS.referencedRecipes),
  };
  const recipe = finishDraft(draft);
  for (const use of all.uses) linkUse(recipe.steps, use);
  return withCorrections(draft, recipe, { corrections: correctionsIn(source), reading: readingIn(source) });
}

/** A damaged one loses nothing of the cook's: the rules read the method instead. */
function readingIn(source: string): Recipe["reading"] {
  const row = source.split("\n").find((each) => each.startsWith(READING_COMMENT));
  const json = row ? readLooseJson(row.slice(READING_COMMENT.length), false) : {};
  return readingSchema.safeParse("value" in json && json.value).data;
}

function correctionsIn(source: string): Correction[] {
  const comments = source.split("\n").filter((row) => row.startsWith(CORRECTION_COMMENT));
  return comments.slice(0, RECIPE_LIMITS.corrections).map((row) => {
    const { data } = correctionSchema.safeParse(readLooseJson(row.slice(CORRECTION_COMMENT.length), false).value);
    if (data) return data;
    throw new RecipeError(`A correction in this file is damaged. Take out the line that begins "${row.slice(0, 90)}".`);
  });
}

function marksOf(step: CooklangStep): Mark[] {
  return step.pieces.filter((piece) => typeof piece !== "string");
}

function notARecipe(menu: Cooklang): RecipeError {
  const names = [...new Set(menu.steps.flatMap(marksOf).filter(isReference).map(nameOf))].slice(0, 10);
  const advice = names.length > 0 ? ` Import the recipes that it names: ${names.join(", ")}.` : "";
  return new RecipeError(`This is a Cooklang meal plan, not a recipe.${advice}`);
}

/** Adds a file's steps, after those of the recipes that it refers to. */
function gather(all: Gathered, file: Cooklang, path: string, factor: number, title?: string): void {
  const references = file.steps.flatMap(marksOf).filter(isReference).slice(0, RECIPE_LIMITS.ingredients);
  const made = new Map(references.map((mark) => [mark, gatherReference(all, mark, path, factor)]));
  const known = new Map<string, number>();
  const add = (mark: Mark, section: string | undefined): number => {
    const earlier = known.get(mark.name.toLowerCase());
    // A food named again with no amount is the one already listed.
    if (earlier !== undefined && mark.quantity === "" && mark.note === "" && !mark.modifiers.includes("+"))
      return earlier;
    const group = section && !partOfHeading(section) ? section.slice(0, RECIPE_LIMITS.lineCharacters) : undefined;
    const scaled = withoutAbsent({ ...scaleIngredient(ingredientOf(mark), factor), group });
    known.set(mark.name.toLowerCase(), all.ingredients.length);
    return all.ingredients.push(factor === 1 ? scaled : { ...scaled, text: formatIngredient(scaled) }) - 1;
  };
  const hasMethod = !file.steps.every(onlyLists);
  for (const step of file.steps) {
    const marks = marksOf(step);
    const section = title ?? step.section;
    const ingredients = marks
      .filter((mark) => mark.kind === "ingredient" && mark.name && !made.get(mark))
      .map((mark) => add(mark, section));
    const text = stepText(step).trim();
    if (text === "" || (hasMethod && onlyLists(step))) continue;
    for (const mark of marks) {
      const paragraphs = made.get(mark);
      if (paragraphs) all.uses.push({ ...paragraphs, usedIn: all.paragraphs.length, name: nameOf(mark) });
    }
    const seconds = marks.flatMap((mark) => (mark.kind === "timer" ? (timerSeconds(mark) ?? []) : []));
    const cookware = marks.filter((mark) => mark.kind === "cookware").map((mark) => mark.name);
    const hint = { seconds, cookware, ingredients: [...new Set(ingredients)] };
    all.paragraphs.push({ text, section, hint });
  }
  all.notes = all.notes.concat(file.notes);
}

function gatherReference(
  all: Gathered,
  mark: Mark,
  from: string,
  factor: number,
): Pick<Use, "from" | "until"> | undefined {
  const name = nameOf(mark);
  const leaveOut = (why: string): undefined => {
    all.warnings.add(`It uses the recipe "${name}", ${why}. That is listed as an ingredient: have it ready.`);
  };
  for (const path of pathsToTry(from, mark.name)) {
    if (all.files.has(path)) return all.files.get(path) ?? leaveOut("which refers back to it");
    if (all.files.size > IMPORT_LIMITS.referencedRecipes) return leaveOut("which is one too many to include");
    const bytes = all.resolve?.(path);
    if (!bytes) continue;
    const source = decodeText(bytes);
    refuseLongText(source);
    const [file, start] = [parseCooklang(source), all.paragraphs.length];
    all.files.set(path, null);
    gather(all, file, path, factor * timesOver(mark, file.facts), name);
    all.files.set(path, { from: start, until: all.paragraphs.length });
    return { from: start, until: all.paragraphs.length };
  }
  return leaveOut("which was not found");
}
