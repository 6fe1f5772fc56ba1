import { convertAmount, type Ingredient } from "@potwatch/food";
import type { RecipeStep } from "../recipe.ts";
import type { Stage } from "./stages.ts";
import { FOODS } from "./tables/foods.ts";
import { PREPARATIONS, type Preparation } from "./tables/preparations.ts";
import { singular, wordsOf } from "./words.ts";

const PORTION_GRAMS = 200;
const MOST_PORTIONS = 8;
const MOST_LINES = 12;
const MANNER = /\b(finely|thinly|thickly|roughly|coarsely)\b/i;
const SHAPE = /\binto [^,;()]{1,40}(?=[,;()]|$)/i;

/** "Diced" after the name is always work. Before it, it may be how the food is sold: minced beef, sliced almonds. */
function preparationsOf({ text, name, quantity }: Ingredient): Preparation[] {
  const words = wordsOf(text.slice(0, 200));
  // "Rice, sliced scallions, chopped peanuts": suggestions, of which the name is only the first.
  const foods = new Set(words.map(singular).filter((word) => FOODS.has(word)));
  if (quantity === null && foods.size > 2) return [];
  const nouns = wordsOf(name.slice(0, 80)).map(singular);
  const nameAt = words.map(singular).indexOf(nouns.at(-1) ?? "");
  const isPacked = words.some((word) =>
    /^(cans?|canned|tins?|tinned|jars?|frozen|dried|bag|package|flakes)$/.test(word),
  );
  const isFresh =
    !isPacked && /^(vegetable|fruit|herb)$/.test(FOODS.get(nouns.findLast((noun) => FOODS.has(noun)) ?? "") ?? "");
  const otherChoiceAt = words.indexOf("or", nameAt + 1) === nameAt + 1 ? nameAt + 1 : undefined;
  const found = words
    .slice(0, otherChoiceAt)
    .flatMap((word, at) => (at > nameAt || isFresh ? (PREPARATIONS.get(word) ?? []) : []));
  return [...new Set(found)].slice(0, 3);
}

/** Practice makes each further onion quicker than the first. */
export function portionsOf({ quantity, unit, name }: Ingredient): number {
  if (quantity === null) return 1;
  const grams = convertAmount({ quantity, unit }, "gram");
  const isSmall =
    unit !== null ||
    /\b(garlic|cloves?|leaves|olives|dates|mushrooms|radishes|strawberries|shrimps?|prawns|scallions?|(green|spring) onions?|eggs?)\b/i.test(
      name,
    );
  const count =
    grams === null
      ? (convertAmount({ quantity, unit }, "cup") ?? (isSmall ? quantity / 4 : quantity))
      : grams / PORTION_GRAMS;
  return 0.5 + Math.min(MOST_PORTIONS, count) / 2;
}

function isPreparedIn({ tasks }: Stage, { name }: Ingredient): boolean {
  const nouns = wordsOf(name.slice(0, 80)).map(singular);
  return tasks.some(
    ({ verb, words }) =>
      (verb.kind === "prep" || verb.name === "beat" || verb.name === "sift") &&
      words.some((word) => nouns.includes(singular(word))),
  );
}

function sentenceFor(work: readonly Preparation[], { name, text }: Ingredient): string {
  const verbs = work
    .map(({ verb }) => verb)
    .join(", ")
    .replace(/, (\w+)$/, " and $1");
  const food = name
    .slice(0, 80)
    .split(" ")
    .filter((word) => !PREPARATIONS.has(word.toLowerCase()))
    .join(" ");
  const manner = MANNER.exec(text.slice(0, 200))?.[0].toLowerCase();
  const shape = SHAPE.exec(text.slice(0, 200))?.[0].trim().toLowerCase();
  return `${[verbs.charAt(0).toUpperCase() + verbs.slice(1), "the", food, manner, shape].filter(Boolean).join(" ")}.`;
}

/** The step, led by one for whatever the ingredient list wants done to the foods that it takes. */
export function withHiddenWork(
  step: RecipeStep,
  stage: Stage,
  ingredients: readonly Ingredient[],
  seen: Set<number>,
): RecipeStep[] {
  const jobs = (step.ingredients ?? [])
    .flatMap((use) => {
      const ingredient = ingredients[use.ingredient];
      const work =
        !ingredient || seen.has(use.ingredient) || isPreparedIn(stage, ingredient) ? [] : preparationsOf(ingredient);
      seen.add(use.ingredient);
      return ingredient && work.length > 0 ? [{ use, ingredient, work }] : [];
    })
    .slice(0, MOST_LINES);
  if (jobs.length === 0) return [step];
  const exact = jobs.flatMap(({ ingredient, work }) => work.map(({ seconds }) => seconds * portionsOf(ingredient)));
  const seconds = Math.ceil(exact.reduce((sum, each) => sum + each, 0) / 30) * 30;
  const moved = jobs.map(({ use }) => use);
  const preparation: RecipeStep = {
    id: `prepare-${step.id}`,
    text: jobs.map(({ work, ingredient }) => sentenceFor(work, ingredient)).join(" "),
    seconds,
    handsOnSeconds: seconds,
    uses: [],
    after: [],
    ingredients: moved,
    instruction: step.instruction ?? 0,
    guessed: ["duration"],
  };
  const left = (step.ingredients ?? []).filter((use) => !moved.includes(use));
  return [preparation, { ...step, after: [...step.after, { step: preparation.id }], ingredients: left }];
}
