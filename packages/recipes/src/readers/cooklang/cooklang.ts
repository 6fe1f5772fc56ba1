import { bare, type CarriedRecipe } from "../../carried.ts";
import { withoutAbsent } from "../../complete.ts";
import type { Correction } from "../../corrections/correction.ts";
import { correctionSchema } from "../../corrections/correction.ts";
import { fingerprint } from "../../fingerprint.ts";
import { RECIPE_LIMITS } from "../../limits.ts";
import { readingSchema } from "../../reading/shape.ts";
import type { Recipe, RecipeLine, RecipeLink } from "../../recipe.ts";
import { RecipeError } from "../../recipe-error.ts";
import { CORRECTION_COMMENT, GROUPS_LABEL, READING_COMMENT, WORDING_LABEL } from "../../writers/cooklang.ts";
import { decodeText } from "../decode.ts";
import { type Draft, finishDraft, type Paragraph } from "../draft.ts";
import { exportIn, withExported } from "../exported.ts";
import { listOf, wordsOf } from "../fields.ts";
import { refuseLongText } from "../limits.ts";
import { readLooseJson } from "../loose-json.ts";
import { withCorrections } from "../page/corrections.ts";
import { statedIn, titleFromName } from "../text/facts.ts";
import { partOfHeading } from "../text/parts.ts";
import { keptIn } from "./front-matter.ts";
import { ingredientOf, isReference, nameOf, onlyLists, stepText, timerSeconds } from "./marks.ts";
import { type Cooklang, type CooklangStep, type Mark, parseCooklang } from "./markup.ts";
import { keyOf, pathsToTry } from "./references.ts";
import { restoreWording } from "./wording.ts";

type Resolve = (path: string) => Uint8Array | undefined;

/** The files that one recipe refers to, directly or not. */
interface Collection {
  /** The fingerprint of each that has been met; undefined while it is still being read. */
  files: Map<string, string | undefined>;
  used: Recipe[];
  resolve: Resolve | undefined;
}

export function readCooklang(source: string, name: string, resolve?: Resolve): CarriedRecipe {
  if (/\.menu$/i.test(name)) {
    refuseLongText(source);
    throw notARecipe(parseCooklang(source));
  }
  const all: Collection = { files: new Map([[pathsToTry("", name)[0] ?? name, undefined]]), used: [], resolve };
  const recipe = readFile(source, name, all);
  return all.used.length > 0 ? { ...recipe, used: all.used } : recipe;
}

function readFile(whole: string, name: string, all: Collection): CarriedRecipe {
  const { source, exported, isUnedited } = exportIn(whole);
  refuseLongText(source);
  const said = { corrections: correctionsIn(source), reading: readingIn(source) };
  const file = parseCooklang(source);
  const found = gather(file, (mark) => linkOf(mark, name, all));
  if (exported && isUnedited) return exported;
  const listed = (label: string): string[] => listOf(file.facts.get(label)).map(wordsOf);
  restoreWording(found, listed(WORDING_LABEL), listed(GROUPS_LABEL));
  const stated = statedIn(file.facts);
  const draft: Draft = {
    ...stated,
    ...keptIn(file.facts),
    yields: file.facts.get("yield"),
    ...found,
    notes: file.notes,
    format: "cooklang",
    title: stated.title || titleFromName(name),
    key: name ? keyOf(name) : undefined,
  };
  return withExported(withCorrections(draft, finishDraft(draft), said), exported);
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

function gather(
  file: Cooklang,
  link: (mark: Mark) => RecipeLink,
): { ingredients: RecipeLine[]; paragraphs: Paragraph[] } {
  const [ingredients, paragraphs] = [[] as RecipeLine[], [] as Paragraph[]];
  const known = new Map<string, number>();
  const add = (mark: Mark, section: string | undefined): number => {
    const earlier = known.get(mark.name.toLowerCase());
    // A food named again with no amount is the one already listed.
    if (earlier !== undefined && mark.quantity === "" && mark.note === "" && !mark.modifiers.includes("+"))
      return earlier;
    const group = section && !partOfHeading(section) ? section.slice(0, RECIPE_LIMITS.lineCharacters) : undefined;
    const isLinked = isReference(mark) && ingredients.length < RECIPE_LIMITS.ingredients;
    known.set(mark.name.toLowerCase(), ingredients.length);
    return (
      ingredients.push(withoutAbsent({ ...ingredientOf(mark), group, recipe: isLinked ? link(mark) : undefined })) - 1
    );
  };
  const hasMethod = !file.steps.every(onlyLists);
  for (const step of file.steps) {
    const marks = marksOf(step);
    const taken = marks
      .filter((mark) => mark.kind === "ingredient" && mark.name)
      .map((mark) => add(mark, step.section));
    const text = stepText(step).trim();
    if (text === "" || (hasMethod && onlyLists(step))) continue;
    const seconds = marks.flatMap((mark) => (mark.kind === "timer" ? (timerSeconds(mark) ?? []) : []));
    const cookware = marks.filter((mark) => mark.kind === "cookware").map((mark) => mark.name);
    paragraphs.push({ text, section: step.section, hint: { seconds, cookware, ingredients: [...new Set(taken)] } });
  }
  return { ingredients, paragraphs };
}

/** The other file is read too, if it is at hand. If not, the link waits for it. */
function linkOf(mark: Mark, from: string, all: Collection): RecipeLink {
  const link = { title: nameOf(mark), key: keyOf(mark.name), inBatches: true };
  for (const path of pathsToTry(from, mark.name)) {
    const bytes = !all.files.has(path) && all.files.size <= RECIPE_LIMITS.usedRecipes && all.resolve?.(path);
    if (bytes) {
      all.files.set(path, undefined);
      const recipe = bare(readFile(decodeText(bytes), path, all));
      all.files.set(path, fingerprint(recipe));
      all.used.push(recipe);
    }
    if (all.files.has(path)) return withoutAbsent({ ...link, fingerprint: all.files.get(path) });
  }
  return link;
}
