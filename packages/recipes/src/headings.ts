import type { Recipe } from "./recipe.ts";

const HEADING_CHARACTERS = 100;
/** Without a mark or a colon, a longer line is a remark. */
const BARE_HEADING_WORDS = 6;

/** "## Base", "**Filling**", "--- Topping ---", "[Sauce]". Only the first may hold an amount. */
const HASHED = /^#{1,6}(?: |$|(?=\p{L}))(.*?)(?: #+)?$/u;
const FRAMED = /^(?:[-–—=*_~]+ ?([^=*_~]+?) ?[-–—=*_~]+|[[【]([^[\]]+)[\]】]):?$/;
const AMOUNT = /^[~≈(]? ?\.?[\d¼-¾⅐-⅞]/;

/** How a heading begins when nothing else marks it. */
const OPENINGS = [
  "for the",
  "für (?:den|die|das)",
  "pour (?:la|le|les|l['’]\\p{L}+)",
  "voor (?:de|het)",
  "para (?:el|la|los|las|o|a|os|as)",
  "per (?:il|lo|la|i|gli|le|l['’]\\p{L}+)",
];
const OPENING = new RegExp(`^(?:${OPENINGS.join("|")})(?: [^,.:;\\d]+)?$`, "iu");
const PURPOSE = /^(?:to (?:serve|finish|garnish|decorate|assemble)|for (?:serving|garnish|topping|assembly))$/i;

/** Foods that are listed without an amount, and so are no heading even in capitals. */
const UNMEASURED = /\b(?:salt|pepper|oil|water|spray|msg|evoo|tabasco|taste)\b/i;

/** A line, and the heading that it stands under. */
export interface GroupedLine {
  text: string;
  group?: string;
}

/** The name in a line that its marks or its words make a heading. A lone "#" has the empty name, and ends a group. */
export function headingIn(line: string): string | undefined {
  const text = line.trim();
  const hashed = text.startsWith("#") ? HASHED.exec(text.slice(0, 1000))?.[1] : undefined;
  if (hashed !== undefined) return headingName(hashed);
  if (text.length > HEADING_CHARACTERS) return undefined;
  const framed = FRAMED.exec(text)?.slice(1).find(Boolean);
  const name = headingName(framed ?? text);
  if (AMOUNT.test(name) || !/\p{L}/u.test(name)) return undefined;
  if (framed ? !UNMEASURED.test(name) || /:/.test(text) : /[:：]$/.test(text)) return name;
  return name.split(" ").length <= BARE_HEADING_WORDS && (OPENING.test(name) || PURPOSE.test(name)) ? name : undefined;
}

/** A heading without the colon or dash that ends it. */
export function headingName(text: string): string {
  return text.trim().replace(/ ?[-–—:：]{1,3}$/, "");
}

/** The line that opens a group, or with no name ends one. */
export function headingLine(name: string): string {
  return `# ${name}`.trim();
}

function inCapitals(line: string): boolean {
  return /\p{Lu}{3}/u.test(line) && !/\p{Ll}/u.test(line);
}

/** For each line of an ingredient list, the name that it gives if it is a heading. */
export function groupHeadings(lines: string[]): (string | undefined)[] {
  const capitalsStandOut = lines.filter(inCapitals).length <= lines.length / 2;
  return lines.map((line, at) => {
    const next = lines[at + 1];
    // The last line heads nothing, so only an unmistakable mark makes it a heading.
    if (next === undefined) return /^#|:$/.test(line.trim()) ? headingIn(line) : undefined;
    const shouted = capitalsStandOut && inCapitals(line) && !inCapitals(next) && !/[\d¼-¾⅐-⅞,]/.test(line);
    const short = line.length <= HEADING_CHARACTERS && line.split(" ").length <= BARE_HEADING_WORDS;
    return headingIn(line) ?? (shouted && short && !UNMEASURED.test(line) ? headingName(line) : undefined);
  });
}

/** The ingredients of a list in which some lines are headings. Blank lines are dropped. */
export function groupedIngredients(lines: string[]): GroupedLine[] {
  const written = lines.map((line) => line.trim()).filter(Boolean);
  return underHeadings(written, groupHeadings(written));
}

/** The list as a cook would type it, which `groupedIngredients` reads back. */
export function linesWithHeadings(ingredients: readonly GroupedLine[]): string[] {
  return withHeadings(ingredients, (name) => (headingIn(`${name}:`) === name ? `${name}:` : headingLine(name)));
}

/** The name in a paragraph that is only a heading. "Mix the flour with the following:" is too long to be one. */
export function sectionHeading(paragraph: string): string | undefined {
  const name = paragraph.startsWith("\\") ? undefined : headingIn(paragraph);
  if (name === undefined || paragraph.startsWith("#")) return name;
  return name.split(" ").length <= BARE_HEADING_WORDS && !/[.!?]/.test(name) ? name : undefined;
}

type Method = Pick<Recipe, "instructions" | "sections">;

/** The paragraphs of a method in which some are headings. One that begins with a backslash is never a heading. */
export function sectionedMethod(paragraphs: string[]): Method {
  const written = paragraphs.map((paragraph) => paragraph.trim()).filter(Boolean);
  const found = underHeadings(written, written.map(sectionHeading));
  const instructions = found.map(({ text }) => text.replace(/^\\/, ""));
  return found.some(({ group }) => group)
    ? { instructions, sections: found.map(({ group }) => group ?? null) }
    : { instructions };
}

/** The method as a cook would type it, which `sectionedMethod` reads back. */
export function paragraphsWithHeadings({ instructions, sections }: Method): string[] {
  const paragraphs = instructions.map((text, at) => ({
    text: sectionHeading(text) !== undefined || text.startsWith("\\") ? `\\${text}` : text,
    group: sections?.[at] ?? undefined,
  }));
  return withHeadings(paragraphs, (name) => (sectionHeading(`${name}:`) === name ? `${name}:` : headingLine(name)));
}

/** The lines that are no headings, each with the last heading before it. */
function underHeadings(lines: string[], headings: (string | undefined)[]): GroupedLine[] {
  let group = "";
  return lines.flatMap((text, at) => {
    group = headings[at] ?? group;
    return headings[at] !== undefined ? [] : [group ? { text, group } : { text }];
  });
}

function withHeadings(lines: readonly GroupedLine[], heading: (name: string) => string): string[] {
  return lines.flatMap(({ text, group = "" }, at) =>
    group === (lines[at - 1]?.group ?? "") ? [text] : [heading(group), text],
  );
}
