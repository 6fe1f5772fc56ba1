import { Refusal } from "@potwatch/events";
import Papa from "papaparse";

const SEPARATORS = [",", ";", "\t", "|"];
const TITLE_ROWS = 30;
const SHOWN_FAULTS = 5;
const NOTHING = /^(?:-+|–|—|n\/?a|#n\/a|null|none|nan|\\n|\?)?$/i;
/** Stands for a formula that was saved without its value. */
export const NO_VALUE = "#UNCALCULATED!";
const FAILED_FORMULA = /^#(?:(?:REF|DIV\/0|VALUE|NUM|NULL|SPILL|CALC|UNCALCULATED)!|NAME\?)$/;
const GUARD = /^'(?='*[=+\-@\d])/;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt)\s?:?$/i;

/** The headings under which each field may stand, the likeliest first, in lower case and without spaces. */
export type Headings<Field extends string> = Record<Field, string>;

export interface Row<Field extends string> {
  line: number;
  /** Empty for an empty cell, undefined if the file has no such column. */
  cells: Partial<Record<Field, string>>;
  /** Potwatch wrote it, so its words are taken as they stand: a food may be called "Total". */
  isOwn: boolean;
}

export interface Table<Field extends string> {
  separator: string;
  rows: Row<Field>[];
  /** What stands in brackets after a heading: the `g` of "Amount (g)". */
  remarks: Partial<Record<Field, string>>;
  warnings: string[];
}

/** What is wrong with one cell. */
export class CellFault extends Error {}

/** A reader says where in a user's file it stopped. */
export class Unreadable extends Refusal {
  readonly fault: string;

  constructor(fault: string) {
    super("INVALID_INPUT", `Nothing was imported. ${fault}`);
    this.fault = fault;
  }
}

/** The file lacks the headings, or has nothing under them. */
export class NoTable extends Unreadable {}

export const quoted = (cell: string): string => `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;

/** Undoes what spreadsheets, and Potwatch's own export, do to keep text from being read as a formula. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(GUARD, "")
    .normalize("NFC");
}

function headingOf(cell: string): string {
  const bare = cell.replace(/[([][^)\]]*[)\]]$/, "").normalize("NFKD");
  return bare.toLowerCase().replace(/[^a-z]/g, "");
}

function columnsIn<Field extends string>(cells: string[], headings: Headings<Field>): Map<Field, number> {
  const names = cells.map((cell) => headingOf(tidy(cell.slice(0, 100))));
  const columns = new Map<Field, number>();
  for (const [field, spellings] of Object.entries<string>(headings)) {
    const at = spellings.split(" ").map((name) => names.indexOf(name));
    const free = at.find((index) => index >= 0 && ![...columns.values()].includes(index));
    if (free !== undefined) columns.set(field as Field, free);
  }
  return columns;
}

/** The separator and row under which the most headings are known. */
function findHeader<Field extends string>(text: string, headings: Headings<Field>, needed: Field[]): [string, number] {
  const tries = SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: TITLE_ROWS }).data.map((cells, at) => {
      return { delimiter, at, columns: columnsIn(cells, headings) };
    }),
  );
  const [best] = tries.sort((a, b) => b.columns.size - a.columns.size);
  const missing = needed.filter((field) => !best?.columns.has(field));
  if (best && missing.length === 0) return [best.delimiter, best.at];
  const all = Object.keys(headings).join(", ").replace(/[A-Z]/g, " $&").toLowerCase();
  throw new NoTable(
    `The file has no column headed ${missing.join(" or ")}. Give it a row of headings such as: ${all}.`,
  );
}

/** Reads CSV as spreadsheets save it. */
export function readTable<Field extends string>(
  given: string,
  headings: Headings<Field>,
  needed: NoInfer<Field>[],
  isOwnRow?: (header: string[], cells: string[]) => boolean,
): Table<Field> {
  // A space before an opening quote would make the parser read the quote as text.
  const text = given
    .replace(/^\ufeff+/, "")
    .replaceAll("\x1a", "")
    .replace(/\r\n?/g, "\n")
    .replace(/(^|[,;|\t]) {0,20}("[^"]*(?:""[^"]*)*")/gm, "$1$2");
  if (text.trim() === "") throw new NoTable("The file is empty.");
  const [separator, headerAt] = findHeader(text, headings, needed);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
  let next = 1;
  const lines = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, raw: cells, cells: cells.map(tidy) };
  });
  const broken = errors.find(({ type, row = 0 }) => type === "Quotes" && row >= headerAt);
  if (broken)
    throw new Unreadable(
      `Line ${lines[broken.row ?? 0]?.line}: a quotation mark is not closed, or stands inside a cell.`,
    );

  const header = lines[headerAt]?.cells ?? [];
  const columns = [...columnsIn(header, headings)];
  const table: Table<Field> = { separator, rows: [], remarks: {}, warnings: [] };
  for (const [field, at] of columns) table.remarks[field] = /[([]([^)\]]*)[)\]]$/.exec(header[at] ?? "")?.[1];
  for (const { line, cells, raw } of lines.slice(headerAt + 1)) {
    const filled = cells.filter((cell) => !NOTHING.test(cell));
    const [first] = filled;
    if (first === undefined || cells.join().toLowerCase() === header.join().toLowerCase()) continue;
    if (isOwnRow?.(header, cells)) {
      const values = columns.map(([field, at]) => [field, raw[at]?.replace(/\s+/g, " ").trim().replace(GUARD, "")]);
      table.rows.push({ line, cells: Object.fromEntries(values), isOwn: true });
    } else if (filled.length === 1 || TOTAL.test(first)) {
      table.warnings.push(`Line ${line}, ${quoted(first)}, was skipped as a heading, a note or a total.`);
    } else if (cells.slice(header.length).some(Boolean)) {
      throw new Unreadable(
        `Line ${line} has more cells than there are headings. Put quotation marks round any cell that holds "${separator}".`,
      );
    } else {
      const values = columns.map(([field, at]) => [field, NOTHING.test(cells[at] ?? "") ? "" : cells[at]]);
      table.rows.push({ line, cells: Object.fromEntries(values), isOwn: false });
    }
  }
  if (table.rows.length === 0) throw new NoTable(`The file has headings, but no row with a ${needed.join(" and a ")}.`);
  return table;
}

/** Reads every row, or refuses the whole file and names the first few lines at fault. */
export function readRows<Field extends string, Value>(
  rows: Row<Field>[],
  read: (cells: Row<Field>["cells"], isOwn: boolean) => Value,
): Value[] {
  const faults: string[] = [];
  const values = rows.flatMap(({ line, cells, isOwn }) => {
    try {
      const failed = !isOwn && Object.values<string | undefined>(cells).find((cell) => FAILED_FORMULA.test(cell ?? ""));
      if (failed)
        throw new CellFault(`a formula has no value (${failed}). Mend it in the spreadsheet, and save again.`);
      return [read(cells, isOwn)];
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      faults.push(`Line ${line}: ${error.message}`);
      return [];
    }
  });
  if (faults.length === 0) return values;
  const more = faults.length > SHOWN_FAULTS ? [`${faults.length - SHOWN_FAULTS} more lines have faults.`] : [];
  throw new Unreadable([...faults.slice(0, SHOWN_FAULTS), ...more].join(" "));
}

export function readName(cell: string | undefined): string {
  if (!cell) throw new CellFault("the name is missing.");
  if (cell.length > 200) throw new CellFault(`the name ${quoted(cell)} is longer than 200 characters.`);
  return cell;
}

/** With a byte-order mark and CRLF, so that Excel reads accents, and with no cell that it would run as a formula. */
export function writeTable(fields: string[], data: (string | number)[][]): string {
  const safe = data.map((row) =>
    row.map((cell) => (typeof cell === "string" && /^'+\d|^'*[=+\-@]/.test(cell) ? `'${cell}` : cell)),
  );
  return `\ufeff${Papa.unparse([fields, ...safe])}\r\n`;
}
