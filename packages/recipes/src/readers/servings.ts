import { RECIPE_LIMITS } from "../schema.ts";
import { inFigures } from "./duration.ts";
import { isFields, listOf, wordsOf } from "./fields.ts";

const AFTER_THE_VERB = /(?:serves|feeds|servings?:) ?(?:about |up to )?(\d+)/;
const BEFORE_THE_NOUN =
  /(?<!\d)(\d+)(?: ?(?:[-–]|to) ?\d+)? ?(?:\p{L}+ )?(?:serving|portion|people|person|porci|porzion)/u;

/** Yields that say nothing of how many can eat. Taken as servings, a loaf would be baked once for each guest. */
const BULK =
  /^[\d ./–-]*(?:(?:large|small|medium|whole) )?(?:loa(?:f|ves)|cake|pie|tart|jars?|batch|pan|tray|cups?|pints?|quarts?|gallons?|lit(?:er|re)s?|ml|l|g|grams?|kg|oz|ounces?|lbs?|pounds?|inch|cm)\b|^1 (?!dozen).*\b(?:loaf|cake|pie|tart|crust)\b/;

/** How many a stated yield serves: "4", "Serves 4–6", ["12", "12 muffins"]. Of a range, the lower end. */
export function readServings(value: unknown): number | undefined {
  const yields = listOf(value).map((each) => {
    const words = wordsOf(isFields(each) ? (each.value ?? each.minValue ?? each) : each);
    return inFigures(words.slice(0, 200)).replace(/\ba dozen/, "12");
  });
  const all = yields.join(" | ");
  const people = (AFTER_THE_VERB.exec(all) ?? BEFORE_THE_NOUN.exec(all))?.[1];
  const counts = yields.flatMap((words) => /\d.*/.exec(words) ?? []);
  if (!people && counts.some((count) => BULK.test(count))) return undefined;
  const servings = Number(people ?? Number.parseFloat(counts[0] ?? "") * (/\d dozen/.test(all) ? 12 : 1));
  return servings >= 1 && servings <= RECIPE_LIMITS.servings ? Math.round(servings) : undefined;
}
