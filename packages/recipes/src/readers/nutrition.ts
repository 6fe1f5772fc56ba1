import { RECIPE_LIMITS } from "../limits.ts";
import { nutrientCalled } from "../nutrients.ts";
import type { Nutrient } from "../recipe.ts";
import { isFields, listOf, wordsOf } from "./fields.ts";
import { plainLines, plainText } from "./page/html-text.ts";

const BARE_NUMBER = /^\d+(?:[.,]\d+)?$/;

/** The figures as the source states them. A page's bare number gets no unit, as sites differ on what they mean. */
export function nutritionOf(value: unknown, units: "stated" | "usual" = "stated"): Nutrient[] {
  const [fields] = listOf(value);
  if (!isFields(fields)) return nutritionInWords(wordsOf(fields));
  return Object.entries(fields).flatMap(([label, given]) => {
    const known = nutrientCalled(label);
    const parts = isFields(given) && "value" in given ? [given.value, given.unitText] : [given];
    const amount = plainText(parts.map(wordsOf).join(" ")).replace(/^(\d+)(?:\.0+|(\.\d*?[1-9])0+)$/, "$1$2");
    if (!known || !/\d/.test(amount)) return [];
    const unit = units === "usual" && BARE_NUMBER.test(amount) ? known.unit : "";
    return { name: known.name, amount: `${amount} ${unit}`.trim() };
  });
}

/** A line for each, as a person types them. One with no label is kept under none. */
export function nutritionInWords(text: string): Nutrient[] {
  return plainLines(text.slice(0, RECIPE_LIMITS.paragraphCharacters)).map((line) => {
    const [, name = "", amount = line] = /^(\p{L}[\p{L} ]{0,40}?)(?:: ?| (?=\d))([^:]+)$/u.exec(line) ?? [];
    return { name, amount };
  });
}
