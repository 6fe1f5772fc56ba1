import { findFood } from "@potwatch/food";
import type { Dinner } from "../scene.ts";
import { anyOf, without } from "./patterns.ts";
import { stemsIn } from "./stems.ts";
import { namingStems } from "./vocabulary.ts";

const AROUND_A_NAME = anyOf(`
  the, some, any, an?, my, our, more, of(?= the), left, at all, any ?more, instead, again, today, tonight, too,
  as well, either, after all, though, then, now, enough
`);

/** "Some of the stock left" is "stock". */
export const bareName = (words: string): string => without(words, AROUND_A_NAME);

/** How well some words name a food: 0 not at all, 1 as one of its words, 2 as what it is, 3 exactly. */
function fit(said: string[], name: string): number {
  const own = [...stemsIn(name)];
  const food = findFood(name);
  const known = [...own, ...stemsIn(food ? [food.name, ...food.aliases].join(" ") : "")];
  if (said.length === 0 || !said.every((word) => known.includes(word))) return 0;
  if (own.every((word) => said.includes(word))) return 3;
  return said.includes(own.at(-1) ?? "") ? 2 : 1;
}

/** The names that the words fit best: "rice" is the basmati rice, and not the rice vinegar. */
export function namesMeant(words: string, names: string[]): string[] {
  const said = namingStems(bareName(words));
  const best = Math.max(1, ...names.map((name) => fit(said, name)));
  return [...new Set(names.filter((name) => fit(said, name) === best))];
}

export const ingredientsOf = (dinner: Dinner | undefined): string[] =>
  dinner?.dishes.flatMap(({ ingredients }) => ingredients) ?? [];

/** The longest run of the words that names one of the dinner's ingredients, the first of equals. */
export function ingredientAmong(words: string, dinner: Dinner | undefined): string | undefined {
  const all = bareName(words.replace(/\b(?:cans?|tins?|cloves?|cups?|grams?) of\b/, "")).split(" ");
  for (let length = Math.min(3, all.length); length > 0; length--) {
    for (let from = 0; from + length <= all.length; from++) {
      const run = all.slice(from, from + length).join(" ");
      const [name, other] = namingStems(run).length === length ? namesMeant(run, ingredientsOf(dinner)) : [];
      if (name) return other ? run : name;
    }
  }
  return undefined;
}
