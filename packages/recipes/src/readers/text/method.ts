import type { Paragraph } from "../draft.ts";
import type { Line } from "./lines.ts";
import { UNFINISHED } from "./vocabulary.ts";
import { beginsWithVerb, breaksList, endsSentence, nameIn, namesGroup } from "./wording.ts";

/** Editors and mail programs wrap lines no shorter than this. */
export const WRAPPED_CHARACTERS = 50;

/** The paragraphs of a method, with wrapped lines and sub-items joined to what they carry on. */
export function methodIn<Kind extends Line>(typed: Kind[]): (Paragraph & { line: Kind })[] {
  const lines = withoutBareNumbers(typed);
  const isName = lines.map((line, at) => namesSection(line, lines[at - 1], lines[at + 1]));
  // A line between two numbered ones belongs to the first.
  const beforeItem: boolean[] = lines.map(() => false);
  for (let at = lines.length - 2; at >= 0; at--) {
    beforeItem[at] = !isName[at + 1] && (lines[at + 1]?.listed === true || beforeItem[at + 1] === true);
  }
  const paragraphs: (Paragraph & { line: Kind })[] = [];
  let section: string | undefined;
  let first: Line | undefined;
  for (const [at, line] of lines.entries()) {
    const [open, previous] = [paragraphs.at(-1), lines[at - 1]];
    if (isName[at]) {
      [section, first] = [nameIn(line), undefined];
    } else if (open && first && previous && carriesOn(line, previous, first, beforeItem[at] === true)) {
      open.text += `${line.listed && /[\p{L}\d)]$/u.test(previous.text) ? "," : ""} ${line.text}`;
    } else {
      paragraphs.push({ text: line.text, section, line });
      first = line;
    }
  }
  return paragraphs;
}

/** "1 Rinse the rice" is numbered only if the count goes on, because "1 hour before serving, …" is not. */
function withoutBareNumbers<Kind extends Line>(lines: Kind[]): Kind[] {
  let count = 0;
  const stripped = lines.map((line) => {
    const [mark = "", number] = /^(\d{1,3})(?: ?[-–—] | (?=\p{L})|$)/u.exec(line.text) ?? [];
    if (line.listed || Number(number) !== count + 1) return line;
    count++;
    return { ...line, text: line.text.slice(mark.length), listed: true };
  });
  return count > 1 ? stripped.filter(({ text }) => text !== "") : lines;
}

function namesSection(line: Line, previous: Line | undefined, next: Line | undefined): boolean {
  if (!next) return false;
  if (!namesGroup(line)) {
    return breaksList(line, next) && !beginsWithVerb(line.text) && (!previous || endsSentence(previous.text));
  }
  if (line.heading) return !(line.listed && next.heading);
  if (previous && UNFINISHED.test(previous.text.slice(-9))) return false;
  // "Mix together:" above a list of foods is a step; "Make the sauce:" above more instructions is a name.
  return !beginsWithVerb(line.text) || beginsWithVerb(next.text);
}

function carriesOn(line: Line, previous: Line, first: Line, beforeItem: boolean): boolean {
  const indented = line.indent > first.indent + 1;
  if (line.listed) return first.listed && indented;
  if (first.listed && (indented || beforeItem)) return true;
  if (endsSentence(previous.text)) return false;
  if (UNFINISHED.test(previous.text.slice(-9)) || previous.text.endsWith(":")) return true;
  return previous.text.length >= WRAPPED_CHARACTERS && !beginsWithVerb(line.text);
}
