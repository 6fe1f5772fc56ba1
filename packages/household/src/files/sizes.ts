import { type Amount, amountOf, parseIngredient } from "@potwatch/food";

const MEASURE = /[,( -]*((?:\d{1,3} ?[x×] ?)?\d[\d.,]{0,9} ?(?:k?g|[mcd]?l|fl\.? ?oz|oz|lbs?|litres?|liters?))\b\)?/i;
const COUNT = /[,( -]*(?:(?:(?:pack|box) of |x ?)(\d{1,3})|(\d{1,3})[ -]?(?:pack|pk|ct))\b\)?/i;

/** What a pack holds, from words such as "Cola 6 x 330 ml" or "Eggs, pack of 12". */
export function sizeIn(text: string): Amount | undefined {
  const measure = MEASURE.exec(text)?.[1];
  const [, before, after] = COUNT.exec(text.replace(MEASURE, " ")) ?? [];
  const count = Number(before ?? after);
  const amount = measure ? amountOf(parseIngredient(`${measure.replace(/ ?[x×] ?/i, " x ")} food`)) : null;
  if (amount) return { quantity: amount.quantity * (count || 1), unit: amount.unit };
  return count ? { quantity: count, unit: null } : undefined;
}

export const withoutSize = (name: string): string => name.replace(MEASURE, "").replace(COUNT, "").trim();
