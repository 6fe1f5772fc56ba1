/** What OCR makes of an amount at the start of a line, where there is no word to go by. */
const MISREADINGS: [RegExp, string][] = [
  [/^[=eo]{1,2} (?=[\d¼-¾⅐-⅞])|^[•·*«»°¢©®+]{1,2}(?: |(?=[\d¼-¾⅐-⅞]))/, "• "],
  [
    /^(?<bullet>• )?[Il|[\]!](?= ?[¼-¾⅐-⅞]| \d\/\d| (?!(?:am|have|like|use|make|love|find|always|often|was|think|prefer)\b)\p{Ll})/u,
    "$<bullet>1",
  ],
  [/^(?<bullet>• )?[Il](?=\d)/, "$<bullet>1"],
  [/^(• )?([\d¼-¾⅐-⅞]+)(?=(?:tsp|tbsp|cups?|\p{Ll}{4,})\b)/u, "$1$2 "],
  [/(?<=[\d¼-¾⅐-⅞] ?)[1I|]b(?=s?\b)/g, "lb"],
  [/(?<=[\d¼-¾⅐-⅞] )0z\b/g, "oz"],
  [/(?<=\d ?)m[I1]\b|(?<=\d ?)mi(?= )/g, "ml"],
  [/\bthsp\b/g, "tbsp"],
  [/(?<=[\d¼-¾⅐-⅞] ?)(tsp|tbsp|ml|oz|lb)(?=\p{Ll}{3})/gu, "$1 "],
  [/(?<=\d) (?=[¼-¾⅐-⅞])/g, ""],
];

/** An amount that is not one: "% cup", "Y2 tsp". */
const GARBLED_AMOUNT = /(?:^|\s)(?![\d¼-¾⅐-⅞./–-]+\s)\S*[%¥YV?]\S{0,2}\s+(?:tsp|tbsp|cups?|teaspoons?|tablespoons?)\b/;

export function mended(text: string): string {
  return MISREADINGS.reduce((line, [wrong, right]) => line.replace(wrong, right), text);
}

export const isGarbled = (text: string): boolean => GARBLED_AMOUNT.test(text);
