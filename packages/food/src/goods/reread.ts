import { isDescription } from "../descriptions.ts";
import { findFood } from "../find-food.ts";
import type { Ingredient } from "../ingredient.ts";
import { parseIngredient } from "../parse/line.ts";
import { wordsOf } from "../words.ts";
import { goodsOf } from "./goods.ts";
import { headOf } from "./head.ts";

/** Slips and turns of phrase that would end up in a food's name, and what each means. */
const SLIPS: [RegExp, string][] = [
  [
    /^(?:as (?:you like|needed|required|desired)|to (?:your )?(?:taste|liking)|(?:your |a )?choice of)[,:]? (?=\p{L})/iu,
    "",
  ],
  [/^(?:a )?(?:little|tiny|small|good|wee) (?:bit|touch) of /i, ""],
  [/^(?:for|to) (?:serv|garnish|top|finish)\w*: (?=[^,]+$)/i, ""],
  [/\b(?:ripe|fresh|firm|soft|cold|small|large) but (?:\w+ly |still |not too )?(?:firm|ripe|soft|tender) /i, ""],
  [/, a (?:sprinkl|dust|drizzl|scatter)\w*$/i, ""],
  [/^\d+(?::\d+)+\W* /, ""],
  [/^1 (?=season |some |an? )/i, ""],
  [/(?<=\d ?)[1I]bs?\b\.?/, "lb"],
  [/\b(ounce|oz|cups?|tsp|tbsp|\d+-)\.? \1(?=[\p{L} ])/iu, "$1"],
  [/^([\d/ .]+) or (?:more|so|less) /i, "$1 "],
  [/\b(?:giant|huge|massive|hefty|healthy|decent|nice) (?=handful|pinch|bunch|knob|splash|dollop)/i, "large "],
  [/^(\S+ (?:\w+ )?)(?:case|sleeve|brick|tray|log|roll)(s?) of /i, "$1pack$2 "],
  [/^(\S+ (?:\w+ )?)(?:hunk|lump|nub)(s?) of /i, "$1piece$2 "],
  [/^(\d+) (?:spears|fronds|blades) (?:of )?/i, "$1 "],
  [
    /^(\d+) ((?:[a-z-]{2,},? ){1,3})(\d[\d./ -]*(?:to \d[\d./ -]*)?(?:pound|lb|ounce|oz|kg)s?\.?) (?=\p{L})/iu,
    "$1 ($3) $2",
  ],
  [/(?<=\p{L}) made (?=from|with|of)/u, ", made "],
];
/** "2-21/2" is two to two and a half. */
const GLUED_FRACTION = /^(\d)( ?(?:-|–|to) ?)(\d)([1-3]\/[2-4])\b/;
const OF_A_KIND = /^or (?:any )?(?:an)?other ([^,]+)/i;
const MEAT = /^(?:chicken|turkey|duck|beef|pork|lamb|veal)$/;
const CUT = "(?:thigh|breast|drumstick|leg|wing|shoulder|neck|shank|shin|belly|loin|chuck|brisket|rump)s?";
const CUTS = new RegExp(`(?:^|, )(?:preferably |ideally )?(${CUT}(?: (?:and|or) ${CUT})?)(?:$|,)`, "i");

const isPlaced = (name: string): boolean => goodsOf(name).aisle !== "other";

function withoutSlips(line: Ingredient): Ingredient {
  const text = SLIPS.reduce(
    (words, [slip, meant]) => words.replace(slip, meant),
    line.text.replace(GLUED_FRACTION, "$1$2$3 $4"),
  );
  // A name or an amount that the cook has corrected stands.
  const read = text === line.text ? undefined : parseIngredient(line.text);
  if (read?.name !== line.name || read.quantity !== line.quantity) return line;
  return { group: line.group, fixed: line.fixed, ...parseIngredient(text) };
}

export const withoutBatch = (name: string): string =>
  name.replace(/^(?:batch(?:es)?|recipes?|quantit(?:y|ies)) (?:of )?/i, "");

/** "1 cup 2 sticks butter" gives its amount twice, and "4 fillets cod" its cut first. */
function withoutSecondAmount(line: Ingredient): Ingredient {
  const again = line.unit !== null && /^[\d¼-¾]/.test(line.name) ? parseIngredient(line.name) : undefined;
  if (again?.unit && isPlaced(again.name)) return { ...line, name: again.name };
  return {
    ...line,
    name: withoutBatch(line.name).replace(/^(fillets?) (?:of )?(.+)/i, "$2 $1"),
  };
}

/** A name that says nothing by itself is completed from its remarks. */
function completed({ name, note = "", text, unit }: Ingredient): string {
  const kind = OF_A_KIND.exec(note)?.[1]?.split(" ").at(-1);
  if (kind && !headOf(name) && isPlaced(kind)) return `${name} ${kind}`;
  // A stock list's order: "oil, vegetable".
  const sort = findFood(`${note} ${name}`);
  if (/^\p{L}+$/u.test(note) && !isDescription(note) && findFood(name)?.vague && sort?.general)
    return `${note} ${name}`;
  const cuts = MEAT.test(findFood(name)?.name ?? "") ? CUTS.exec(note)?.[1] : undefined;
  if (cuts) return `${name} ${cuts}`;
  // What stands before the amount may be a mere label, which is dealt with later.
  const gloss =
    isPlaced(name) || (unit !== null && text.startsWith(name)) ? undefined : note.split(", ").find(isPlaced);
  if (!gloss || /^(?:or|for|to|with|in|plus|and|if|from)\b/i.test(gloss)) return name;
  return wordsOf(name).every(isDescription) ? `${name} ${gloss}` : `${name} (${gloss})`;
}

/** The unit tells what a name alone does not: two ears of corn are no bag of kernels. */
function byUnit(line: Ingredient): Ingredient {
  const { name, quantity, unit, text } = line;
  const food = findFood(name);
  if (food?.name === "corn" && unit === "ear") return { ...line, name: "corn cobs", unit: null };
  if (food?.name === "canned tomatoes" && /spoon$/.test(unit ?? "") && !/\b(?:can|tin)/i.test(text))
    return { ...line, name: name.replace(/^(?:chopped|diced) /i, "") };
  if (unit !== null || quantity === null) return line;
  if (/^cinnamon$/i.test(name)) return { ...line, name: "cinnamon stick" };
  if (quantity <= 2) return line;
  if (/\bbread$/i.test(name) && /\bslice/i.test(text)) return { ...line, unit: "slice" };
  return MEAT.test(food?.name ?? "") && !/s$/.test(name) ? { ...line, unit: "piece" } : line;
}

/** A recipe's line as a shopper would read it, who has not the recipe to hand. */
export function reread(written: Ingredient): Ingredient {
  const line = withoutSecondAmount(withoutSlips(written));
  return byUnit({ ...line, name: completed(line) });
}
