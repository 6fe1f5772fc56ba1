import type { ListLine } from "@potwatch/events";
import { type Amount, goodsOf, isShopAmount, type Purchase, purchaseFor } from "@potwatch/food";
import type { Need } from "../amounts.ts";

type Wanted = Need & Partial<Pick<ListLine, "meals" | "more">>;

/** A line that no meal needs was typed by hand, and is bought as it was typed, unless that was in spoons. */
function isAsTyped({ meals, quantity, unit }: Wanted): boolean {
  return !meals?.length && (quantity === null || isShopAmount({ quantity, unit }));
}

function purchase(line: Wanted): Purchase {
  const needs = [line, ...(line.more ?? [])].flatMap(({ quantity, unit }): Amount[] =>
    quantity === null ? [] : [{ quantity, unit }],
  );
  const [typed] = needs;
  if (!isAsTyped(line)) return purchaseFor(line.name, needs);
  return { buy: typed ?? null, holds: typed ?? { quantity: 1, unit: "pack" } };
}

/** What one asks for in the shop: 1 bottle of oil for 3 tbsp. */
export function purchaseOf(line: Wanted): Need {
  const name = line.meals?.length ? goodsOf(line.name).label : line.name;
  return { name, quantity: null, unit: null, ...purchase(line).buy };
}

/** What buying a line puts into the pantry: an ordinary bottle's milliliters, and never less than is needed. */
export function stockedBy(line: Wanted): Need & { quantity: number } {
  return { name: purchaseOf(line).name, ...purchase(line).holds };
}
