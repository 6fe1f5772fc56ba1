import type { PantryItem } from "@potwatch/events";
import { parseUnit } from "@potwatch/food";
import { unitFrom } from "../amounts.ts";
import type { Count } from "../pantry/decide.ts";
import { type DateOrder, dateOrderOf, readDate } from "./dates.ts";
import { type DecimalMark, decimalMarkOf, readAmount } from "./numbers.ts";
import { CellFault, quoted, readName, readRows, readTable, writeTable } from "./table.ts";

const HEADINGS = {
  name: "name item itemname food ingredient product productname article artikel produkt nom produit nombre description",
  quantity: "quantity qty amount instock stock onhand count weight menge anzahl quantite cantidad",
  unit: "unit units uom measure unitofmeasure quantityunit einheit unite unidad",
  expiresAt:
    "expiresat expires expiry expirydate expiration expirationdate expireson exp expdate useby usebydate bestbefore bestbeforedate bestby duedate nextduedate mhd haltbarbis ablaufdatum caducidad",
  lowAt: "lowat low minimum min minstock minstockamount reorderat",
  staple: "staple alwaysthere",
};

/** What settles a file that could be read in two ways. */
export interface FileHints {
  decimalMark?: DecimalMark;
  dateOrder?: DateOrder;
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

export function readPantryCsv(text: string, hints: FileHints): PantryFile {
  const { rows, separator, remarks, warnings } = readTable(text, HEADINGS, ["name", "quantity"]);
  const figures = rows.flatMap(({ cells }) => [cells.quantity ?? "", cells.lowAt ?? ""]);
  const mark = hints.decimalMark ?? decimalMarkOf(figures, separator);
  const order = hints.dateOrder ?? dateOrderOf(rows.map(({ cells }) => cells.expiresAt ?? ""));
  const counts = readRows(rows, (cells): Count => {
    const name = readName(cells.name);
    const staple = cells.staple === undefined ? undefined : readYes(cells.staple);
    if (!cells.quantity && !staple) throw new CellFault(`${quoted(name)} has no amount.`);
    const amount = readAmount(cells.quantity || "0", mark);
    const lowAt = cells.lowAt && readAmount(cells.lowAt, mark).quantity;
    return {
      name,
      quantity: amount.quantity,
      unit: unitAmong(amount.unit, cells.unit, remarks.quantity),
      expiresAt: cells.expiresAt === undefined ? undefined : readDate(cells.expiresAt, order),
      lowAt: lowAt === "" ? null : lowAt,
      staple,
    };
  });
  if (rows[0]?.cells.expiresAt === undefined) warnings.push('No column is headed "use by", so no dates were read.');
  return { counts, warnings };
}

export function writePantryCsv(items: Omit<PantryItem, "id">[]): string {
  return writeTable(
    ["name", "quantity", "unit", "use by", "low at", "staple"],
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
