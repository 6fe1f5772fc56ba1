import type { Prose } from "./prose.ts";
import { A_DUTCH_OVEN, GRILL_FROM_ABOVE, GRILL_FROM_BELOW, SOURCES, type Source } from "./tables/heat.ts";
import { spaced } from "./words.ts";

/** The source of heat that spaced text names, other than the hob. */
export function sourceNamedIn(text: string): Source | undefined {
  const own = text.replace(A_DUTCH_OVEN, "");
  return SOURCES.find(([, named]) => named.test(own))?.[0];
}

/** Whether the recipe is written in grams and degrees Celsius. Undefined if it shows neither system. */
export function isMetric({ ingredients, instructions }: Prose): boolean | undefined {
  const count = (units: RegExp): number => ingredients.filter(({ unit }) => units.test(unit ?? "")).length;
  const scale = /\d ?(?:°|º|degrees)? ?(c|f)(?:elsius|ahrenheit)?\b/i.exec(instructions.join(" "))?.[1]?.toLowerCase();
  const lead = count(/gram|liter/) - count(/cup|ounce|pound|quart/) + (scale ? (scale === "c" ? 3 : -3) : 0);
  return lead === 0 ? undefined : lead > 0;
}

/** In Britain "the grill" is in the oven, and in America it is in the garden. */
export function grillOf(prose: Prose): Source {
  const method = spaced(
    prose.instructions
      .filter((paragraph) => /grill/i.test(paragraph))
      .join(" ")
      .slice(0, 4000),
  );
  if (GRILL_FROM_ABOVE.test(method) && !GRILL_FROM_BELOW.test(method)) return "grill";
  return isMetric(prose) && !GRILL_FROM_BELOW.test(method) ? "grill" : "barbecue";
}
