import { groupedIngredients, headingIn, headingName, linesWithHeadings, sectionHeading } from "../../headings.ts";
import { RECIPE_LIMITS } from "../../limits.ts";
import { type Draft, oneLine } from "../draft.ts";
import { isFurniture } from "../text/furniture.ts";
import { partOfHeading } from "../text/parts.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { placesOf, wordsIn } from "./places.ts";

const HEADING_WORDS = 12;
const UNSTRESSED_HEADING_WORDS = 6;
/** How far above the first line its heading may stand. */
const BLOCKS_ABOVE = 3;
/** With fewer of its lines found, the list on the page is some other list. */
const LEAST_FOUND = 0.6;
const STEP_NUMBER = /^(?:\p{L}+ ?)?\d+\W*(?:\p{L}+ \d+)?$/u;

interface Page {
  blocks: Block[];
  words: Set<string>[];
}

/** Adds the groups and sections that a page shows, but leaves out of its recipe data. */
export function withShownHeadings(draft: Draft, html: string): Draft {
  const { ingredients, paragraphs } = draft;
  if (ingredients.length > RECIPE_LIMITS.ingredients || paragraphs.length > RECIPE_LIMITS.instructions) return draft;
  const blocks = blocksOf(html);
  const page = { blocks, words: blocks.map(({ text }) => wordsIn(text)) };
  return { ...draft, ingredients: withGroups(ingredients, page), paragraphs: withSections(paragraphs, page) };
}

function withGroups(ingredients: Draft["ingredients"], page: Page): Draft["ingredients"] {
  if (!ingredients.every((line) => typeof line === "string")) return ingredients;
  const stated = groupedIngredients(ingredients.map(oneLine));
  if (stated.some(({ group }) => group)) return ingredients;
  const all = stated.map(({ text }) => text);
  const places = placesOf(all, page.words);
  const listed = isListed(places, page.blocks);
  // The data may list a heading as if it were a food. Only the page tells them apart.
  const isFood = places.map((place, at) => {
    const block = page.blocks[place ?? -1];
    const setOff = block?.stress && (block.item === undefined ? listed : /^h\d/.test(block.stress));
    return !(setOff && !/\d/.test(block.text) && headingName(block.text) === all[at]);
  });
  const foods = isFood.filter(Boolean).length > all.length / 2 ? isFood : all.map(() => true);
  const lines = all.filter((_, at) => foods[at]);
  const groups = headingsOver(
    lines,
    places.filter((_, at) => foods[at]),
    page.blocks,
    ({ text, stress, item }) =>
      !/^[\d¼-¾⅐-⅞(*]/.test(text) &&
      (stress !== undefined ||
        headingIn(text) !== undefined ||
        (listed && item === undefined && !/[.\d]/.test(text) && wordsIn(text).size <= UNSTRESSED_HEADING_WORDS)),
  );
  return groups ? linesWithHeadings(lines.map((text, at) => ({ text, group: groups[at] }))) : ingredients;
}

function withSections(paragraphs: Draft["paragraphs"], page: Page): Draft["paragraphs"] {
  if (paragraphs.some(({ section }) => section)) return paragraphs;
  const texts = paragraphs.map(({ text }) => text);
  const sections = headingsOver(
    texts,
    placesOf(texts, page.words),
    page.blocks,
    ({ text, stress }) =>
      !STEP_NUMBER.test(text) && !/[.!?]$/.test(text) && (stress !== undefined || sectionHeading(text) !== undefined),
  );
  // A heading over every paragraph is that step's title.
  if (!sections || (texts.length > 3 && new Set(sections).size >= texts.length - 1)) return paragraphs;
  return paragraphs.map((paragraph, at) => ({ ...paragraph, section: sections[at] }));
}

function isListed(places: (number | undefined)[], blocks: Block[]): boolean {
  return places.filter((place) => blocks[place ?? -1]?.item !== undefined).length > places.length / 2;
}

/** The heading over each line, if any stands between two of them. */
function headingsOver(
  lines: string[],
  places: (number | undefined)[],
  blocks: Block[],
  looksLikeHeading: (block: Block) => boolean,
): (string | undefined)[] | undefined {
  const found = places.flatMap((place, line) => (place === undefined ? [] : [{ line, place }]));
  const [first] = found;
  if (!first || found.length < lines.length * LEAST_FOUND) return undefined;
  const isHeading = (block: Block): boolean =>
    /\p{L}{2}/u.test(block.text) &&
    block.text.split(" ").length <= HEADING_WORDS &&
    !isFurniture(block.text) &&
    looksLikeHeading(block);

  const starts = new Map<number, Block>();
  for (const [at, { line, place }] of found.entries()) {
    const above = found[at - 1];
    if (!above) continue;
    const between = blocks.slice(above.place + 1, place);
    // A line may be set in pieces: its amount, its food and a note.
    const isPiece = ({ item, text, stress = "" }: Block): boolean =>
      !/^h\d/.test(stress) &&
      (item === undefined
        ? blocks[place]?.item === undefined && [lines[above.line], lines[line]].some((own) => own?.includes(text))
        : item === blocks[above.place]?.item || item === blocks[place]?.item);
    const headings = between.filter((block) => isHeading(block) && !isPiece(block));
    const heading = headings.findLast(({ stress }) => stress) ?? headings[0];
    if (!heading) continue;
    // Lines that were not found lie on either side of it; as many follow it as there are blocks for.
    const after = between.length - 1 - between.indexOf(heading);
    starts.set(Math.max(above.line + 1, line - after), heading);
  }
  if (starts.size === 0) return undefined;

  // Above the list stand the title, the yield and buttons. Only what is set like the other headings is one of them.
  const kinds = new Set([...starts.values()].map(({ stress }) => stress));
  const opening = blocks
    .slice(Math.max(0, first.place - first.line - BLOCKS_ABOVE), first.place)
    .findLast((block) => isHeading(block) && (kinds.has(block.stress) || headingIn(block.text) !== undefined));
  if (opening) starts.set(0, opening);
  let name: string | undefined;
  return lines.map((_, line) => {
    const text = starts.get(line)?.text;
    if (text) name = isPlainHeading(text) ? undefined : (headingIn(text) ?? headingName(text));
    return name;
  });
}

/** "Ingredients" and "Method" head the whole list, and name no part of it. */
function isPlainHeading(text: string): boolean {
  const part = partOfHeading(text);
  return part === "ingredients" || part === "method";
}
