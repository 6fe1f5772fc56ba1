import { listed } from "@potwatch/words";
import { z } from "zod";
import { unitFrom } from "../amounts.ts";
import type { Count } from "../pantry/decide.ts";
import { readDate } from "./dates.ts";
import type { PantryFile } from "./pantry-file.ts";
import { CellFault, readName, Unreadable } from "./table.ts";

/** Grocy 3 writes numbers as text, and Grocy 4 as numbers. */
const figure = z.union([z.number(), z.string().min(1).transform(Number)]).pipe(z.number().min(0).max(1e9));
const unitName = z.string().max(40);

const stockSchema = z.array(
  z.object({
    amount: figure,
    best_before_date: z.string().nullish(),
    product: z.object({ name: z.string(), qu_id_stock: figure.nullish(), min_stock_amount: figure.nullish() }),
    quantity_unit_stock: z.object({ name: unitName }).nullish(),
  }),
);
const unitsSchema = z.array(z.object({ id: figure, name: unitName }));

function parsed<Value>(text: string, schema: z.ZodType<Value>, address: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new Unreadable(`The file begins like JSON, but is broken or cut short. Save Grocy's ${address} again.`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [entry, ...field] = result.error.issues[0]?.path ?? [];
  const where = typeof entry === "number" ? ` Entry ${entry + 1} has no valid ${field.join(".") || "content"}.` : "";
  throw new Unreadable(`This is not what Grocy's ${address} gives.${where}`);
}

/** Grocy's stock names its units only by number. Without the list of them, the number is kept and never converted. */
export function readGrocyStock(text: string, unitsText: string | undefined): PantryFile {
  const units = unitsText === undefined ? [] : parsed(unitsText, unitsSchema, "/api/objects/quantity_units");
  const unnamed: string[] = [];
  const counts = parsed(text, stockSchema, "/api/stock").map((entry, at): Count => {
    const { name, qu_id_stock: unitId, min_stock_amount: least } = entry.product;
    const unit = entry.quantity_unit_stock?.name ?? units.find(({ id }) => id === unitId)?.name;
    if (unit === undefined) unnamed.push(name);
    try {
      return {
        name: readName(name.replace(/[\s\p{Cc}]+/gu, " ").trim()),
        quantity: entry.amount,
        unit: unit === undefined ? `grocy unit ${unitId ?? ""}`.trim() : unitFrom(unit),
        expiresAt: readDate(entry.best_before_date ?? "", undefined),
        lowAt: least || null,
      };
    } catch (error) {
      throw error instanceof CellFault ? new Unreadable(`Entry ${at + 1}: ${error.message}`) : error;
    }
  });
  const warning = `Grocy's stock does not name the units of ${listed(new Set(unnamed))}, so those amounts cannot be compared with recipes. Import it again with Grocy's list of quantity units.`;
  return { counts, warnings: unnamed.length > 0 ? [warning] : [] };
}
