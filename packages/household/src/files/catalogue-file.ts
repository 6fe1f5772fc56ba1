import type { Product } from "@potwatch/events";
import { findFood } from "@potwatch/food";
import { slug } from "@potwatch/recipes";
import { listed } from "@potwatch/words";
import { type DecimalMark, decimalMarkOf, readAmount, readCents, withoutCurrency } from "./numbers.ts";
import { unitAmong } from "./pantry-file.ts";
import { readSheets, type Sheet } from "./sheets.ts";
import { sizeIn, withoutSize } from "./sizes.ts";
import { CellFault, quoted, readName, readRows, readTable, Unreadable } from "./table.ts";

const MOST_PRODUCTS = 10_000;

const HEADINGS = {
  name: "name product productname title item itemname article artikel produkt nom produit nombre description food",
  price: "price packprice cost priceeur priceusd pricegbp preis prix precio unitprice",
  priceCents: "pricecents cents",
  quantity: "quantity size packsize packquantity qty amount weight netweight pack menge inhalt quantite",
  unit: "unit units packunit uom measure einheit unite unidad",
  food: "food ingredient",
};

type Size = Pick<Product, "quantity" | "unit">;

/** Leaves out the size, and a brand in front, but no word that names a food: cashew butter is not butter. */
function foodIn(name: string): string {
  const bare = withoutSize(name) || name;
  const words = bare.split(" ");
  for (let from = 0; from < words.length; from++) {
    const food = findFood(words.slice(from).join(" "));
    if (food) return food.name;
    if (findFood(words[from] ?? "") || /free$|^vegan$/i.test(words[from] ?? "")) break;
  }
  return bare;
}

interface CatalogueFile {
  products: Product[];
  warnings: string[];
}

export function readCatalogueSheets(sheets: Sheet[], decimalMark?: DecimalMark, sheet?: string): CatalogueFile {
  const choice = { named: sheet ? [sheet] : [], usual: /price|product/i, single: true };
  return readSheets(sheets, (text) => readCatalogueCsv(text, decimalMark), choice)[0] as CatalogueFile;
}

export function readCatalogueCsv(text: string, decimalMark?: DecimalMark): CatalogueFile {
  const isInCents = /price[ _-]?cents/i.test(text.slice(0, 4000));
  const { rows, separator, remarks, warnings } = readTable(text, HEADINGS, [
    "name",
    isInCents ? "priceCents" : "price",
  ]);
  if (rows.length > MOST_PRODUCTS)
    throw new Unreadable(`The file has ${rows.length} products; the limit is ${MOST_PRODUCTS}.`);
  const figures = rows.flatMap(({ cells }) => [cells.quantity ?? "", withoutCurrency(cells.price ?? "")]);
  const mark = decimalMark ?? decimalMarkOf(figures, separator);
  const taken = new Map<string, number>();
  const unsized: string[] = [];

  function sizeOf(name: string, cell = "", unitCell?: string): Size {
    if (cell === "") {
      const size = sizeIn(name);
      if (!size) unsized.push(name);
      return size ?? { quantity: 1, unit: unitCell ? unitAmong(undefined, unitCell) : "pack" };
    }
    const several = /\d ?[x×] ?\d/i.test(cell) ? sizeIn(`${cell} ${unitCell ?? ""}`) : undefined;
    const { quantity, unit } = several ?? readAmount(cell, mark);
    if (quantity === 0) throw new CellFault(`the pack of ${quoted(name)} holds nothing.`);
    return { quantity, unit: unitAmong(unit, unitCell, remarks.quantity) };
  }

  const products = readRows(rows, (cells): Product => {
    const name = readName(cells.name);
    const { quantity, unit } = sizeOf(name, cells.quantity, cells.unit);
    const price = (isInCents ? cells.priceCents : cells.price) ?? "";
    const priceCents = readCents(price, mark, isInCents || /^(?:cents|pence|p|c)$/i.test(remarks.price ?? ""));
    const stem = slug(name);
    const nth = (taken.get(stem) ?? 0) + 1;
    taken.set(stem, nth);
    const food = cells.food ? readName(cells.food) : foodIn(name);
    return { id: nth > 1 ? `${stem}~${nth}` : stem, name, food, quantity, unit, priceCents };
  });
  const unknown = products.filter(({ food }) => !findFood(food)).map(({ name }) => name);
  if (unknown.length > 0) {
    warnings.push(`Potwatch cannot tell which food is in ${listed(new Set(unknown))}. A column headed "food" can say.`);
  }
  if (unsized.length > 0)
    warnings.push(`No size is given for ${listed(new Set(unsized))}, so the price is for one unit or pack.`);
  return { products, warnings };
}
