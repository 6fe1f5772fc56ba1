import { findFood } from "@potwatch/food";
import { RECIPE_LIMITS } from "../../limits.ts";
import { RecipeError } from "../../recipe-error.ts";
import { listOf, wordsOf } from "../fields.ts";
import { IMPORT_LIMITS, refuseLongText } from "../limits.ts";
import { messageLines } from "./chat.ts";
import { splitFrontMatter, statedIn, titleFromName } from "./facts.ts";
import { type Line, plainLine, readLines } from "./lines.ts";
import { foodsMeasuredIn, unfolded } from "./paragraph.ts";
import { type Found, headingsOf, linesOf } from "./pieces.ts";
import { recipeMdLines } from "./recipemd.ts";
import { sortLines } from "./sort.ts";
import type { SortedLine, Split } from "./split.ts";
import { wordsIn } from "./title.ts";
import { endsSentence, tellsHow, wordCount } from "./wording.ts";

/** A greeting and a goodbye may be left out without asking. */
const MOST_LEFT_OUT_UNASKED = 4;
const LEAST_METHOD_WORDS = 15;
const NO_RECIPE = 'No recipe was found in this text. Put its parts under "Ingredients" and "Method".';

/** Sorts the lines of recipes as people type or paste them, in plain text or Markdown. `name` is the file's, if any. */
export function splitText(text: string, name = ""): Split {
  refuseLongText(text);
  const { facts, body } = splitFrontMatter(text);
  const stated = statedIn(facts);
  const inMatter = (known: Line["known"], ...labels: string[]): Line[] =>
    labels.flatMap((label) => listOf(facts.get(label))).map((each) => plainLine(wordsOf(each), { known }));
  const recipeMd = recipeMdLines(body);
  const written = [
    ...(recipeMd ?? unfolded(messageLines(body))),
    ...inMatter("list", "ingredients"),
    ...inMatter("method", "directions", "instructions", "method", "steps"),
  ];
  if (written.length > IMPORT_LIMITS.textLines) {
    throw new RecipeError(
      `The text is too long: over ${IMPORT_LIMITS.textLines} lines. Import a few recipes at a time.`,
    );
  }
  const { lines, recipes, crowded } = sortLines(written, { title: stated.title });
  if (!recipeMd && !recipes.some(crowded ? standsOut : isRecipe)) throw new RecipeError(NO_RECIPE);
  const has = (part: SortedLine["part"]): boolean => lines.some((line) => line.part === part);
  if (!has("method") && !recipeMd) {
    throw new RecipeError('This text has ingredients but no instructions. Add them under a line that says "Method".');
  }
  const title = stated.title || titleFromName(name);
  const doubts: string[] = [];
  if (!has("ingredients")) {
    const foods = lines.flatMap((line) => (line.part === "method" ? foodsMeasuredIn(line.text) : []));
    const start = lines.findIndex(({ part }) => part === "method");
    const listed = foods.map((food): SortedLine => ({ text: food, part: "ingredients" }));
    lines.splice(start, 0, ...listed.slice(0, RECIPE_LIMITS.ingredients + 1));
    if (foods.length > 0)
      doubts.push(
        "It has no list of ingredients, so they were taken from the method. Add any that have no amount there.",
      );
  }
  if (!title && !has("title")) doubts.push("No title was found.");
  if (lines.filter(({ part, furniture }) => part === "out" && !furniture).length > MOST_LEFT_OUT_UNASKED) {
    doubts.push("The recipe was picked out from among other text. Check that it is whole.");
  }
  return { lines, doubts, stated: { ...stated, title, format: "text" } };
}

/** The recipes in the words that a page shows, which are marked as in Markdown. */
export function splitShownText(
  text: string,
  pageTitle: string,
): { lines: SortedLine[]; holds: Record<"all" | "ingredients" | "method", boolean> } {
  const { lines, recipes } = sortLines(readLines(text).slice(0, IMPORT_LIMITS.textLines), { pageTitle });
  const all = recipes.some(standsOut);
  const isHeaded = (part: "ingredients" | "method"): boolean =>
    recipes.some((found) => headingsOf(found).has(part)) && lines.some((line) => line.part === part);
  return { lines, holds: { all, ingredients: all || isHeaded("ingredients"), method: all || isHeaded("method") } };
}

function isRecipe(found: Found): boolean {
  const [list, method] = [linesOf(found, "list"), linesOf(found, "method")];
  if (headingsOf(found).size > 0) return list.length + method.length > 0;
  return (
    list.some(({ food, measured, known }) => measured || known || (food > 2 && list.length > 2)) ||
    method.some(({ text }) => tellsHow(text))
  );
}

/** Among a page's other words, it takes both headings, or amounts of food and orders to the cook. */
function standsOut(found: Found): boolean {
  const [list, method] = [linesOf(found, "list"), linesOf(found, "method")];
  const foods = list.filter(({ food, text }) => food > 3 && !(endsSentence(text) && wordCount(text) > 10)).length;
  if (method.length === 0 || list.length === 0) return false;
  if (headingsOf(found).size === 2) return list.some(({ food }) => food > 0);
  // Orders are known only in English. In any language a method is long, and speaks of the foods.
  const listed = new Set(list.flatMap(({ text }) => wordsIn(text)));
  const words = method.flatMap(({ text }) => wordsIn(text));
  const shared = new Set(words.filter((word) => listed.has(word)));
  const isOfFoods = foods > 2 && words.length >= LEAST_METHOD_WORDS && shared.size > 2;
  const orders = method.some(({ step }) => step >= 3) && (foods > 3 || [...shared].some((word) => findFood(word)));
  return foods >= 2 && foods >= list.length / 3 && (isOfFoods || orders);
}
