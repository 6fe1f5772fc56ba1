import { formatAmount } from "@potwatch/food";
import { expiringSoon, pantryStream, shoppingStream, viewPantry } from "@potwatch/household";
import { listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { aisle, revision } from "./fields.ts";
import { prefsOf, todayOf } from "./prefs.ts";

const item = z.object({
  name: z.string(),
  quantity: z.number(),
  unit: z.string().nullable(),
  expiresAt: z.string().nullable(),
  lowAt: z.number().nullable(),
  staple: z.boolean(),
  aisle,
  daysLeft: z.int().nullable(),
  expired: z.boolean(),
  low: z.boolean(),
});

export const pantryOutput = { items: z.array(item), revision };
export type PantryView = z.infer<z.ZodObject<typeof pantryOutput>>;
type Item = PantryView["items"][number];

export function pantryOf(read: Reader, query?: string): PantryView {
  const { state, revision } = read.load(pantryStream);
  const same = query ? read.load(shoppingStream).state.same : [];
  return { items: viewPantry(state, todayOf(read), query, same), revision };
}

export function isStock({ expired, quantity, staple }: Item): boolean {
  return !expired && (staple || quantity > 0);
}

export function amountsSaid(read: Reader, items: Pick<Item, "name" | "quantity" | "unit" | "staple">[]): string {
  const { units } = prefsOf(read);
  const said = items.map((each) => {
    if (each.staple) return `${each.name} (always there)`;
    return each.quantity === 0 ? `no ${each.name}` : `${formatAmount(each, units)} ${each.name}`;
  });
  return listed(new Set(said), 5);
}

/** What needs the cook's attention, a sentence for each kind. */
export function pantryAlerts(items: Item[]): string[] {
  const kinds: [string, Item[]][] = [
    ["Use soon", expiringSoon(items)],
    ["Expired", items.filter(({ expired, quantity }) => expired && quantity > 0)],
    ["Running low", items.filter(({ low }) => low)],
  ];
  return kinds.flatMap(([label, some]) =>
    some.length > 0 ? `${label}: ${listed(new Set(some.map(({ name }) => name)), 5)}.` : [],
  );
}
