import type { ListLine } from "@potwatch/events";
import type { Need } from "../amounts.ts";

type Wanted = Need & Partial<Pick<ListLine, "meals" | "more">>;

/** What one asks for in the shop: 1 bottle of oil for 3 tbsp. */
export function purchaseOf({ name, quantity, unit }: Wanted): Need {
  return { name, quantity, unit };
}

/** What buying a line puts into the pantry. */
export function stockedBy({ name, quantity, unit }: Wanted): Need & { quantity: number } {
  return quantity === null ? { name, quantity: 1, unit: "pack" } : { name, quantity, unit };
}
