import { findFood } from "@potwatch/food";
import { headingIn, headingLine, paragraphsWithHeadings } from "../../headings.ts";
import { factsOnLine } from "./facts.ts";
import { isFurniture, withoutButtons } from "./furniture.ts";
import { ingredientsIn } from "./ingredients.ts";
import { type Line, plainLine } from "./lines.ts";
import { methodIn } from "./method.ts";
import { groupNamedBy, partOfHeading, partOpenedBy } from "./parts.ts";
import { COMPONENT, type Found, type Piece, type Placed, recipesAmong } from "./pieces.ts";
import { type Cast, castLines } from "./roles.ts";
import { type LinePart, type SortedLine, servingsIn } from "./split.ts";
import { bestTitle, pairsIn, titleInTalk, wordsIn } from "./title.ts";
import { endsSentence, nameIn, wordCount } from "./wording.ts";

/** With so many buttons and menus, a text was copied from a page. */
const FURNITURE_OF_A_PAGE = 3;
/** On a page, the card's own description stands within so many lines of its list. */
const CARD_LINES = 15;
const FACT_LABEL =
  /^(?:(?:prep|cook|total|additional|active|rest(?:ing)?|chill(?:ing)?) time|prep|cook|total|servings|serves|yields?|makes|course|cuisine|author):?$/i;

type At<Kind> = Kind & { at: number };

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
      [title?.at ?? pieces[0]?.lead[0]?.at ?? 0, (pieces.at(-1)?.body.at(-1)?.at ?? 0) + 3] as const,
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

/** Takes out what can be told at sight: buttons, and facts such as "Serves 4". */
function sifted(
  written: Line[],
  isPage: boolean,
): Record<"facts" | "furniture" | "rest", At<Line & { beforeFact?: boolean }>[]> {
  const found: ReturnType<typeof sifted> = { facts: [], furniture: [], rest: [] };
  let inMethod = false;
  for (let at = 0; at < written.length; at++) {
    const [line, next] = [written[at], written[at + 1]];
    if (!line) continue;
    // A card says a time twice, once for screen readers: "Total30 minutes mins".
    const text = withoutButtons(line.text)
      .replace(/^(prep|cook|total|servings|serves|yield)((?: time)?)(?=\d)/i, "$1$2: ")
      .replace(/(?<=\d ?)(minutes?|hours?) (?:min(?:ute)?s?|h(?:ou)?rs?)\b/g, "$1");
    // Copied from a page, a label and its value, or an amount and its food, often land on two lines.
    const isLabel =
      FACT_LABEL.test(text) &&
      next !== undefined &&
      next.text.length < 40 &&
      (/^\d/.test(next.text) || /^(?:course|cuisine|author)/i.test(text));
    const isAmount =
      next !== undefined &&
      /^\p{L}/u.test(next.text) &&
      (/^[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞ ./,–-]*(?:[kmcd]?[gl]|cups?|t(?:b|ea|able)?sp(?:oon)?s?|oz|lbs?|el|tl)\.?$/i.test(text) ||
        (/^[\d¼-¾⅐-⅞ ./]{1,6}$/.test(text) && !inMethod && /^\p{Ll}/u.test(next.text) && wordCount(next.text) < 8));
    const isTime = /^(?:cook|bake) \d/i.test(text) && found.facts.at(-1)?.at === at - 1;
    const own = {
      ...line,
      at,
      text: isTime
        ? text.replace(" ", " time: ")
        : isLabel
          ? `${text.replace(":", "")}: ${next.text}`
          : isAmount
            ? `${text} ${next.text}`
            : text,
    };
    if (isLabel || isAmount) at++;
    const opens = partOpenedBy(own, "opening");
    if (opens === "method" || opens === "ingredients") inMethod = opens === "method";
    // Among the steps, "Bake: 20 minutes" is one of them.
    const isStep = line.known === "list" || (inMethod && /^(?:cook|bake)\b(?! time)/i.test(own.text));
    const mayBeButton = !line.known && !opens && (isPage || !line.listed) && !/^\p{L}+\.$/u.test(text);
    if (line.known === "furniture" || (mayBeButton && isFurniture(own.text))) found.furniture.push(own);
    else if (isStep || factsOnLine(own.text).length === 0) found.rest.push(own);
    else {
      found.facts.push(own);
      const above = found.rest.at(-1);
      if (above) above.beforeFact = true;
    }
  }
  return found;
}

function countsIn(lines: Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of lines) {
    for (const key of [...pairsIn(text), `\n${text.toLowerCase()}`]) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

function as(part: LinePart, { text, at, unsure }: At<{ text: string; unsure?: boolean }>): At<SortedLine> {
  return unsure ? { text, at, part, unsure } : { text, at, part };
}

function linesOfRecipe({ title, pieces }: Found, crowded: boolean, isTitled: boolean): At<SortedLine>[] {
  const lead = pieces[0]?.lead ?? [];
  const start = pieces[0]?.body.find(({ role }) => role !== "note");
  const inTalk = title || isTitled || crowded ? undefined : titleInTalk(lead.map(({ text }) => text));
  const named = title
    ? [as("title", { ...title, text: title.text.replace(/ ?[:.]$/, "") })]
    : inTalk
      ? [as("title", { text: inTalk, at: (start?.at ?? 0) - 0.5, unsure: true })]
      : [];
  const between = lead.filter(({ at, opens }) => at !== title?.at && at !== pieces[0]?.name?.at && !opens);
  // A list with no heading begins with its group's name, or a food with no amount, and neither is a description.
  const early: Placed[] = [];
  for (
    let last = between.at(-1);
    last && last.at > (title?.at ?? -1) && start?.role === "list" && !start.opens;
    last = between.at(-1)
  ) {
    if (
      !(last.names || (!crowded && last.food >= 1 && !endsSentence(last.text))) ||
      last.known ||
      last.chatter ||
      last.beforeFact
    )
      break;
    early.unshift({ ...last, role: "list", unsure: !last.names && last.food < 2 });
    between.pop();
  }
  const describes = (line: Placed): boolean =>
    crowded
      ? line.at > (title?.at ?? 0) &&
        line.at > (start?.at ?? 0) - CARD_LINES &&
        wordCount(line.text) > 7 &&
        !line.chatter
      : line.under !== "ignored" &&
        (line.known === "about" || !line.chatter) &&
        (line.at > (title?.at ?? -1) || wordCount(line.text) > 12);
  return [
    ...named,
    ...between.filter(describes).map((line) => as("about", crowded ? { ...line, unsure: false } : line)),
    ...pieces.flatMap((piece, at) =>
      linesOfPiece(at === 0 ? { ...piece, body: [...early, ...piece.body] } : piece, at > 0),
    ),
  ];
}

function linesOfPiece({ name, body }: Piece, isLater: boolean): At<SortedLine>[] {
  const heading = (line: Placed, text: string): Placed => ({ ...line, text, heading: true, listed: false });
  const [list, method, notes, about]: [Placed[], Placed[], Placed[], At<SortedLine>[]] = [[], [], [], []];
  let own = name && heading(name, nameIn(name));
  if (own && body.some(({ role }) => role === "list")) list.push(own);
  let headed = false;
  for (const line of body) {
    if (line.opens === "ingredients") {
      const [group, servings] = [groupNamedBy(line.text), servingsIn(line.text)];
      if (group) list.push(heading(line, group));
      if (group && isLater) own ??= heading(line, group);
      if (servings) about.push(as("about", { ...line, text: `Servings: ${servings.replace(/^\D+/, "")}` }));
    } else if (line.opens === "method") {
      // A second heading, such as "Preparation" under "Directions", names a section.
      if (headed && method.length > 0 && !notes.some(({ at }) => at > (method.at(-1)?.at ?? 0)))
        method.push(heading(line, line.text));
      headed = true;
    } else if (line.opens || line.role === "gap") continue;
    else if (line.role === "note" || (line.remark && partOfHeading(line.text) === undefined)) notes.push(line);
    else (line.role === "list" ? list : method).push(line);
  }
  // The name of the method's first section may have been taken for the end of the list.
  if (list.length > 1 && list.at(-1)?.names && method.length > 0 && !headed) method.unshift(...list.splice(-1));
  const [last, step] = [list.at(-1), method[0]];
  if (last && step && !headed && !last.listed && !last.known && last.food < 2 && !step.apart)
    list[list.length - 1] = { ...last, unsure: true };
  const paragraphs = methodIn(own && method.length > 0 ? [{ ...own, unsure: false }, ...method] : method);
  return [
    ...about,
    ...ingredientsIn(list.map((line, at) => (namesFoods(line, list[at + 1]) ? heading(line, line.text) : line))).map(
      (line) => as("ingredients", { ...line, text: asTyped(line.text) }),
    ),
    ...paragraphs.flatMap(({ text, section, line }, at) => {
      const sections = [paragraphs[at - 1]?.section ?? null, section ?? null];
      const typed = paragraphsWithHeadings({ instructions: ["", text], sections });
      return typed
        .slice(typed.indexOf("") + 1)
        .map((each, nth, all) =>
          as("method", { text: each, at: line.at, unsure: line.unsure && nth === all.length - 1 }),
        );
    }),
    ...methodIn(notes).map(({ text, section, line }) =>
      as("notes", { ...line, text: section ? `${section}: ${text}` : text }),
    ),
  ];
}

/** "Crust" above a food with an amount, where no mark makes it a heading. "Hot sauce" is a food. */
function namesFoods({ text, listed, measured, apart, known }: Placed, next: Placed | undefined): boolean {
  if (!next?.measured || listed || measured || known || /[,.\d]/.test(text) || wordCount(text) > 5) return false;
  const isFood = findFood(text) !== undefined;
  return (
    /\bingredients$|^for \w+ing\b/i.test(text) ||
    (COMPONENT.test(text.replace(/ \(.*/, ""))
      ? !isFood || !text.includes(" ")
      : apart === true && !next.apart && !isFood)
  );
}

/** "# Glaze" as "Glaze:", where that means the same. */
function asTyped(line: string): string {
  const name = headingIn(line);
  return name && line === headingLine(name) && headingIn(`${name}:`) === name ? `${name}:` : line;
}
