import { paragraphsWithHeadings } from "../../headings.ts";
import { RecipeError } from "../../recipe-error.ts";
import type { Draft } from "../draft.ts";
import { listOf, wordsOf } from "../fields.ts";
import { refuseLongText } from "../limits.ts";
import { EATERS, FOR } from "../servings.ts";
import { addFact, type Facts, factsOnLine, splitFrontMatter, statedIn, titleFromName } from "./facts.ts";
import { ingredientsIn } from "./ingredients.ts";
import { takeLaterLists } from "./later-lists.ts";
import { type Line, readLines } from "./lines.ts";
import { methodIn } from "./method.ts";
import { fillMissingParts, headsMethod, type Parts, splitParts } from "./parts.ts";
import type { LinePart, SortedLine, Split } from "./split.ts";
import { beginsWithVerb, endsSentence, namesGroup, wordCount } from "./wording.ts";

/** A recipe as people type or paste it, in plain text or Markdown. `name` is its file's, if it has one. */
export function textDraft(text: string, name: string): Draft {
  refuseLongText(text);
  const { draft, parts } = readText(text);
  const measured = draft.ingredients.some((line) => /^[\d¼-¾]/.test(wordsOf(line)));
  const tellsHow = draft.paragraphs.some((paragraph) => paragraph.text.split(/[.!] /).some(beginsWithVerb));
  if (parts.headings.size === 0 ? !measured && !tellsHow : draft.ingredients.length + draft.paragraphs.length === 0) {
    throw new RecipeError('No recipe was found in this text. Put its parts under "Ingredients" and "Method".');
  }
  if (draft.paragraphs.length === 0) {
    throw new RecipeError('This text has ingredients but no instructions. Add them under a line that says "Method".');
  }
  return { ...draft, title: draft.title || titleFromName(name) };
}

/** The lines of a text, each given to a part of a recipe. */
export function splitText(text: string, name = ""): Split {
  const { title, description = "", ingredients, paragraphs, notes = [], ...stated } = textDraft(text, name);
  const method = {
    instructions: paragraphs.map((each) => each.text),
    sections: paragraphs.map((each) => each.section ?? null),
  };
  const as = (part: LinePart, texts: string[]): SortedLine[] =>
    texts.filter((each) => each.trim()).map((each) => ({ text: each, part }));
  const lines = [
    as("title", [title]),
    as("about", [description]),
    as("ingredients", ingredients.map(wordsOf)),
    as("method", paragraphsWithHeadings(method)),
    as("notes", notes),
  ];
  return { lines: lines.flat(), stated, doubts: [] };
}

/** The recipe in a page's words, only if it has headings for both its ingredients and its method. */
export function headedTextDraft(text: string): Draft | undefined {
  const { draft, parts } = readText(text);
  const headed = parts.headings.has("ingredients") && parts.headings.has("method");
  return headed && draft.ingredients.length > 0 && draft.paragraphs.length > 0 ? draft : undefined;
}

function readText(text: string): { draft: Draft; parts: Parts } {
  const { facts, body } = splitFrontMatter(text);
  const headed = splitParts(takeFacts(readLines(body), facts), "opening");
  const stated = statedIn(facts);
  const title = takeTitle(headed, stated.title);
  const parts = fillMissingParts(headed);
  const later = takeLaterLists(parts.method);
  const listed = (...labels: string[]): string[] => labels.flatMap((label) => listOf(facts.get(label))).map(wordsOf);
  const inMatter = listed("directions", "instructions", "method", "steps").map((each) => ({ text: each }));
  const opening = parts.opening.map((line) => line.text).join(" ");
  const draft: Draft = {
    ...stated,
    format: "text",
    title,
    description: [stated.description, opening].join(" "),
    makes:
      listOf(stated.makes).length > 0 ? stated.makes : servingsIn(parts.headings.get("ingredients"), title, opening),
    ingredients: [...listed("ingredients"), ...ingredientsIn([...parts.ingredients, ...later.ingredients])],
    paragraphs: [...inMatter, ...methodIn(later.method)],
    notes: methodIn(parts.notes).map((note) => (note.section ? `${note.section}: ${note.text}` : note.text)),
  };
  return { draft, parts };
}

function takeFacts(lines: Line[], facts: Facts): Line[] {
  const rest: Line[] = [];
  let inMethod = false;
  for (let at = 0; at < lines.length; at++) {
    const [line, next] = [lines[at], lines[at + 1]];
    if (!line) continue;
    // Copied from a page, a label and its value often land on two lines.
    const split =
      next &&
      /^(?:(?:prep|cook|total|additional) time|servings|serves|yield):?$/i.test(line.text) &&
      /^\d/.test(next.text);
    inMethod ||= headsMethod(line);
    // Among the steps, "Bake: 20 minutes" is one of them.
    const isStep = inMethod && /^(?:cook|bake):/i.test(line.text);
    const found = isStep ? [] : factsOnLine(split ? `${line.text.replace(":", "")}: ${next.text}` : line.text);
    for (const [label, value] of found) addFact(facts, label, value);
    if (found.length === 0) rest.push(line);
    else if (split) at++;
  }
  return rest;
}

/** The first line is the title, unless it reads like an ingredient or a sentence, or the title is known and differs. */
function takeTitle({ opening, headings }: Parts, stated: string): string {
  // In a message, a line or two often lead in to the recipe's own heading.
  const headed = opening.findIndex((line) => line.heading && !/^for the /i.test(line.text));
  const leadsIn =
    headed > 0 && opening.slice(0, headed).every(({ text }) => /[.!:]$/.test(text) && wordCount(text) > 4);
  if (leadsIn && headings.has("ingredients")) opening.unshift(...opening.splice(headed, 1));
  const [first] = opening;
  if (!first) return stated;
  const text = first.text.replace(/ ?:$/, "");
  if (stated) {
    if (text.toLowerCase() === stated.toLowerCase()) opening.shift();
    return stated;
  }
  const sentence = endsSentence(text) && (wordCount(text) > 6 || (headings.size === 0 && beginsWithVerb(text)));
  const ingredient =
    !headings.has("ingredients") && /^[\d¼-¾]/.test(text) && !/^\d+(?:-a-|[ -](?:min|ingredient|hour))/i.test(text);
  const group = namesGroup(first) && /^for the /i.test(text);
  if (!first.heading && (sentence || ingredient || group || wordCount(text) > 14)) return "";
  opening.shift();
  return text;
}

function servingsIn(...texts: (string | undefined)[]): string | undefined {
  const said = new RegExp(`\\b(?:serves|feeds) \\d+|\\b\\d{1,3} (?:${EATERS})(?!\\p{L})`, "iu").exec(texts.join(" "));
  return said?.[0] ?? new RegExp(`(?:${FOR}) (\\d+)`, "i").exec(texts[0] ?? "")?.[1];
}
