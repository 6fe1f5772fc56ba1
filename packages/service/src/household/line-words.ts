import type { ListLine } from "@potwatch/events";
import { agreeing, convertAmount, formatAmount, formatIngredient, goodsOf, type UnitSystem } from "@potwatch/food";
import { type Need, purchaseOf } from "@potwatch/household";
import { listed } from "@potwatch/words";
import { z } from "zod";

const WEIGHTS = new Set<string | null>(["gram", "ounce", "pound"]);
const TRACES = new Set<string | null>(["pinch", "dash", "drop"]);

export const lineWords = {
  text: z.string(),
  short: z.string().describe("The text without what is needed"),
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

function useSaid(use: Need, units: UnitSystem): string {
  const { label, like } = goodsOf(use.name);
  const fruit = like?.kind === "fruit" && use.unit === null && use.quantity ? like.partOf?.whole : undefined;
  const said = needSaid({ ...use, name: fruit ?? label }, units);
  return fruit ? `${label} from ${said}` : said;
}

function neededSaid(line: ListLine, bought: Need, units: UnitSystem): string | undefined {
  const uses = line.parts?.map((part) => useSaid(part, units));
  if (uses) return listed(uses, Infinity);
  // A weight that was only rounded up.
  if (!line.more && line.unit === bought.unit && WEIGHTS.has(line.unit)) return undefined;
  const needs = [line, ...(line.more ?? [])].filter(({ quantity }) => quantity !== null);
  // Beside a measure, a pinch is not worth reading, and a bare number means nothing without its food.
  const [first, ...more] = needs.filter(({ unit }, at) => at === 0 || !TRACES.has(unit));
  const further = more.map((need) => (need.unit === null ? useSaid(need, units) : amountSaid(need, units)));
  const said = first ? [amountSaid(first, units), ...further].join(" + ") : "";
  return said === "" || said === amountSaid(bought, units) ? undefined : said;
}

/** "1 bottle olive oil (3 tbsp needed)", "1 pack butter or oil (optional)". */
export function lineSaid(line: ListLine, units: UnitSystem): z.infer<z.ZodObject<typeof lineWords>> {
  const bought = purchaseOf(line);
  const { name, quantity, unit } = bought;
  const called = line.meals.length > 0 && unit ? agreeing(name, isSeveral(name, unit)) : name;
  const choices = [
    needSaid({ ...bought, name: called }, units),
    ...(line.or ?? []).map((other) => (other.startsWith("fresh ") ? other : goodsOf(other).label)),
  ];
  const needed = neededSaid(line, bought, units);
  const remarks = [needed && `${needed} needed`, line.optional && "optional"].filter(Boolean).join("; ");
  const wanted = choices.join(" or ");
  return {
    text: wanted + (remarks && ` (${remarks})`),
    short: line.optional ? `${wanted} (optional)` : wanted,
    buy: { quantity, unit },
    needed,
  };
}

/** 500 g of carrots, but 500 g of salmon and a head of lettuce. */
function isSeveral(name: string, unit: string): boolean {
  const { like } = goodsOf(name);
  return name.endsWith("s") || (unit !== "head" && like?.aisle === "produce" && (like.pieceGrams ?? 0) <= 250);
}
