import { RECIPE_LIMITS } from "../limits.ts";
import { inFigures } from "./duration.ts";
import { isFields, listOf, wordsOf } from "./fields.ts";

/** The word before a number of eaters, and the words after it, in each language that is read. */
export const FOR = "for|für|voor|pour|para|för|till|per";
export const EATERS = [
  "servings?|portions?|people|persons?",
  "portionen|personen|porties?",
  "personnes?|parts|couverts",
  "porç(?:ão|ões)|pessoas?|doses",
  "porci\\p{L}+|raci(?:ón|ones)|personas?|comensales",
  "portioner|personer|port",
  "porzion[ei]|persone",
].join("|");

const AFTER_THE_VERB = /(?:serves|feeds|servings?:) ?(?:about |up to )?(\d+)/;
const BEFORE_THE_NOUN = new RegExp(
  `(?<![\\d.])(\\d+)(?: ?(?:[-–]|to|bis|tot|à|a|till) ?\\d+)? ?(?:(?!cm )\\p{L}+ )?(?:${EATERS})(?!\\p{L})`,
  "u",
);

/** The size of a tin or of a piece: "9x13 inch", "23 cm", `8"`. Its figures count nothing. */
const SIZE =
  /(?:\d[\d ./]*?(?:-?(?:inch(?:es)?|in\b\.?|cm|["”″]|′′))?[ -]*(?:x|×|by)[ -]*)*\d+(?:\.\d+| \d\/\d)?[ -]?(?:inch(?:es)?\b|in\b|cm\b|zoll|["”″]|′′)|\d+ ?(?:x|×|by) ?\d+|\d\der(?= )/g;

/** Yields that say nothing of how many can eat. Taken as servings, a loaf would be baked once for each guest. */
const WHOLES = [
  "loa(?:f|ves)|cake|pie|tart|jars?|batch|pans?|tins?|trays?|dish|layers?",
  "kuchen|torte|brote?|blech|\\p{L}*form|gl[aä]s(?:er)?",
  "taart|brood|\\p{L}*vorm",
  "gâteau|tarte|moule|pain",
  "bolo|forma|pão",
  "tarta|bizcocho|molde",
  "tårta|kaka|limpa|långpanna",
  "torta|teglia|stampo",
].join("|");
const MEASURES = "cups?|pints?|quarts?|gallons?|lit(?:er|re|ro)s?|[mcd]?l|g|grams?|kg|oz|ounces?|lbs?|pounds?";
const BULK = new RegExp(
  `^[\\d ./–-]*(?:(?:large|small|medium|whole) )?(?:${WHOLES}|${MEASURES})(?!\\p{L})|^1 (?!dozen).*\\b(?:loaf|cake|pie|tart|crust)\\b`,
  "u",
);
/** Up to so many things of a stated size are cakes or pizzas to share. More are biscuits or bars. */
const MOST_TINS = 3;

/** How many a stated yield serves: "4", "Serves 4–6", ["12", "12 muffins"]. Of a range, the lower end. */
export function readServings(value: unknown): number | undefined {
  const yields = listOf(value).map((each) => {
    const words = wordsOf(isFields(each) ? (each.value ?? each.minValue ?? each) : each);
    return inFigures(words.slice(0, 200)).replace(/\ba dozen/, "12");
  });
  const all = yields.join(" | ");
  const people = (AFTER_THE_VERB.exec(all) ?? BEFORE_THE_NOUN.exec(all))?.[1];
  const counts = yields.flatMap((words) => /\d.*/.exec(words.replace(SIZE, " ")) ?? []);
  // A site may repeat the first figure of the size as a yield of its own: ["9", "9x13 inch pan"].
  const isTin = (words: string): boolean =>
    words.search(SIZE) >= 0 && !(Number(/\d+/.exec(words.replace(SIZE, " "))?.[0]) > MOST_TINS) && !/dozen/.test(words);
  if (!people && (yields.some(isTin) || counts.some((count) => BULK.test(count)))) return undefined;
  const servings = Number(people ?? Number.parseFloat(counts[0] ?? "") * (/\d dozen/.test(all) ? 12 : 1));
  return servings >= 1 && servings <= RECIPE_LIMITS.servings ? Math.round(servings) : undefined;
}

const ONLY_EATERS = new RegExp(`serves|feeds|${EATERS}`, "iu");

/** A stated yield that is more than a number of servings: "500 ml", "2 loaves". */
export function readYield(value: unknown): string | undefined {
  return listOf(value)
    .map((each) => (isFields(each) && "value" in each ? [each.value, each.unitText] : [each]).map(wordsOf).join(" "))
    .map((words) =>
      words
        .slice(0, 200)
        .replace(/[%\s]+/g, " ")
        .trim(),
    )
    .find((words) => /[\d¼-¾].*\p{L}/u.test(words.replace(/\d (?:to|or) \d/, "1")) && !ONLY_EATERS.test(words));
}
