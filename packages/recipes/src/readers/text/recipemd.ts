import { type Line, plainLine, readLines } from "./lines.ts";
import { partOfHeading } from "./parts.ts";

const RULE = /^ {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,})$/;
const TAGS = /^([*_])([^*_]+)\1$/;
const YIELDS = /^(\*\*|__)(.{1,200})\1$/;
/** Between two figures a comma is a decimal one. */
const COMMA = /(?<!\d),|,(?!\d)/;

/**
 * The lines of a RecipeMD document (recipemd.org), if it is one: a title, a description, tags in italics and yields in
 * bold; a rule; lists of ingredients under headings; and after a second rule the method.
 */
export function recipeMdLines(text: string): Line[] | undefined {
  const rows = text.trim().split(/\r\n?|\n/);
  const [first, second] = rows.flatMap((row, at) => (RULE.test(row) ? [at] : []));
  if (first === undefined) return undefined;
  const [title, ...description] = readLines(rows.slice(0, first).map(asFact).join("\n"));
  const list = readLines(rows.slice(first + 1, second).join("\n"));
  const method = second === undefined ? [] : readLines(rows.slice(second + 1).join("\n"));
  // Other Markdown has rules too, between parts that it names.
  const namesPart = (line: Line): boolean => line.heading && partOfHeading(line.text) !== undefined;
  const isList = list.every((line, at) => line.listed || line.heading || (at > 0 && (line.indent > 1 || !line.apart)));
  const isRecipeMd =
    title?.level === 1 &&
    isList &&
    list.some(({ listed }) => listed) &&
    ![...description, ...list.slice(1)].some(namesPart) &&
    !list.slice(0, 1).some((line) => namesPart(line) && partOfHeading(line.text) !== "ingredients") &&
    !method.some((line) => line.level === 1 || partOfHeading(line.text) === "ingredients") &&
    (second !== undefined || list.every(({ number }) => number === undefined));
  if (!isRecipeMd) return undefined;
  const as = (known: Line["known"], lines: Line[]): Line[] => lines.map((line) => ({ ...line, known }));
  // What follows an item without a mark of its own is more of its name.
  const items = list.map((line) => (line.listed || line.heading ? { ...line, indent: 0 } : { ...line, indent: 2 }));
  return [
    ...as("title", [title]),
    ...as("about", description),
    ...as(
      "list",
      items.filter((line) => !namesPart(line)),
    ),
    ...(method.length > 0 && !method.slice(0, 1).some(namesPart) ? [plainLine("Method", { heading: true })] : []),
    ...method,
  ];
}

function asFact(row: string): string {
  const yields = YIELDS.exec(row.trim())?.[2];
  if (yields && /^\.?[\d¼-¾⅐-⅞]/.test(yields))
    return `Yield: ${yields
      .split(COMMA)
      .map((each) => each.trim())
      .join(" or ")}`;
  const tags = TAGS.exec(row.trim())?.[2];
  return tags ? `Tags: ${tags}` : row;
}
