import { type Line, plainLine } from "./lines.ts";
import { type Found, recipesAmong } from "./pieces.ts";
import { CARD_LINES, linesOfRecipe } from "./recipe-lines.ts";
import { type Cast, castLines } from "./roles.ts";
import { type At, sifted } from "./sift.ts";
import type { SortedLine } from "./split.ts";
import { bestTitle, pairsIn, wordsIn } from "./title.ts";

/** With so many buttons and menus, a text was copied from a page. */
const FURNITURE_OF_A_PAGE = 3;

export interface Sorted {
  lines: SortedLine[];
  recipes: Found[];
  /** It holds more of a page than the recipe. */
  crowded: boolean;
}

export interface Known {
  /** The text is a page's, and this is what the page calls itself. */
  pageTitle?: string;
  /** The first recipe's title, from front matter. */
  title?: string;
}

/** Gives each line of a text to a part of a recipe, or leaves it out. */
export function sortLines(written: Line[], { pageTitle, title }: Known = {}): Sorted {
  const { facts, furniture, rest } = sifted(written, pageTitle !== undefined);
  const crowded = pageTitle !== undefined || furniture.filter(({ known }) => !known).length >= FURNITURE_OF_A_PAGE;
  const counts = crowded ? countsIn(written) : undefined;
  const cast = castLines(rest, crowded);
  // A photographer's name under each picture is no step.
  for (const line of cast) {
    if (
      line.role === "method" &&
      line.step < 0 &&
      !line.opens &&
      (counts?.get(`\n${line.text.toLowerCase()}`) ?? 0) > 2 &&
      /\p{L}/u.test(line.text)
    )
      line.role = "gap";
  }
  const recipes = recipesAmong(cast, { counts, pageTitle });
  const [first] = recipes;
  if (first && title && first.title?.text.toLowerCase() !== title.toLowerCase()) first.title = undefined;
  // A page's story may have been taken for a recipe, and the title with it.
  if (first && crowded && recipes.length === 1 && !title) {
    const start = first.pieces[0]?.body[0]?.at ?? 0;
    const words = new Set(first.pieces.flatMap(({ body }) => body.flatMap(({ text }) => wordsIn(text))));
    const best = bestTitle(
      cast.filter(({ at }) => at < start),
      { words, counts, pageTitle },
    );
    first.title = best && { ...best.line, unsure: false };
  }

  const sorted: At<SortedLine>[] = furniture.map(({ text, at }) => ({ text, at, part: "out", furniture: true }));
  const taken = new Set<number>();
  for (const recipe of recipes) {
    const own = linesOfRecipe(recipe, crowded, recipe === first && Boolean(title));
    if (recipe !== first && !own.some(({ part }) => part === "title")) {
      own.unshift({
        text: "Untitled recipe",
        part: "title",
        unsure: true,
        at: (recipe.pieces[0]?.body[0]?.at ?? 0) - 0.5,
      });
    }
    for (const line of own) sorted.push(line);
    for (const { at } of [...own, ...recipe.pieces.flatMap(({ body }) => body.filter(({ role }) => role !== "gap"))])
      taken.add(at);
  }
  for (const { text, at, opens, unsure } of cast) {
    if (!taken.has(at))
      sorted.push({ text, at, part: "out", unsure: unsure && !crowded, furniture: opens !== undefined });
  }
  // On a page, times and servings elsewhere are those of other recipes.
  const spans = recipes.map(
    ({ title, pieces }) =>
      [title?.at ?? pieces[0]?.lead[0]?.at ?? 0, (pieces.at(-1)?.body.at(-1)?.at ?? 0) + CARD_LINES] as const,
  );
  for (const { text, at } of facts) {
    sorted.push({ text, at, part: !crowded || spans.some(([from, to]) => at > from && at <= to) ? "about" : "out" });
  }
  return { lines: sorted.sort((a, b) => a.at - b.at).map(({ at: _, ...line }) => line), recipes, crowded };
}

/** A program's field for the method, in which only a heading sets anything else apart. */
export function typedParts(lines: Line[]): { method: Line[]; notes: Line[] } {
  const cast = castLines([plainLine("Method", { heading: true }), ...lines], false).filter(({ opens }) => !opens);
  const isStep = ({ role, under }: Cast): boolean => role === "method" || under === "method" || under === "opening";
  return { method: cast.filter(isStep), notes: cast.filter((line) => !isStep(line)) };
}

function countsIn(lines: Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of lines) {
    for (const key of [...pairsIn(text), `\n${text.toLowerCase()}`]) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
