// biome-ignore-all lint/plugin: reads what users say and write
const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const TENS_AND_UNITS = new RegExp(`\\b(${TENS.join("|")})(?:[ -](${SMALL.slice(1, 10).join("|")}))?\\b`, "g");
const UNITS = new RegExp(`\\b(?:${SMALL.join("|")})\\b`, "g");

/** The numbers below a hundred, in lower case: "twenty five" and "twenty-five" become 25. */
export function withNumbersInFigures(text: string): string {
  return text
    .replace(TENS_AND_UNITS, (_, tens, units = "zero") => String(20 + 10 * TENS.indexOf(tens) + SMALL.indexOf(units)))
    .replace(UNITS, (word) => String(SMALL.indexOf(word)));
}
