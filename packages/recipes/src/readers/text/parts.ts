import { headingIn } from "../../headings.ts";
import { ingredientsOnOneLine } from "./ingredients.ts";
import type { Line } from "./lines.ts";
import { HEADINGS, type Part } from "./vocabulary.ts";
import { beginsWithVerb, ingredientLikeness, namesGroup } from "./wording.ts";

/** The likeness of a run of lines that is surely a list. */
const TWO_MEASURED_FOODS = 6;

export interface Parts {
  opening: Line[];
  ingredients: Line[];
  method: Line[];
  notes: Line[];
  /** The parts that had a heading, each with its first. */
  headings: Map<Part, string>;
}

/** Sorts lines into the parts of a recipe, by the headings that there are. */
export function splitParts(lines: Line[], start: Part): Parts {
  const parts: Parts = { opening: [], ingredients: [], method: [], notes: [], headings: new Map() };
  const homes = { ...parts, aside: parts.notes, ignored: [] as Line[] };
  const inPieces = lines.filter((line) => partOfHeading(line.text) === "ingredients").length > 1;
  let part = start;
  /** The list being read, if it belongs to one piece of the dish, whose method follows it. */
  let piece: { name: Line; start: number } | undefined;
  const endPiece = (methodIsHeaded: boolean): void => {
    if (!piece) return;
    const list = parts.ingredients.slice(piece.start);
    const rest = methodIsHeaded ? [] : parts.ingredients.splice(piece.start + ingredientRun(list, true)[1]);
    if (methodIsHeaded || rest.length > 0) for (const line of [piece.name, ...rest]) parts.method.push(line);
    piece = undefined;
  };
  for (const line of lines) {
    const [label = "", rest = ""] = /^([^:]{1,60}): ?(.*)$/.exec(line.text)?.slice(1) ?? [line.text];
    const named = partNamed(label, line, part);
    // "Note: …" in the middle of a method is a remark, and the steps go on after it.
    const remark = rest !== "" && !line.heading && named !== "ingredients" && named !== "method";
    if (!named || remark) {
      homes[part].push(line);
      continue;
    }
    const above = homes[part].at(-1);
    // The first line of all is the title.
    const nameAbove = named === "ingredients" && inPieces && above !== lines[0] && above && namesGroup(above);
    const name = named === "ingredients" ? (nameAbove ? homes[part].pop() : listName(label, line)) : undefined;
    endPiece(named === "method");
    if (name) parts.ingredients.push(name);
    if (name && (parts.method.length > 0 || (nameAbove && part === "opening"))) {
      piece = { name, start: parts.ingredients.length };
    }
    // A second heading of the same part, such as "Preparation" under "Directions", names a section of it.
    if (named === part && named === "method" && parts.headings.has(named))
      homes[part].push({ ...line, text: label, heading: true });
    part = named;
    if (!parts.headings.has(part)) parts.headings.set(part, line.text);
    const texts = part === "ingredients" ? ingredientsOnOneLine(rest) : rest.split(/(?:^|(?<=[.!]) )\d{1,2}[.)] /);
    for (const text of texts.filter(Boolean)) homes[part].push({ text, listed: false, indent: 0, heading: false });
  }
  endPiece(false);
  return parts;
}

/** "Ingredients for the glaze" and "Glaze ingredients" name a group. "Ingredients for 4" and "Main ingredients" do not. */
function listName(label: string, line: Line): Line | undefined {
  const before = /^(?!(?:the|main|recipe|all|list of|your) \S+$)(.+) ingredients$/i.exec(label)?.[1];
  const text = before ?? headingIn(label.replace(/^\S+ /, ""));
  return text ? { ...line, text, listed: false, heading: true } : undefined;
}

export function headsMethod(line: Line): boolean {
  return partNamed(line.text, line, "opening") === "method";
}

function headingWords(label: string): string {
  const plain = label.toLowerCase().replace(/\([^()]*\)|['’]/g, "");
  return (plain.match(/[\p{L}\d]+/gu) ?? []).join(" ");
}

/** The part that a heading such as "Ingredients" or "Zubereitung" opens. */
export function partOfHeading(label: string): Part | undefined {
  if (label.length > 60) return undefined;
  const words = headingWords(label);
  return HEADINGS.find(([, heading]) => heading.test(words))?.[0];
}

function partNamed(label: string, line: Line, current: Part): Part | undefined {
  if (label.length > 60) return undefined;
  const [words, part] = [headingWords(label), partOfHeading(label)];
  if (part === "opening" && current !== "opening") return undefined;
  if (part === "aside" && current === "ingredients" && words.startsWith("extra")) return undefined;
  if (part && part !== "ingredients" && part !== "method" && line.listed && !line.heading) return undefined;
  if (part || !(line.heading || (line.text.endsWith(":") && !line.listed))) return part;
  if (current !== "ingredients" && /\bingredients$/.test(words) && !beginsWithVerb(words)) return "ingredients";
  return current !== "method" && /\b(?:directions|instructions|method)\b|^how to /.test(words) ? "method" : undefined;
}

/** Finds by their wording the ingredients or the method that have no heading. */
export function fillMissingParts(parts: Parts): Parts {
  const [hasIngredients, hasMethod] = [parts.headings.has("ingredients"), parts.headings.has("method")];
  if (hasIngredients && hasMethod) return parts;
  if (hasIngredients) {
    const [, end] = ingredientRun(parts.ingredients, true);
    return { ...parts, ingredients: parts.ingredients.slice(0, end), method: parts.ingredients.slice(end) };
  }
  const [start, end] = ingredientRun(parts.opening, false);
  const [before, ingredients, after] = [[0, start], [start, end], [end]].map((ends) => parts.opening.slice(...ends));
  const [opening = [], rest = []] = [before, after];
  const found = { ...parts, ingredients: ingredients ?? [] };
  if (hasMethod) return { ...found, opening: [...opening, ...rest] };
  return rest.length > 0 ? { ...found, opening, method: rest } : { ...found, opening: [], method: opening };
}

/** The run of lines that reads most like a list of ingredients. */
function ingredientRun(lines: Line[], fromFirst: boolean): [start: number, end: number] {
  let best: [number, number] = [0, 0];
  let [start, sum, most] = [0, 0, fromFirst ? 0 : 1.5];
  for (const [at, line] of lines.entries()) {
    // A list, its method, and then a name: what follows is another piece of the dish.
    if (namesGroup(line) && most >= TWO_MEASURED_FOODS && sum <= most - TWO_MEASURED_FOODS / 2) break;
    sum += namesGroup(line) ? 0 : ingredientLikeness(line);
    if (sum > most) [best, most] = [[start, at + 1], sum];
    if (sum < 0 && !fromFirst) [start, sum] = [at + 1, 0];
  }
  return best;
}
