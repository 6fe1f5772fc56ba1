import type { ListLine } from "@potwatch/events";
import { agreeing, convertAmount, formatAmount, formatIngredient, goodsOf, type UnitSystem } from "@potwatch/food";
import { type Need, purchaseOf } from "@potwatch/household";
import { listed } from "@potwatch/words";
import { z } from "zod";

export const lineWords = {
  text: z.string(),
  buy: z.object({ quantity: z.number().nullable(), unit: z.string().nullable() }).describe("What a shop sells of it"),
  needed: z.string().optional().describe("What the recipes take, where that is not what one buys"),
};

export function needSaid({ name, quantity, unit }: Need, units: UnitSystem): string {
  return formatIngredient({ text: "", name, quantity, quantityMax: null, unit }, units);
}

/** A week's sum as a cook would say it: garlic in cloves, and a cup for 16 spoons. */
function amountSaid({ name, quantity, unit }: Need, units: UnitSystem): string {
  if (quantity === null) return "";
  const cloves = unit?.endsWith("spoon") && convertAmount({ quantity, unit }, "clove", name);
  if (cloves) return formatAmount({ quantity: Math.ceil(cloves), unit: "clove" });
  return formatAmount({ quantity, unit }, units === "original" && unit?.endsWith("spoon") ? "us" : units);
}

/** "1 bottle olive oil (3 tbsp needed)", "2 lemons (including 2 tbsp lemon juice)", "1 pack butter or oil (optional)". */
export function lineSaid(line: ListLine, units: UnitSystem): z.infer<z.ZodObject<typeof lineWords>> {
  const { optional, or, more = [], parts = [] } = line;
  const { name, quantity, unit } = purchaseOf(line);
  const taken = [line, ...more]
    .map((need) => amountSaid(need, units))
    .filter(Boolean)
    .join(" + ");
  const needed = parts.length > 0 || taken === amountSaid({ name, quantity, unit }, units) ? "" : taken;
  const uses = parts.map((part) => needSaid({ ...part, name: goodsOf(part.name).label }, units));
  const bought = needSaid(
    { name: line.meals.length > 0 && unit ? agreeing(name, isSeveral(name, unit)) : name, quantity, unit },
    units,
  );
  const remarks = [
    needed && `${needed} needed`,
    uses.length > 0 && `including ${listed(uses, 4)}`,
    optional && "optional",
  ];
  const said = remarks.filter(Boolean).join("; ");
  return {
    text: [bought, ...(or ?? []).map((other) => goodsOf(other).label)].join(" or ") + (said && ` (${said})`),
    buy: { quantity, unit },
    needed: needed || listed(uses, Infinity) || undefined,
  };
}

/** 500 g of carrots, but 500 g of salmon and a head of lettuce. */
function isSeveral(name: string, unit: string): boolean {
  const { like } = goodsOf(name);
  return name.endsWith("s") || (unit !== "head" && like?.aisle === "produce" && (like.pieceGrams ?? 0) <= 250);
}
