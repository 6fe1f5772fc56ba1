import type { Food } from "../food.ts";
import { wordsOf } from "../words.ts";

const kinds =
  (names: string) =>
  ({ kind }: Food): boolean =>
    names.split(", ").includes(kind);
const named =
  (pattern: RegExp) =>
  ({ name }: Food): boolean =>
    pattern.test(name);
const FLESH = "poultry, red meat, ground meat, fish, shellfish";
const isFresh = ({ aisle }: Food): boolean => ["produce", "meat", "fish", "bakery"].includes(aisle);

/** Descriptions that leave a food what it is in the pan, but make it another thing on the shelf. */
export const MARKS: [mark: string, said: RegExp, matters: (food: Food) => boolean][] = [
  ["frozen", /(?<!fresh or )\bfrozen\b(?! or fresh)/, (food) => isFresh(food) && food.name !== "banana"],
  ["fresh", /(?<!frozen or )\bfresh\b(?! or)/, (food) => food.aisle === "frozen" && food.kind === "vegetable"],
  ["fresh", /\bfresh\b(?! or)/, (food) => kinds("pasta")(food) || /coconut$/.test(food.name)],
  ["canned", /\b(?:canned|jarred)\b/, ({ aisle }) => aisle === "frozen" || aisle === "produce"],
  ["dried", /\b(?:dried|dry)\b/, ({ aisle, kind }) => aisle === "frozen" && kind === "vegetable"],
  ["low-sodium", /\b(?:(?:low|reduced) (?:sodium|salt)|no salt)\b/, () => true],
  ["unsalted", /\bunsalted\b/, () => true],
  ["salted", /\bsalted\b/, kinds("nut, seed")],
  ["low-fat", /\b(?:low|reduced) fat\b/, () => true],
  ["nonfat", /\b(?:non ?fat|fat free)\b/, () => true],
  ["1%", /^1$/, named(/^milk$/)],
  ["2%", /^2$/, named(/^milk$/)],
  ["light", /\blight\b/, named(/coconut milk|mayonnaise|cream cheese|sour cream/)],
  ["sweetened", /\bsweetened\b/, () => true],
  ["crunchy", /\b(?:crunchy|chunky)\b/, named(/butter$/)],
  ["sugar-free", /\bsugar free\b/, () => true],
  ["smoked", /\bsmoked\b/, ({ name }) => name !== "bacon"],
  ["roasted", /\broasted\b/, kinds("nut")],
  ["cooked", /\bcooked\b/, (food) => kinds("shellfish")(food) || food.name === "beetroot"],
  ["bone-in", /\bbone in\b/, kinds(`${FLESH}, cured meat`)],
  [
    "ground",
    /\bground\b/,
    (food) => kinds("nut, seed")(food) || /fenugreek|star anise|caraway|Sichuan/.test(food.name),
  ],
  ["brown", /\bbrown\b/, named(/rice|jasmine/)],
  ["purple", /\bpurple\b/, named(/potato|carrot/)],
  ["whole", /\bwhole\b/, named(/^(?:nutmeg|allspice|cardamom|mace)$/)],
  ["hot", /\bhot\b/, named(/paprika|sausage|honey|curry powder/)],
  ["baby", /\bbaby\b/, named(/carrot|eggplant|leek/)],
  ["mini", /\bmini(?:ature)?\b/, () => true],
  ["dark", /\bdark\b/, named(/rum|chocolate chips|corn syrup/)],
  ["white", /\bwhite\b/, named(/rum|miso|balsamic|asparagus/)],
  ["red", /\bred\b/, named(/miso|grape$|food coloring|quinoa|lettuce/)],
  ["green", /\bgreen\b/, named(/tomato|mango|papaya|banana|grape$|food coloring/)],
  ["yellow", /\byellow\b/, named(/food coloring|split peas|cake mix/)],
  ["black", /\bblack\b/, named(/sesame|garlic|cumin|mustard seeds|food coloring|cocoa/)],
  ["sweet", /\bsweet\b/, named(/vermouth|sherry|wine|pickle/)],
];

/** Of these a food is another sort than the plain one, unless the table or a mark has already placed the word. */
const TELLING = /\b(?:red|green|white|black|brown|yellow|purple|golden|dark|wild|sweet|light|crisp|aged|mixed)\b/g;
/** Where the word only says what the plain food is anyway. */
const USUAL: Record<string, RegExp> = {
  red: /tomato|radish|beet|cayenne|paprika|chili (?:flakes|powder)|dried chili|enchilada|kidney|cherr|hot sauce|buffalo/,
  green:
    /peas|cardamom|jalapeño|serrano|zucchini|celery|cucumber|asparagus|kale|lettuce|Granny|pistachio|spring onion|mung|Bartlett/,
  white: /sesame|sugar|flour|rice$|cheddar|mushroom|cauliflower|quinoa|vinegar|egg|salt/,
  black: /pepper|Kalamata/,
  brown: /egg|cremini|demerara/,
  yellow: /corn|polenta|potato|ginger|banana/,
  golden: /caster/,
  dark: /chocolate|kidney/,
  sweet: /basil|paprika|potato|corn|peas|pepper|carrot|butter|tomato|cherr|apple|mirin|orange/,
  light: /^oil|vegetable oil|soy|corn syrup|sugar/,
  crisp: /bacon|lettuce|romaine|apple|wine|celery/,
  aged: /Parmesan|Pecorino/,
};

/** The words that make a food another sort than the table's, of those that its name leaves over. */
export function sortsIn(rest: string, food: Food): string[] {
  // "Red or green" leaves the choice.
  if (/\b(?:or|and)\b/.test(rest)) return [];
  const own = wordsOf(food.name);
  return (rest.split(",")[0]?.match(TELLING) ?? []).filter(
    (word) => !own.includes(word) && !USUAL[word]?.test(food.name),
  );
}

/** Worth reading on the list, though the food is the same with or without. */
export const WORTH_SAYING =
  /\b(?:boneless|skinless|skin-on|lean|ripe|baby|extra[- ]virgin|(?:un)?sweetened|salted|(?:un)?smoked|toasted(?= sesame oil)|extra(?=[- ]firm tofu)|firm(?= tofu)|(?:sliced|slivered|flaked)(?= almonds)|full[- ]fat|(?:dry|fruity)(?= .*(?:wine|sherry|vermouth))|(?:extra[- ])?large(?= .*(?:eggs?\b|shrimp|prawn))|light(?= soy| corn)|ground(?!.*(?:powder|cheese|seasoning))|creamy|smooth|crunchy|unwaxed|seedless|plain(?= .*yog)|natural(?= yog)|frozen(?= .*(?:peas|corn|edamame))|whole(?= cloves)|dried(?= .*(?:marjoram|yeast)))\b/gi;
