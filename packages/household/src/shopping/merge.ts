import type { ListLine } from "@potwatch/events";
import { convertAmount, goodsOf, lineKey } from "@potwatch/food";
import { grouped, isMeasured, type Need, TRACE } from "../amounts.ts";

const BASE_UNITS = new Map([
  ["milligram", "gram"],
  ["kilogram", "gram"],
  ["centiliter", "milliliter"],
  ["deciliter", "milliliter"],
  ["liter", "milliliter"],
]);

/** Shops sell by weight before volume, and by either before the piece. */
function rankOf({ unit, quantity }: Need): number {
  if (quantity === null) return 5;
  if (unit === "gram" || unit === "milliliter") return unit === "gram" ? 0 : 2;
  if (convertAmount({ quantity, unit }, "gram") !== null) return 1;
  return isMeasured(unit) ? 3 : 4;
}

function inBaseUnit(line: ListLine): ListLine {
  const unit = BASE_UNITS.get(line.unit ?? "");
  if (!unit || line.quantity === null) return line;
  return { ...line, unit, quantity: convertAmount({ quantity: line.quantity, unit: line.unit }, unit) };
}

const union = <Item>(a: Item[] = [], b: Item[] = []): Item[] => [...new Set([...a, ...b])];
const wordsIn = (name: string): number => goodsOf(name).label.split(" ").length;

/** Two lines of one food, with the amount of the first. It is optional, or leaves a choice, only if both do. */
function joined({ optional, or, remark, more, parts, ...into }: ListLine, line: ListLine): ListLine {
  const choices = or?.filter((name) => line.or?.some((other) => lineKey(other) === lineKey(name)));
  const remarks = union(remark?.split("; "), line.remark?.split("; ")).join("; ");
  const [further, allParts] = [union(more, line.more), union(parts, line.parts)];
  return {
    ...into,
    name: wordsIn(line.name) > wordsIn(into.name) ? line.name : into.name,
    meals: union(into.meals, line.meals),
    uncounted: into.uncounted.length > 0 ? into.uncounted : line.uncounted,
    ...(optional && line.optional && { optional }),
    ...(choices?.length && { or: choices }),
    ...(remarks && { remark: remarks }),
    ...(further.length > 0 && { more: further }),
    ...(allParts.length > 0 && { parts: allParts }),
  };
}

/** Nobody sells half a lemon. */
function roundedUp(line: ListLine): ListLine {
  if (line.quantity === null) return line;
  const steps = isMeasured(line.unit) ? 100 : 1;
  return { ...line, quantity: Math.max(1, Math.ceil(line.quantity * steps * (1 - TRACE / 1000) - TRACE)) / steps };
}

/** The lines of one food, added up as far as their units allow. */
export function summed(lines: ListLine[]): ListLine[] {
  const sums: ListLine[] = [];
  for (const line of lines.map(inBaseUnit).sort((a, b) => rankOf(a) - rankOf(b))) {
    const { quantity, unit, name } = line;
    const amounts = sums.map((sum) => (quantity === null ? 0 : convertAmount({ quantity, unit }, sum.unit, name)));
    const at = amounts.findIndex((amount) => amount !== null);
    const sum = sums[at];
    if (sum) sums[at] = { ...joined(sum, line), quantity: sum.quantity && sum.quantity + (amounts[at] ?? 0) };
    else sums.push(line);
  }
  return sums;
}

export function byLine<Item extends { name: string }>(items: Item[]): Item[][] {
  return [...grouped(items, ({ name }) => lineKey(name)).values()];
}

/** One line for each food, and a second only for a unit that cannot be converted. */
export function mergeLines(lines: ListLine[]): ListLine[] {
  return byLine(lines).flatMap((group) => summed(group).map(roundedUp));
}

/** One line for each food, whatever the units. */
export function oneLineEach(lines: ListLine[]): ListLine[] {
  return byLine(mergeLines(lines)).map((group) =>
    group.reduce((into, line) =>
      joined(into, { ...line, more: [{ name: line.name, quantity: line.quantity, unit: line.unit }] }),
    ),
  );
}
