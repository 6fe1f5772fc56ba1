import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readPlainFile } from "@potwatch/recipes/readers";
import { shownText, wordsIn } from "./words.ts";

/** A recipe whose parts are known without the text reader. */
export interface Known {
  name: string;
  title: string;
  groups: { purpose?: string | null; ingredients: string[] }[];
  instructions: string[];
  language?: string;
  /** The whole page that it is from. */
  html?: string;
  /** The Markdown file that it is from. */
  markdown?: string;
}

/** With fewer of its words in the page's text, a script draws the recipe, or the page was cut to its data. */
const LEAST_SHOWN = 0.9;

export const foodsOf = ({ groups }: Known): string[] => groups.flatMap(({ ingredients }) => ingredients);

export const isSetAside = ({ name }: Known): boolean =>
  createHash("sha256").update(name).digest().readUInt32BE() % 3 === 0;

export function knownIn(folder: string): Known[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const known = files.flatMap((file): Known[] => {
    const [, name = "", kind, packed] = /^(.*)\.(html|jsonl|md)(\.gz)?$/.exec(basename(file)) ?? [];
    if (!kind) return [];
    const bytes = readFileSync(join(folder, file));
    const text = (packed ? gunzipSync(bytes) : bytes).toString();
    if (kind === "jsonl") return text.split("\n").flatMap((row) => (row.includes('"groups"') ? [JSON.parse(row)] : []));
    return kind === "html" ? fromPage(name, text) : fromMarkdown(name, text);
  });
  return known.filter((each) => each.title && each.instructions?.length > 0 && foodsOf(each).length > 1);
}

function fromPage(name: string, html: string): Known[] {
  const [result] = readPlainFile({ name: "page.html", bytes: Buffer.from(html) });
  if (!result || "error" in result || result.recipe.source?.format === "html") return [];
  const { title, ingredients, instructions } = result.recipe;
  const foods = ingredients.map(({ text }) => text);
  const shown = new Set(wordsIn(shownText(html)));
  const words = wordsIn([...foods, ...instructions].join(" "));
  if (words.filter((word) => shown.has(word)).length < words.length * LEAST_SHOWN) return [];
  return [{ name, title, groups: [{ ingredients: foods }], instructions, html }];
}

function fromMarkdown(name: string, markdown: string): Known[] {
  const under = (heading: string): string[] =>
    (markdown.split(new RegExp(`^## ${heading}.*$`, "im"))[1]?.split(/^## /m)[0] ?? "")
      .replace(/!\[.*?\]\(.*?\)|(?<=\])\(.*?\)/g, "")
      .split("\n")
      .filter((row) => /^[^#].*\w/.test(row));
  const unmarked = (row: string): string => row.replace(/^\s*(?:[-*+]|\d+\.) /, "");
  const ingredients = under("Ingredients")
    .filter((row) => unmarked(row) !== row)
    .map(unmarked);
  const title = /^title: "?(.*?)"?$/m.exec(markdown)?.[1] ?? "";
  return [{ name, title, groups: [{ ingredients }], instructions: under("Directions").map(unmarked), markdown }];
}
