import { parseQuantity } from "@potwatch/food";
import { unitFrom } from "../amounts.ts";
import { CellFault, quoted } from "./table.ts";

export type DecimalMark = "." | ",";

const LARGEST = 1e9;
const FIGURE = /^\+?((?:[\d.,/¼-¾⅐-⅞]|[ '’](?=[\d¼-¾⅐-⅞]))+(?:e[+-]?\d{1,2}\b)?) ?(.*)$/i;
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = { ".": /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/, ",": /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/ };

function figureOf(cell: string): string {
  return (FIGURE.exec(cell)?.[1] ?? "").replace(/(?<=\d)[ '’](?=\d{3}(?![\d/]))/g, "");
}

/** The decimal mark that a figure proves, if it does: "1,5" and "1.200.000" do, and "1,200" does not. */
function markIn(figure: string): DecimalMark | undefined {
  if (EITHER_WAY.test(figure)) return undefined;
  const grouped = ([".", ","] as const).find((mark) => GROUPED[mark].test(figure));
  return grouped ?? (/^\d*([.,])\d+(?:e[+-]?\d+)?$/i.exec(figure)?.[1] as DecimalMark | undefined);
}

/** As its figures prove. A file that is separated by commas, and proves nothing else, uses the point. */
export function decimalMarkOf(cells: string[], separator: string): DecimalMark | undefined {
  const marks = new Set(cells.flatMap((cell) => markIn(figureOf(cell)) ?? []));
  if (marks.size === 0) return separator === "," ? "." : undefined;
  return marks.size === 1 ? [...marks][0] : undefined;
}

function numberIn(figure: string, fileMark: DecimalMark | undefined): number {
  if (/[/¼-¾⅐-⅞]/.test(figure)) return parseQuantity(figure) ?? Number.NaN;
  const mark = markIn(figure) ?? fileMark;
  if (EITHER_WAY.test(figure) && !mark) {
    const readings = `${figure.replace(/[.,]/, "")} or ${Number(figure.replace(",", "."))}`;
    throw new CellFault(`${quoted(figure)} may mean ${readings}. Say which decimal mark the file uses.`);
  }
  const isGrouped = mark !== undefined && GROUPED[mark].test(figure);
  const plain = isGrouped ? figure.replaceAll(mark === "," ? "." : ",", "") : figure;
  return plain === "" ? Number.NaN : Number(plain.replace(",", "."));
}

/** "1,5", "1 200", "½", "500 g". The unit is undefined if the cell names none. */
export function readAmount(cell: string, mark: DecimalMark | undefined): { quantity: number; unit?: string | null } {
  const quantity = numberIn(figureOf(cell), mark);
  const rest = FIGURE.exec(cell)?.[2] ?? "";
  if (!(quantity <= LARGEST) || !/^[\p{L} .()]{0,40}$/u.test(rest)) {
    throw new CellFault(`${quoted(cell)} is not an amount. Write a number, zero or more, such as 250 or 1.5.`);
  }
  return rest === "" ? { quantity } : { quantity, unit: unitFrom(rest) };
}

/** Without "€", "EUR", "kr" or the like on either side. */
export function withoutCurrency(cell: string): string {
  return cell
    .replace(/^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?) ?| ?(?:\p{Sc}|[A-Z]{3}|kr\.?|zł)$/giu, "")
    .replace(/[.,]-$/, "");
}

export function readCents(cell: string, mark: DecimalMark | undefined, inCents: boolean): number {
  const bare = withoutCurrency(cell);
  const [, figure = "", rest] = FIGURE.exec(bare) ?? [];
  const cents = numberIn(figureOf(figure), mark) * (inCents || /^[pc]$/.test(rest ?? "") ? 1 : 100);
  if (cents <= LARGEST && /^[pc]?$/.test(rest ?? "")) return Math.round(cents);
  throw new CellFault(
    cell === "" ? "the price is missing." : `${quoted(cell)} is not a price. Write one such as 1.99.`,
  );
}
