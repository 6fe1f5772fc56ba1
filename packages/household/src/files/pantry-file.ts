import type { PantryItem } from "@potwatch/events";
import { type Amount, convertAmount, parseUnit } from "@potwatch/food";
import { z } from "zod";
import { isMeasured, unitFrom, withoutDust } from "../amounts.ts";
import type { Count } from "../pantry/decide.ts";
import { type DateOrder, dateOrderOf, readDate } from "./dates.ts";
import { type DecimalMark, decimalMarkOf, readAmount } from "./numbers.ts";
import { readSheets, type Sheet } from "./sheets.ts";
import { sizeIn } from "./sizes.ts";
import { CellFault, quoted, readName, readRows, readTable, writeTable } from "./table.ts";

const HEADINGS = {
  name: "name item itemname food ingredient product productname article artikel produkt nom produit nombre description",
  quantity: "quantity qty amount instock stock onhand count weight menge anzahl quantite cantidad packs size",
  size: "size packsize packagesize unitsize sizeeach netweight weighteach weight volume inhalt packungsgrosse",
  unit: "unit units uom measure unitofmeasure quantityunit einheit unite unidad",
  expiresAt:
    "expiresat expires expiry expirydate expiration expirationdate expireson exp expdate useby usebydate bestbefore bestbeforedate bestby duedate nextduedate mhd haltbarbis ablaufdatum caducidad",
  lowAt: "lowat low minimum min minstock minstockamount reorderat",
  staple: "staple alwaysthere",
};

const OWN_HEADINGS = ["name", "quantity", "unit", "use by", "low at", "staple"];
const STORED_DATE = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);
const PLACES = /pantry|larder|cupboard|fridge|freezer|frozen|shelf|cellar|garage|spice|stock|inventory|vorrat|schrank/i;

/** What settles a file that could be read in two ways. */
export interface FileHints {
  decimalMark?: DecimalMark;
  dateOrder?: DateOrder;
  sheets?: string[];
}

export interface PantryFile {
  counts: Count[];
  warnings: string[];
}

function readYes(cell: string): boolean {
  if (/^(?:y|yes|true|1|x|✓|ja|oui|wahr)$/i.test(cell)) return true;
  if (/^(?:n|no|false|0|nein|non|falsch)?$/i.test(cell)) return false;
  throw new CellFault(`${quoted(cell)} is neither yes nor no.`);
}

/** The unit in the amount's own cell, else in the unit column, else in the heading, else none. */
export function unitAmong(own: string | null | undefined, cell: string | undefined, heading = ""): string | null {
  if ((cell?.length ?? 0) > 40 || /\d/.test(cell ?? "")) throw new CellFault(`${quoted(cell ?? "")} is not a unit.`);
  if (own !== undefined && cell && unitFrom(cell) !== own) {
    throw new CellFault(`the amount is in one unit and the unit column says ${quoted(cell)}.`);
  }
  if (own !== undefined) return own;
  return cell ? unitFrom(cell) : (parseUnit(heading) ?? null);
}

const isExported = (header: string[], cells: string[]): boolean =>
  header.join() === OWN_HEADINGS.join() &&
  /^\d[\d.e+-]*,(?:\d\S*?)?,(?:\d[\d.e+-]*)?,(?:yes|no)$/.test([cells[1], ...cells.slice(3)].join());

/** What each pack holds. Undefined for a size in words, such as "large". */
function packSize(cell: string, mark: DecimalMark | undefined, unitBeside: string | null): Amount | undefined {
  if (!/^(?:\D{0,10} )?[\d.¼-¾]/.test(cell)) return undefined;
  const isPlain = /^[^a-z×]+ ?[a-z]*\.?$/i.test(cell) && !/(?:pack|pk)$/i.test(cell);
  const { quantity, unit = unitBeside ?? undefined } = (!isPlain && sizeIn(cell)) || readAmount(cell, mark);
  if (unit === undefined) throw new CellFault(`the size ${quoted(cell)} has no unit. Write it as 500 g or 6 each.`);
  if (quantity === 0) throw new CellFault(`a size of ${quoted(cell)} holds nothing.`);
  return { quantity, unit };
}

export function readPantryCsv(text: string, hints: FileHints): PantryFile {
  const { rows, separator, remarks, warnings } = readTable(text, HEADINGS, ["name", "quantity"], isExported);
  const figures = rows.flatMap(({ cells }) => [cells.quantity ?? "", cells.size ?? "", cells.lowAt ?? ""]);
  const mark = hints.decimalMark ?? decimalMarkOf(figures, separator);
  const order = hints.dateOrder ?? dateOrderOf(rows.map(({ cells }) => cells.expiresAt ?? ""));

  /** The row's count, and what one of that count is: 2 and 400 g for two cans of that size. */
  function amountIn(cells: (typeof rows)[number]["cells"], isOwn: boolean): [count: number, each: Amount] {
    const { quantity, unit: own } = readAmount(cells.quantity || "0", mark);
    const asUnit = cells.unit ?? "";
    if (isOwn && own === undefined && asUnit.length <= 40) return [quantity, { quantity: 1, unit: unitFrom(asUnit) }];
    const inUnitCell = own === undefined && !cells.size ? sizeIn(asUnit) : undefined;
    if (inUnitCell) return [quantity, inUnitCell];
    const unit = unitAmong(own, cells.unit, remarks.quantity);
    // In "2, 500, g" the unit is the size's. In "750, g, 1 kg" it is the amount's: what is left of that pack.
    const isOfSize = own === undefined && !/\p{L}/u.test((cells.size || "none") + (remarks.size ?? ""));
    if (isMeasured(unit) && !isOfSize) return [quantity, { quantity: 1, unit }];
    const beside = parseUnit(remarks.size ?? "") ?? (isMeasured(unit) ? unit : null);
    return [quantity, packSize(cells.size ?? "", mark, beside) ?? { quantity: 1, unit }];
  }

  const counts = readRows(rows, (cells, isOwn): Count => {
    const name = readName(cells.name);
    const staple = cells.staple === undefined ? undefined : readYes(cells.staple);
    if (!cells.quantity && !staple) throw new CellFault(`${quoted(name)} has no amount.`);
    const [count, each] = amountIn(cells, isOwn);
    const all = (packs: number): number => (each.quantity === 1 ? packs : withoutDust(packs * each.quantity));
    const low = cells.lowAt ? readAmount(cells.lowAt, mark) : undefined;
    const inOwnUnit = low?.unit ? convertAmount({ quantity: low.quantity, unit: low.unit }, each.unit, name) : null;
    const lowAt = inOwnUnit ?? (low && all(low.quantity));
    const date = cells.expiresAt;
    return {
      name,
      quantity: all(count),
      unit: each.unit,
      expiresAt: date === undefined || (isOwn && STORED_DATE.safeParse(date).success) ? date : readDate(date, order),
      lowAt: cells.lowAt === "" ? null : lowAt,
      staple,
    };
  });
  if (rows[0]?.cells.expiresAt === undefined) warnings.push('No column is headed "use by", so no dates were read.');
  return { counts, warnings };
}

/** A fridge, a freezer and a cupboard on sheets of their own are one pantry. */
export function readPantrySheets(sheets: Sheet[], hints: FileHints): PantryFile {
  const files = readSheets(sheets, (text) => readPantryCsv(text, hints), { named: hints.sheets, usual: PLACES });
  return { counts: files.flatMap(({ counts }) => counts), warnings: files.flatMap(({ warnings }) => warnings) };
}

export function writePantryCsv(items: Omit<PantryItem, "id">[]): string {
  return writeTable(
    OWN_HEADINGS,
    items.map(({ name, quantity, unit, expiresAt, lowAt, staple }) => [
      name,
      quantity,
      unit ?? "each",
      expiresAt ?? "",
      lowAt ?? "",
      staple ? "yes" : "no",
    ]),
  );
}
