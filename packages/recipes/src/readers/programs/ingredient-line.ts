import { type Fields, isFields, numberOf, wordsOf } from "../fields.ts";

const NO_AMOUNT = /^(?:nan|-?infinity|n\/a|null)$/i;

/** The line that a program shows for an ingredient which it keeps in parts. An amount of 0 is no amount. */
export function ingredientLine(amount: unknown, unit: unknown, food: unknown, note: unknown): string {
  const quantity = numberOf(amount);
  const named = (thing: unknown): string => (quantity > 1 && isFields(thing) && plural(thing)) || wordsOf(thing);
  // An amount such as "1/2" or "0,5" is kept as it was typed.
  const count = Number.isFinite(quantity) ? quantity > 0 && figures(quantity) : wordsOf(amount).replace(NO_AMOUNT, "");
  const name = wordsOf(unit) ? wordsOf(food) : named(food);
  const described = [name, wordsOf(note).trim()].filter(Boolean).join(", ");
  return described === "" ? "" : [count, named(unit), described].filter(Boolean).join(" ");
}

function plural(thing: Fields): string {
  return wordsOf(thing.plural_name ?? thing.pluralName);
}

/** Thirds are written as fractions, and nothing with three decimals, which would read as thousands in some countries. */
function figures(quantity: number): string {
  const thirds = Math.round(quantity * 3);
  if (thirds % 3 !== 0 && Math.abs(quantity - thirds / 3) < 0.005) {
    return `${Math.floor(thirds / 3) || ""} ${thirds % 3}/3`.trim();
  }
  return String(Number(quantity.toFixed(quantity < 1 ? 3 : 2)));
}
