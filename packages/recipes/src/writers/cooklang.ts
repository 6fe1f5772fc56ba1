import type { Ingredient } from "@potwatch/food";
import { stringify } from "yaml";
import type { CarriedRecipe } from "../carried.ts";
import { unlessEmpty } from "../complete.ts";
import type { Recipe, RecipeLink } from "../recipe.ts";
import { slug } from "../slug.ts";
import { checksumOf, exactJson } from "./exact.ts";

/** The front-matter field that keeps the author's ingredient lines, which marks alone would reword and reorder. */
export const WORDING_LABEL = "ingredient lines";
/** The group of each of those lines. A section cannot say it, as a food is marked where the method first names it. */
export const GROUPS_LABEL = "ingredient groups";

/** Opens a comment that holds one of the cook's corrections, which other programs pass over. */
export const CORRECTION_COMMENT = "-- potwatch:correction ";
/** Opens the comment that holds a model's reading. */
export const READING_COMMENT = "-- potwatch:reading ";
/** Opens the last comment, which holds the whole recipe, for all that Cooklang cannot say. */
export const RECIPE_COMMENT = "-- potwatch:recipe ";

const TIME = /(?<![\d./,–-]|\d to |\d )\b\d+(?:\.\d+)?(?:-\d+)? (?:seconds?|secs?|minutes?|mins?|hours?|hrs?)\b/g;

interface Span {
  start: number;
  end: number;
  markup: string;
}

/** The recipe as a Cooklang file. Ingredients are marked where its steps name them; the rest are listed first. */
export function toCooklang(recipe: CarriedRecipe): string {
  const paragraphs = recipe.instructions.map((text) => text.replace(/\s+/g, " ").trim());
  const spans: Span[][] = paragraphs.map((text) =>
    [...text.matchAll(TIME)].map(({ 0: time, index }) => ({
      start: index,
      end: index + time.length,
      markup: `~{${time.replace(" ", "%")}}`,
    })),
  );
  // The longest names first, so that "brown sugar" is not taken for "sugar".
  const longestFirst = recipe.ingredients.toSorted((a, b) => b.name.length - a.name.length);
  const repeated = (one: Ingredient): boolean =>
    recipe.ingredients.some((other) => other !== one && other.name === one.name);
  const named = new Set(
    longestFirst.filter((each) => !repeated(each) && !each.recipe && markFirstMention(each, paragraphs, spans)),
  );
  const listed = recipe.ingredients
    .filter((each) => !named.has(each))
    .map((each) => (each.recipe ? referenceMark(each, each.recipe) : ingredientMark(each, repeated(each))));
  const blocks = [
    `---\n${stringify(frontMatter(recipe), { lineWidth: 0 })}---`,
    listed.length > 0 ? `Ingredients: ${listed.join(", ")}` : "",
    ...paragraphs.flatMap((text, at) => [sectionLine(recipe, at), marked(text, spans[at] ?? [])]),
    ...(recipe.notes ?? []).map((note) => `> ${escaped(note.replace(/\s+/g, " "))}`),
    recipe.reading ? comment(READING_COMMENT, recipe.reading) : "",
    (recipe.corrections ?? []).map((correction) => comment(CORRECTION_COMMENT, correction)).join("\n"),
  ];
  const text = blocks.filter(Boolean).join("\n\n");
  return `${text}\n\n${comment(RECIPE_COMMENT, { checksum: checksumOf(text), ...recipe })}\n`;
}

/** An export names each file by its recipe's id. */
export const fileOf = (line: Ingredient, { id, title }: RecipeLink): string => slug(id ?? title ?? line.name);

function referenceMark(line: Ingredient, link: RecipeLink): string {
  const { times } = link;
  const counted = /^(?:servings?|portions?)\b/i.test(line.name) ? "servings" : line.unit;
  const amount = times ? { quantity: times, quantityMax: null, unit: null, size: undefined } : { unit: counted };
  return ingredientMark({ ...line, ...amount, name: fileOf(line, link) }).replace(/^@\??/, "$&./");
}

/** What opens a paragraph's section, if it is the first of it. A lone "=" ends the section before. */
function sectionLine({ sections }: Recipe, at: number): string {
  const [name, before] = [sections?.[at] ?? "", sections?.[at - 1] ?? ""];
  if (name === before) return "";
  return name ? `== ${escaped(name.replace(/\s+/g, " "))} ==` : "=";
}

/** Nothing in it may open a block comment. */
function comment(opening: string, content: object): string {
  return opening + exactJson(content).replaceAll("[-", "[\\u002d");
}

function frontMatter(recipe: CarriedRecipe): object {
  const { title, description, servings, totalSeconds, tags, source, ingredients, nutrition, marks } = recipe;
  return {
    title,
    description,
    servings,
    time: totalSeconds ? (totalSeconds % 60 ? `${totalSeconds} seconds` : `${totalSeconds / 60} minutes`) : undefined,
    tags: unlessEmpty(tags),
    categories: recipe.categories,
    yield: recipe.makes?.replace(/^([\d./]+) /, "$1%"),
    nutrition: nutrition?.map(({ name, amount }) => (name ? `${name}: ${amount}` : amount)),
    favourite: marks?.favourite,
    rating: marks?.rating,
    "my note": marks?.note,
    "last made": marks?.lastMade,
    source: source?.url,
    author: source?.author,
    [WORDING_LABEL]: ingredients.length > 0 ? ingredients.map(({ text }) => text) : undefined,
    [GROUPS_LABEL]: ingredients.some(({ group }) => group) ? ingredients.map(({ group }) => group ?? "") : undefined,
  };
}

/** `@onion{2}(diced)`. Packages are given by their whole amount, as Cooklang has no size. */
export function ingredientMark(
  { quantity, quantityMax, unit, name, text, size, note, optional, fixed }: Ingredient,
  repeated = false,
): string {
  const ends = [quantity, quantityMax].filter((end) => end !== null).map((end) => figures(end * (size?.quantity ?? 1)));
  const measure = (size ? size.unit : unit)?.replace(/[{}%]/g, "");
  const amount = [ends.join("-"), measure].filter(Boolean).join("%");
  // A second "@salt{}" would mean the first again.
  const modifiers = `${repeated && amount === "" ? "+" : ""}${optional ? "?" : ""}`;
  const label = escaped((name || text).slice(0, 100)).replace(/^[&?+.(-]|\|/g, "\\$&");
  return `@${modifiers}${label}{${fixed ? "=" : ""}${amount}}${note ? `(${escaped(note.slice(0, 250)).replace(/[()]/g, "\\$&")})` : ""}`;
}

function figures(quantity: number): string {
  const thirds = Math.round(quantity * 3);
  if (thirds % 3 !== 0 && Math.abs(quantity - thirds / 3) < 0.002) return `${thirds}/3`;
  // "1.125" would read as thousands in some countries.
  return quantity > 1 && (quantity * 8) % 2 === 1
    ? `${quantity * 8}/8`
    : String(Number(quantity.toFixed(quantity < 1 ? 4 : 2)));
}

function markFirstMention(ingredient: Ingredient, paragraphs: string[], spans: Span[][]): boolean {
  const { name } = ingredient;
  if (name === "" || name.length > 100) return false;
  const whole = new RegExp(`(?<![\\p{L}\\d-])${name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}\\d(-])`, "gu");
  return paragraphs.some((text, at) => {
    const taken = spans[at] ?? [];
    const isFree = (start: number): boolean =>
      taken.every((span) => span.end <= start || span.start >= start + name.length);
    const start = [...text.matchAll(whole)].find(({ index }) => isFree(index))?.index;
    if (start === undefined || text.length <= name.length + 1) return false;
    taken.push({ start, end: start + name.length, markup: ingredientMark(ingredient) });
    return true;
  });
}

function marked(text: string, spans: Span[]): string {
  let [written, from] = ["", 0];
  for (const { start, end, markup } of spans.toSorted((a, b) => a.start - b.start)) {
    written += escaped(text.slice(from, start)) + markup;
    from = end;
  }
  return (written + escaped(text.slice(from))).replace(/^[>=]/, "\\$&");
}

function escaped(text: string): string {
  return text.replace(/[\\@#~{}]|(?<=[-[])-/g, "\\$&");
}
