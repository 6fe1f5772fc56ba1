import { headingLine } from "../../headings.ts";
import type { Line } from "./lines.ts";
import { UNFINISHED } from "./vocabulary.ts";
import { breaksList, nameIn, namesGroup } from "./wording.ts";

/** The lines of an ingredient list, with the names of its groups marked as headings, and wrapped lines joined. */
export function ingredientsIn<Kind extends Line>(lines: Kind[]): Kind[] {
  const found: Kind[] = [];
  for (const [at, line] of lines.entries()) {
    const last = found.at(-1);
    const wrapped = last?.listed && !line.listed && (line.indent > last.indent || UNFINISHED.test(last.text.slice(-9)));
    const named = namesGroup(line) && !(line.heading && /^\d/.test(line.text));
    if (named || (!wrapped && breaksList(line, lines[at + 1]))) {
      found.push({ ...line, text: headingLine(nameIn(line)), listed: false });
    } else if (wrapped) last.text += ` ${line.text}`;
    else found.push({ ...line });
  }
  return found;
}
