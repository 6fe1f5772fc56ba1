import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readXlsx from "read-excel-file/universal";
import type { Sheet } from "./sheets.ts";
import { NO_VALUE, Unreadable } from "./table.ts";

const MOST_UNPACKED_BYTES = 10_000_000;
const MOST_PARTS = 500;
/** Empty ones too: the library fills every gap up to a sheet's last row and column. */
const MOST_CELLS = 1_000_000;
const SAVE_AGAIN = "Open it in the spreadsheet, and save it as .xlsx or CSV.";
/** A text that many cells share is stored once, and swells when it is written out. */
const MOST_CHARACTERS = 4_000_000;
const TOO_LARGE = "The workbook is too large. Copy just the table into a new one.";

const WORKBOOK = "xl/workbook.xml";
const EMPTY = /<(?:row|c) [^<>]*\/>|<c [^<>]*><\/c>/g;
const CELL = /<c ([^<>]*)>(<f\b[^<>]*>(?:[^<]*<\/f>)?)?(?:<v>([^<]*)<\/v>|<v ?\/>)?<\/c>/g;
const BUILT_IN_MONTH_FORMAT = "17";
const DAY_MS = 86_400_000;

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`(?:^|\\s)${name}="([^"]*)"`).exec(tag)?.[1];

function unpacked(bytes: Uint8Array): Map<string, string> {
  let [size, count] = [0, 0];
  const files = unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      const isRead = /\.xml(?:\.rels)?$/.test(name);
      size += isRead ? Math.max(originalSize, packedSize) : 0;
      if (size > MOST_UNPACKED_BYTES || ++count > MOST_PARTS) throw new Unreadable(TOO_LARGE);
      return isRead;
    },
  });
  return new Map(Object.entries(files).map(([name, content]) => [name, strFromU8(content)]));
}

/** The numbers of the styles that show a month and a year, but no day. */
function monthStyles(styles: string): Set<string> {
  const formats = (styles.match(/<numFmt [^<>]*>/g) ?? []).filter((tag) => {
    const code = attribute(tag, "formatCode")?.replace(/\[[^[\]]*\]|&quot;.*?&quot;/g, "") ?? "";
    return /m/i.test(code) && /y/i.test(code) && !/d/i.test(code);
  });
  const ids = new Set([BUILT_IN_MONTH_FORMAT, ...formats.map((tag) => attribute(tag, "numFmtId"))]);
  const all = styles.split(/<\/?cellXfs\b/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  return new Set(all.flatMap((tag, at) => (ids.has(attribute(tag, "numFmtId") ?? "0") ? String(at) : [])));
}

/** The library reads a failed formula as an empty cell, and "Mar 2028" as 1 March. These become the text that is shown. */
function withCellsAsShown(sheet: string, months: Set<string>, originMs: number): string {
  return sheet.replace(EMPTY, "").replace(CELL, (cell, tag: string, formula?: string, value?: string) => {
    const type = attribute(tag, "t") ?? "n";
    const text = (shown = ""): string => `<c r="${attribute(tag, "r")}" t="str"><v>${shown}</v></c>`;
    if (type === "e") return text(value);
    if (type === "n" && formula && !value) return text(NO_VALUE);
    const isMonth = type === "n" && value && months.has(attribute(tag, "s") ?? "0");
    return isMonth ? text(new Date(originMs + Number(value) * DAY_MS).toISOString().slice(0, 7)) : cell;
  });
}

function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ""] of sheet.matchAll(/(?:\s|(?<!xmlns):)r\s*=\s*["']([^"']*)/g)) {
    const [, letters = "", row] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row ?? Infinity)), Math.max(columns, column)];
  }
  return Math.max(rows, sheet.split(/[<:]row\b/).length / 2) * columns;
}

/** The same workbook within the limits, without hidden sheets, and with nothing that the library would misread. */
function prepared(parts: Map<string, string>): Uint8Array {
  // LibreOffice writes "true", and the library knows only "1".
  const workbook = parts.get(WORKBOOK)?.replace('date1904="true"', 'date1904="1"');
  if (!workbook) throw new Unreadable(`The file is not an .xlsx workbook. ${SAVE_AGAIN}`);
  parts.set(
    WORKBOOK,
    workbook.replace(/<sheet [^<>]*\/>/g, (tag) => (/hidden/i.test(attribute(tag, "state") ?? "") ? "" : tag)),
  );
  const originMs = Date.parse(workbook.includes('date1904="1"') ? "1904-01-01" : "1899-12-30");
  const months = monthStyles(parts.get("xl/styles.xml") ?? "");
  let cells = 0;
  const files = [...parts].map(([name, xml]) => {
    if (!xml.includes("sheetData")) return [name, strToU8(xml)];
    const sheet = withCellsAsShown(xml, months, originMs);
    cells += cellsSpanned(sheet);
    if (cells > MOST_CELLS) throw new Unreadable(TOO_LARGE);
    return [name, strToU8(sheet)];
  });
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function textOf(cell: unknown): string {
  // The library rounds down to the millisecond, which can put midnight in the day before.
  if (cell instanceof Date) return new Date(cell.getTime() + 1).toISOString().slice(0, 10);
  // A fourth decimal keeps 1.125 from being taken for thousands.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
  return String(cell ?? "").replace(/[\t\r\n]/g, " ");
}

/** The visible sheets of an .xlsx file, each as CSV whose lines are its rows. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  // Microsoft's older container, which also holds an .xlsx that is locked.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new Unreadable(`The file is an old .xls workbook, or is locked with a password. ${SAVE_AGAIN}`);
  }
  try {
    const sheets = await readXlsx(new Blob([prepared(unpacked(bytes)) as Uint8Array<ArrayBuffer>]));
    let characters = 0;
    const counted = (cell: unknown): string => {
      characters += typeof cell === "string" ? cell.length : 0;
      if (characters > MOST_CHARACTERS) throw new Unreadable(TOO_LARGE);
      return textOf(cell);
    };
    return sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => row.map(counted));
      return { name: sheet, text: Papa.unparse(rows, { delimiter: "\t", newline: "\n" }) };
    });
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`The workbook is damaged or cut short. ${SAVE_AGAIN}`);
  }
}
