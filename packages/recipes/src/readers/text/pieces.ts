import type { Line } from "./lines.ts";
import { groupNamedBy } from "./parts.ts";
import type { Cast } from "./roles.ts";
import { bestTitle, type Setting, wordsIn } from "./title.ts";

/** A line with its place in the text. `beforeFact` stands above "Serves 4" or the like. */
export type Placed = Cast<Line & { at: number; beforeFact?: boolean }>;

/** A list with its method and notes, and the lines that lead up to it. */
export interface Piece {
  lead: Placed[];
  body: Placed[];
  /** Of a recipe in several pieces, the line that names this one: "Glaze:". */
  name?: Placed;
}

export interface Found {
  title?: Placed;
  pieces: Piece[];
}

/** The parts of a dish that have a list of their own. */
export const COMPONENT =
  /\b(?:glaze|icing|frosting|buttercream|ganache|sauce|gravy|dressing|filling|toppings?|streusel|crumble|dough|pastry|crust|base|batter|marinade|syrup|garnish(?:es)?|assembly|guss|glasur|teig|füllung)\W*$/i;
const SURE_TITLE = 2;
/** A name stands right above its list. More lines than this lead in to another recipe. */
const MOST_ABOVE_PIECE = 2;
const SAME_FOODS = 0.7;

export const linesOf = ({ pieces }: Found, role: Placed["role"]): Placed[] =>
  pieces.flatMap(({ body }) => body.filter((line) => line.role === role && !line.opens));

/** Which of its list and its method stand under a heading. */
export const headingsOf = ({ pieces }: Found): Set<"ingredients" | "method"> =>
  new Set(
    pieces.flatMap(({ body }) =>
      body.flatMap(({ opens }) => (opens === "ingredients" || opens === "method" ? opens : [])),
    ),
  );

/** Parts the lines into recipes. A later list is another recipe if it has a title, and else a piece of the one before. */
export function recipesAmong(lines: Placed[], page: Omit<Setting, "words">): Found[] {
  const found: Found[] = [];
  for (const piece of piecesOf(lines)) {
    const words = new Set(piece.body.flatMap(({ text }) => wordsIn(text)));
    const best = bestTitle(piece.lead, { ...page, words });
    const last = found.at(-1);
    const name = piece.lead.at(-1);
    const joins = last && joining(piece, best?.line, last, page.counts !== undefined);
    if (last && joins) {
      last.pieces.push({
        ...piece,
        name: name && !name.chatter && !name.opens ? { ...name, unsure: joins === "perhaps" } : undefined,
      });
      const [first] = last.pieces;
      const above = first?.lead.at(-1);
      if (first && above?.names && above.at !== last.title?.at) first.name = above;
    } else
      found.push({
        title: best && {
          ...best.line,
          unsure: best.score < SURE_TITLE || (last !== undefined && !best.line.level && COMPONENT.test(best.line.text)),
        },
        pieces: [piece],
      });
  }
  return page.counts ? withoutEchoes(found) : found;
}

function piecesOf(lines: Placed[]): Piece[] {
  const pieces: Piece[] = [];
  let lead: Placed[] = [];
  let told = false;
  for (const line of lines) {
    if (line.role === "outside") {
      lead.push(line);
      continue;
    }
    const open = pieces.at(-1);
    const hasBegun = open?.body.some(({ role }) => role !== "note");
    if (!open || (hasBegun && line.role !== "note" && (lead.length > 0 || (told && line.role === "list")))) {
      pieces.push({ lead, body: [line] });
      told = false;
    } else {
      open.body.push(line);
      if (!hasBegun) for (const each of lead) open.lead.push(each);
    }
    told ||= line.role === "method";
    lead = [];
  }
  return pieces;
}

function joining(
  piece: Piece,
  title: Placed | undefined,
  last: Found,
  crowded: boolean,
): "surely" | "perhaps" | undefined {
  const has = (role: Placed["role"]): boolean => piece.body.some((line) => line.role === role);
  if (crowded) {
    const isNamed =
      piece.lead.length <= MOST_ABOVE_PIECE && piece.lead.every(({ names, text }) => names || COMPONENT.test(text));
    const follows = has("list") && isNamed && linesOf(last, "list").filter(({ measured }) => measured).length > 1;
    const lacks =
      piece.lead.length <= MOST_ABOVE_PIECE &&
      has("list") !== has("method") &&
      linesOf(last, has("list") ? "list" : "method").length === 0;
    if (!follows && !lacks) return undefined;
  }
  if (
    !title &&
    has("method") &&
    isHeadedAlike(piece, last) &&
    !piece.lead.at(-1)?.names &&
    !piece.body.some(({ opens, text }) => opens && groupNamedBy(text))
  )
    return undefined;
  if (!title || !has("method") || !has("list") || linesOf(last, "list").length === 0) return "surely";
  const [rank, lastRank] = [title.level, last.title?.level];
  if (rank && rank === lastRank) return undefined;
  if (rank && rank === last.pieces[0]?.lead.at(-1)?.level) return "surely";
  if (title.beforeFact || piece.lead.length > MOST_ABOVE_PIECE) return undefined;
  const hasColon = title.text.endsWith(":") && !last.title?.text.endsWith(":");
  if (COMPONENT.test(title.text)) {
    if (hasColon || rank || !title.text.includes(" ")) return "surely";
    return isHeadedAlike(piece, last) ? undefined : "perhaps";
  }
  return rank && (lastRank ?? 0) < rank ? "surely" : hasColon ? "perhaps" : undefined;
}

const isHeadedAlike = (piece: Piece, last: Found): boolean =>
  [piece, last.pieces[0]].every((each) => each && headingsOf({ pieces: [each] }).size === 2);

/** A page's story goes through the ingredients and the steps before its card does. The fullest telling is the recipe. */
function withoutEchoes(found: Found[]): Found[] {
  const weighed = found.map((recipe) => {
    const [list, method] = [linesOf(recipe, "list"), linesOf(recipe, "method")];
    const measured = list.filter(({ food }) => food > 3).length;
    const headings = headingsOf(recipe).size;
    const strength =
      (measured * 2 + Math.min(list.length, 10) * 0.2 + headings * 1.5) * (method.length > 0 ? 1 : 0.4) +
      Math.min(method.length, 5) * 0.2;
    const isWhole =
      measured >= 2 && measured >= list.length / 2 && method.some(({ step }) => step > 0) && recipe.title !== undefined;
    return {
      recipe,
      strength,
      isWhole: isWhole && (headings === 2 || recipe.title?.heading),
      foods: new Set(list.flatMap(({ text }) => wordsIn(text))),
    };
  });
  const kept: typeof weighed = [];
  for (const each of weighed
    .toReversed()
    .sort((a, b) => b.strength - a.strength)
    .slice(0, 20)) {
    const echoes = kept.some(
      ({ recipe, foods }) =>
        recipe.title?.text === each.recipe.title?.text ||
        [...each.foods].filter((word) => foods.has(word)).length > each.foods.size * SAME_FOODS,
    );
    if (kept.length === 0 || (each.isWhole && !echoes)) kept.push(each);
  }
  return found.filter((recipe) => kept.some((each) => each.recipe === recipe));
}
