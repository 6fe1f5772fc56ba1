import { counted } from "@potwatch/words";
import { sectionedMethod } from "../../headings.ts";
import type { Recipe } from "../../recipe.ts";
import { type Draft, finishDraft } from "../draft.ts";
import { listOf } from "../fields.ts";
import { EATERS, FOR } from "../servings.ts";
import { addFact, type Facts, factsOnLine, isSpare, statedIn } from "./facts.ts";

const QUOTED_LINES = 3;
const QUOTED_CHARACTERS = 40;

/** Where a line can go. `about` is the description, with the servings, times and source. */
export type LinePart = "title" | "about" | "ingredients" | "method" | "notes" | "out";

/** One ingredient, paragraph or note, as a cook would type it. "For the sauce:" heads those after it. */
export interface SortedLine {
  text: string;
  part: LinePart;
  /** Another part would fit nearly as well. */
  unsure?: boolean;
  /** It is surely no part of a recipe: a button, a timestamp. */
  furniture?: boolean;
}

/** A text's lines in their order, each given to a part. A title after a list or a method begins another recipe. */
export interface Split {
  lines: SortedLine[];
  /** What is known of the first recipe from elsewhere: front matter, a page's data, a file's name. */
  stated: Partial<Draft> & Pick<Draft, "format">;
  /** Why the cook should look it over, besides the lines that are unsure. */
  doubts: string[];
}

export function isUnsure({ lines, doubts }: Split): boolean {
  return doubts.length > 0 || lines.some(({ unsure }) => unsure);
}

/** The split as the cook left it, of which there is no more doubt. */
export function checkedSplit({ stated }: Split, lines: Pick<SortedLine, "text" | "part">[]): Split {
  return { stated, doubts: [], lines: lines.filter(({ part }) => part !== "out") };
}

/** A way to read each recipe of a split. What is unsure or left out becomes a warning. */
export function recipesOfSplit(split: Split): (() => Recipe)[] {
  return draftsOf(split).map((draft) => () => finishDraft(draft));
}

function draftsOf({ lines, stated, doubts }: Split): Draft[] {
  const { format, url, language } = stated;
  return byRecipe(lines).map((own, at) => {
    const draft = draftOf(own, at === 0 ? stated : { format, url, language });
    return { ...draft, warnings: [...(draft.warnings ?? []), ...doubts, ...warningsOf(own)] };
  });
}

export const isContent = ({ part }: SortedLine): boolean => part === "ingredients" || part === "method";

function byRecipe(lines: SortedLine[]): SortedLine[][] {
  const recipes: SortedLine[][] = [[]];
  const last = lines.findLastIndex(isContent);
  let begun = false;
  for (const [at, line] of lines.entries()) {
    if (line.part === "title" && begun && at < last) {
      recipes.push([]);
      begun = false;
    }
    begun ||= isContent(line);
    recipes.at(-1)?.push(line);
  }
  return recipes;
}

function draftOf(lines: SortedLine[], stated: Split["stated"]): Draft {
  const texts = (part: LinePart): string[] => lines.filter((line) => line.part === part).map(({ text }) => text);
  const [title = stated.title ?? "", ...subtitles] = texts("title");
  const notes = [...(stated.notes ?? []), ...texts("notes")];
  const facts: Facts = new Map();
  const description = [stated.description ?? "", ...subtitles];
  for (const text of texts("about")) {
    const found = factsOnLine(text);
    for (const [label, value] of found) {
      if (isSpare(label)) notes.push(`${label}: ${value}`);
      else addFact(facts, label, value);
    }
    if (found.length === 0) description.push(text);
  }
  const said = statedIn(facts);
  const { instructions, sections } = sectionedMethod(texts("method"));
  const makes = [stated.makes, said.makes].find((each) => listOf(each).length > 0);
  return {
    ...said,
    ...stated,
    title: title || said.title,
    description: [...description, said.description].join(" "),
    makes: makes ?? servingsIn(title, description.join(" ")),
    totalSeconds: stated.totalSeconds ?? said.totalSeconds,
    tags: [...(stated.tags ?? []), ...(said.tags ?? [])],
    url: stated.url || said.url,
    author: stated.author || said.author,
    language: stated.language || said.language,
    ingredients: texts("ingredients"),
    paragraphs: instructions.map((text, at) => ({ text, section: sections?.[at] ?? undefined })),
    notes,
  };
}

const SERVES = new RegExp(`\\b(?:serves|feeds) \\d+|\\b\\d{1,3} (?:${EATERS})(?!\\p{L})`, "iu");
const FOR_SO_MANY = new RegExp(`^(?:ingr|zutaten).{0,30}\\b(?:${FOR}) (\\d+)`, "iu");

/** The servings in a title, a description or the heading of a list. */
export function servingsIn(...texts: string[]): string | undefined {
  return SERVES.exec(texts.join(" "))?.[0] ?? FOR_SO_MANY.exec(texts[0] ?? "")?.[1];
}

const READ_AS: Record<LinePart, string> = {
  title: "the title",
  about: "the description",
  ingredients: "an ingredient",
  method: "a step",
  notes: "a note",
  out: "no part of the recipe",
};

function quoted(text: string): string {
  return `“${text.length > QUOTED_CHARACTERS ? `${[...text].slice(0, QUOTED_CHARACTERS).join("").trim()}…` : text}”`;
}

function firstFew(words: string[]): string {
  const more = words.length - QUOTED_LINES;
  return [...words.slice(0, QUOTED_LINES), ...(more > 0 ? [`and ${counted(more, "more line")}`] : [])].join(", ");
}

function warningsOf(lines: SortedLine[]): string[] {
  const unsure = lines.filter((line) => line.unsure).map(({ text, part }) => `${quoted(text)} as ${READ_AS[part]}`);
  const out = lines.filter((line) => line.part === "out" && !line.unsure && !line.furniture);
  return [
    ...(unsure.length > 0 ? [`Check these guesses: ${firstFew(unsure)}.`] : []),
    ...(out.length > 0 ? [`Left out: ${firstFew(out.map(({ text }) => quoted(text)))}.`] : []),
  ];
}
