import { headingLine } from "../../headings.ts";
import type { Line } from "./lines.ts";
import { UNFINISHED } from "./vocabulary.ts";
import { breaksList, nameIn, namesGroup } from "./wording.ts";

/** The lines of an ingredient list, with the names of its groups marked as headings, and wrapped lines joined. */
export function ingredientsIn(lines: Line[]): string[] {
  const found: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const last = found.at(-1);
    const wrapped = last?.listed && !line.listed && (line.indent > last.indent || UNFINISHED.test(last.text.slice(-9)));
    const named = namesGroup(line) && !(line.heading && /^\d/.test(line.text));
    if (named || (!wrapped && breaksList(line, lines[at + 1]))) {
      found.push({ ...line, text: headingLine(nameIn(line)), listed: false });
    } else if (wrapped) last.text += ` ${line.text}`;
    else found.push({ ...line });
  }
  return found.map(({ text }) => text);
}

/** The items of "Ingredients: 2 eggs, beaten, 100 g flour, salt". */
export function ingredientsOnOneLine(text: string): string[] {
  const items = text.replace(/\.$/, "").split(text.includes(";") ? /; ?/ : /, (?![^()]{0,80}\))/);
  const lines: string[] = [];
  for (const item of items) {
    const remark = /^(?:(?:\p{L}+ly )?\p{L}{2,}ed|beaten|to taste|to serve|optional)$/iu.test(item);
    lines.push(remark && lines.length > 0 ? `${lines.pop()}, ${item}` : item.replace(/^and /i, ""));
  }
  return lines;
}
