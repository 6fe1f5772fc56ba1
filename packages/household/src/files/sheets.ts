import { listed } from "@potwatch/words";
import { NoTable, quoted, Unreadable } from "./table.ts";

/** One sheet of a workbook, as CSV. */
export interface Sheet {
  name: string;
  text: string;
}

interface Choice {
  /** The sheets that the user named. */
  named?: string[];
  /** Names that leave no doubt of what a sheet holds. */
  usual: RegExp;
  /** Several sheets cannot be read as one. */
  single?: boolean;
}

const namesOf = (sheets: { name: string }[]): string =>
  listed(
    sheets.map(({ name }) => quoted(name)),
    10,
  );

function sheetsNamed(sheets: Sheet[], names: string[]): Sheet[] {
  const found = names.map((wanted) => {
    const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
    if (!sheet) throw new Unreadable(`The workbook has no sheet ${quoted(wanted)}. It has ${namesOf(sheets)}.`);
    return sheet;
  });
  return [...new Set(found)];
}

/**
 * Reads the sheets that have the table's headings. A shopping list or last month's count has them too, so among
 * several only those with a usual name are taken, and otherwise the user is asked.
 */
export function readSheets<File extends { warnings: string[] }>(
  sheets: Sheet[],
  read: (text: string) => File,
  { named, usual, single }: Choice,
): File[] {
  const filled = named?.length ? sheetsNamed(sheets, named) : sheets.filter(({ text }) => text.trim() !== "");
  const tried = filled.map(({ name, text }) => {
    try {
      return { name, file: read(text) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { name, error };
    }
  });
  const tables = tried.filter(({ error }) => !(error instanceof NoTable));
  const likely = tables.length > 1 ? tables.filter(({ name }) => usual.test(name)) : tables;
  const chosen = named?.length || tables.length === 0 ? tried : likely;
  if (tried.length === 0) throw new Unreadable("The workbook is empty.");
  if (chosen.length === 0 || (single && tables.length > 0 && chosen.length > 1)) {
    throw new Unreadable(`The sheets ${namesOf(tables)} each have a table. Say which to read.`);
  }
  const skipped = tried.filter((sheet) => !chosen.includes(sheet));
  return chosen.map(({ name, file, error }, at) => {
    const on = (words: string): string => (sheets.length > 1 ? `Sheet ${quoted(name)}: ${words}` : words);
    if (error) throw new Unreadable(on(error.fault));
    const unread = at === 0 && skipped.length > 0 ? [`Sheets that were not read: ${namesOf(skipped)}.`] : [];
    return { ...file, warnings: [...file.warnings.map(on), ...unread] };
  });
}
