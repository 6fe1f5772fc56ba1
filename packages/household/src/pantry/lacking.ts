import type { ListLine } from "@potwatch/events";
import { foodKey } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import type { Need } from "../amounts.ts";
import { needsOf } from "../shopping/needs.ts";
import { shortfall } from "../shopping/shortfall.ts";
import type { Larder } from "./larder.ts";

/** Few pantries list them, and few kitchens lack them. */
const TAKEN_FOR_GRANTED = /^(?:(?:sea|kosher|table|flaky|fine) )*salt$|^(?:black )?pepper$/;

const linesFor = (ingredients: Need[], larder: Larder, date: string): ListLine[] =>
  shortfall([{ date, title: "", ingredients }], larder);

/** What a recipe needs beyond the stock. */
export function toBuyFor(recipe: Recipe, servings: number, larder: Larder, date: string): ListLine[] {
  return linesFor(needsOf(recipe, servings), larder, date);
}

/** Gives the foods that a recipe cannot do without and the stock lacks, or undefined if they are more than `most`. */
export function lackingFor(
  larder: Larder,
  date: string,
  servings: number | null,
  most: number,
): (recipe: Recipe) => string[] | undefined {
  const lackedBy = (needs: Need[]): string[] =>
    linesFor(needs, larder, date).flatMap(({ name }) => (TAKEN_FOR_GRANTED.test(foodKey(name)) ? [] : name));
  const absent = new Map<string, string[]>();
  // Most recipes are ruled out by foods of which there is none at all, and that needs no sums.
  const absentOf = ({ name, or }: Need): string[] => {
    const key = or ? [name, ...or].join("\n") : name;
    if (!absent.has(key)) absent.set(key, lackedBy([{ name, or, quantity: null, unit: null }]).map(foodKey));
    return absent.get(key) ?? [];
  };
  return (recipe) => {
    const needs = needsOf(recipe, servings ?? recipe.servings).filter(({ optional }) => !optional);
    const keys = new Set<string>();
    for (const need of needs) {
      for (const key of absentOf(need)) keys.add(key);
      if (keys.size > most) return undefined;
    }
    const lacking = [...new Set(lackedBy(needs))];
    return needs.length > 0 && lacking.length <= most ? lacking : undefined;
  };
}
