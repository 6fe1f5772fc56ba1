import { parseIngredient } from "@potwatch/food";
import { headingLine, sectionHeading } from "../../headings.ts";
import type { Draft, Paragraph } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, isFields, listOf, numberOf, rowsOf, wordsOf } from "../fields.ts";
import { starsOf } from "../marks.ts";
import { nutritionOf } from "../nutrition.ts";
import { partOfHeading } from "../text/parts.ts";
import { beginsWithVerb } from "../text/wording.ts";
import { plainLines, plainText } from "./html-text.ts";
import { IMPERIAL_MILLILITERS, UNIT_CODES } from "./unit-codes.ts";

const DEEPEST_SECTION = 6;

/** A schema.org Recipe, with the other nodes of its document, to which it may refer by `@id`. */
export interface RecipeNode {
  fields: Fields;
  byId: Map<unknown, Fields>;
}

/** Every Recipe in a JSON-LD document, however deep in `@graph`, `mainEntity` or lists; the shallowest first. */
export function findRecipeNodes(document: unknown): RecipeNode[] {
  const byId = new Map<unknown, Fields>();
  const recipes = new Set<Fields>();
  const seen = new Set<unknown>([document]);
  for (const value of seen) {
    if (typeof value !== "object" || value === null) continue;
    if (isFields(value)) {
      if (value["@id"] && Object.keys(value).length > 2) byId.set(value["@id"], value);
      if (hasType(value, "recipe")) recipes.add(value);
    }
    for (const inner of Object.values(value)) if (typeof inner === "object") seen.add(inner);
  }
  return [...recipes].map((fields) => ({ fields, byId }));
}

function hasType(fields: Fields, type: string): boolean {
  return listOf(fields["@type"] ?? fields.type).some(
    (name) => typeof name === "string" && name.split(/[:/#]/).findLast(Boolean)?.trim().toLowerCase() === type,
  );
}

export function schemaOrgDraft({ fields, byId }: RecipeNode, format: string): Draft {
  // Sites get the letter case of names wrong, and some write them with a prefix.
  const named = new Map(
    Object.entries(fields).map(([name, value]) => [name.replace(/^schema:/, "").toLowerCase(), value]),
  );
  const field = (...names: string[]): unknown => names.map((name) => named.get(name.toLowerCase())).find(isGiven);
  const follow = (value: unknown): unknown =>
    isFields(value) && Object.keys(value).length <= 2 ? (byId.get(value["@id"]) ?? value) : value;
  const words = (value: unknown): string => plainText(wordsOf(follow(value)));
  const [page] = listOf(field("url", "mainEntityOfPage", "@id"));
  const labels = (...names: string[]): string[] =>
    names.flatMap((name) => listOf(field(name))).flatMap((label) => words(label).split(/[,;]/));
  const authors = listOf(field("author")).slice(0, 5).map(words);
  return {
    format,
    title: words(field("name", "headline")),
    description: words(field("description")),
    makes: field("recipeYield", "yield"),
    totalSeconds: totalDuration(field("totalTime"), field("prepTime"), field("cookTime", "performTime")),
    ingredients: ingredientLines(field("recipeIngredient", "recipeIngredients", "ingredients", "ingredient")),
    paragraphs: underOwnHeadings(
      paragraphsOf(field("recipeInstructions", "recipeInstruction", "instructions", "step"), follow),
    ),
    categories: labels("recipeCategory"),
    tags: labels("recipeCuisine", "keywords"),
    nutrition: nutritionOf(follow(field("nutrition"))),
    readersRating: readersRating(follow(listOf(field("aggregateRating"))[0])),
    notes: listOf(field("recipeNotes", "notes")).flatMap((note) => plainLines(wordsOf(note))),
    url: wordsOf(isFields(page) ? page["@id"] : page),
    author: [...new Set(authors)].filter(Boolean).join(", "),
    language: wordsOf(field("inLanguage")),
  };
}

function isGiven(value: unknown): boolean {
  return value !== "" && listOf(value).length > 0;
}

function readersRating(rating: unknown): Draft["readersRating"] {
  if (!isFields(rating)) return undefined;
  const value = starsOf(`${wordsOf(rating.ratingValue)}/${numberOf(rating.bestRating) || 5}`);
  const count = numberOf(rating.ratingCount ?? rating.reviewCount);
  if (value === undefined) return undefined;
  return Number.isSafeInteger(count) && count > 0 ? { value, count } : { value };
}

/** A PropertyValue, a QuantitativeValue, or a supply that has one. A code that is not known stays in sight. */
function lineInParts(entry: Fields): string {
  const amount = [entry.requiredQuantity, entry.value, entry.amount].find(isFields) ?? entry;
  const range = [amount.minValue, amount.maxValue].map(wordsOf).filter(Boolean).join("-");
  const figure = wordsOf(amount.value ?? amount.amount ?? amount.requiredQuantity ?? amount["@value"]) || range;
  const code = wordsOf(amount.unitCode ?? entry.unitCode);
  const imperial = IMPERIAL_MILLILITERS.get(code.toUpperCase()) ?? 0;
  const { quantity, quantityMax } = imperial ? parseIngredient(`${figure} ml water`) : {};
  if (quantity) {
    const milliliters = [quantity, quantityMax].flatMap((each) => (each ? Math.round(each * imperial) : []));
    return `${milliliters.join("-")} ml ${wordsOf(entry.item ?? entry)}`;
  }
  const unit = wordsOf(amount.unitText ?? entry.unitText) || (UNIT_CODES.get(code.toUpperCase()) ?? code);
  return [figure, unit, wordsOf(entry.item ?? entry)].join(" ");
}

function ingredientLines(value: unknown): string[] {
  const entries = listOf(value).flatMap((entry) => {
    if (!isFields(entry) || !entry.itemListElement) return [entry];
    const name = wordsOf(entry.name);
    return [...(name && !partOfHeading(name) ? [headingLine(name)] : []), ...listOf(entry.itemListElement)];
  });
  const texts = entries.map((entry) => {
    if (!isFields(entry)) return wordsOf(entry);
    return lineInParts(entry);
  });
  // A common recipe plug-in puts its own brackets round a note that has them already.
  return (texts.length === 1 ? texts.flatMap(plainLines) : texts.map(plainText)).map((line) =>
    line.replace(/\(\(((?:[^()]|\([^()]*\)){0,200})\)\)/g, "($1)"),
  );
}

/** One paragraph for each step given, in order. Only a method that is all one string is split, at its line breaks. */
function paragraphsOf(method: unknown, follow: (value: unknown) => unknown): Paragraph[] {
  const entries = listOf(method);
  const [only] = entries;
  if (entries.length === 1 && typeof only === "string") return plainLines(only).map((text) => ({ text }));
  const seen = new Set<Fields>();
  const read = (given: unknown, section: string | undefined, depth: number): Paragraph[] => {
    const entry = follow(given);
    if (!isFields(entry)) return [{ text: plainText(wordsOf(entry)), section }];
    if (depth > DEEPEST_SECTION || seen.has(entry)) return [];
    seen.add(entry);
    const isSection = hasType(entry, "howtosection");
    const text = plainText(wordsOf(entry.text) || wordsOf(entry.description));
    const inner = inPosition([entry.itemListElement, entry.item, entry.steps, entry.step].find(isGiven));
    if (inner.length > 0 && (isSection || !text)) {
      const name = isSection || hasType(entry, "itemlist") ? plainText(wordsOf(entry.name)) : "";
      return inner.flatMap((each) => read(each, name || section, depth + 1));
    }
    return [{ text: text || (isSection ? "" : plainText(wordsOf(entry))), section }];
  };
  return inPosition(entries)
    .flatMap((entry) => read(entry, undefined, 0))
    .filter(({ text }) => text !== "");
}

/** A site may give "For the sauce:" as a step. It stays a paragraph, as the site counts it, and names those after it. */
function underOwnHeadings(paragraphs: Paragraph[]): Paragraph[] {
  if (paragraphs.some(({ section }) => section)) return paragraphs;
  let section: string | undefined;
  return paragraphs.map(({ text }, at) => {
    const [name, next] = [sectionHeading(text), paragraphs[at + 1]?.text];
    const leadsIn = next === undefined || (beginsWithVerb(text) && !beginsWithVerb(next));
    if (name !== undefined && !leadsIn && !/\d/.test(name))
      section = partOfHeading(name) === "method" ? undefined : name;
    return { text, section };
  });
}

/** In the order of their `position`, if each has its own. */
function inPosition(value: unknown): unknown[] {
  const [entries, rows] = [listOf(value), rowsOf(value)];
  const place = (row: Fields): number => Number.parseInt(wordsOf(row.position), 10);
  const places = new Set(rows.map(place).filter(Number.isFinite));
  return places.size === entries.length ? rows.toSorted((a, b) => place(a) - place(b)) : entries;
}
