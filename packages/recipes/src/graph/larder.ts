import type { Prose } from "./prose.ts";
import { FOODS, type FoodKind, NOT_FOODS, OFTEN_BOUGHT, PIECES } from "./tables/foods.ts";
import { VERBS } from "./tables/verbs.ts";
import { VESSELS } from "./tables/vessels.ts";
import { DETERMINERS, setOf, singular, wordsOf } from "./words.ts";

/** The foods of one recipe that the tables lack, and the made things that it buys ready. */
export type Larder = ReadonlyMap<string, FoodKind>;

const TAKES_FOOD = setOf("chop dice mince grate peel wash rinse slice crush add put place fry saute boil soak");
const ENDS_A_NOUN = setOf(". , and in into to on onto with for until");

function headOf(name: string): string | undefined {
  const words = wordsOf(name.slice(0, 80).split(/[,(]/)[0] ?? "").map(singular);
  return words.findLast((word) => /^\p{L}{3}/u.test(word) && !PIECES.has(word) && !/(ed|ly)$/.test(word));
}

function isUnknown(word: string): boolean {
  return ![FOODS, VERBS, VESSELS, PIECES, NOT_FOODS, DETERMINERS].some((table) => table.has(word));
}

/** An unknown word is a food if it is chopped, added or fried: "add the kohlrabi to the pan". */
function objectsIn(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    const nounAt = DETERMINERS.has(words[at + 1] ?? "") ? at + 2 : at + 1;
    const noun = singular(words[nounAt] ?? "");
    const standsAlone = TAKES_FOOD.has(word) && ENDS_A_NOUN.has(words[nounAt + 1] ?? ".");
    return standsAlone && /^\p{L}{4,}$(?<!ly|ed|ing|wise|ways)/u.test(noun) && isUnknown(noun) ? [noun] : [];
  });
}

export function larderOf({ ingredients, instructions, title }: Prose): Larder {
  const words = instructions.flatMap(wordsOf);
  const beforeBaking = words.slice(0, Math.max(0, words.indexOf("bake")) || undefined).map(singular);
  const inTitle = new Set(wordsOf(title).map(singular));
  const listed = ingredients.flatMap(({ name }) => headOf(name) ?? []);
  const bought = [
    ...objectsIn(words),
    ...listed.filter((word) => isUnknown(word) || OFTEN_BOUGHT.has(word)),
    ...beforeBaking.filter((word) => ingredients.length === 0 && word === "bread" && !inTitle.has(word)),
  ];
  const larder = new Map<string, FoodKind>(bought.map((word) => [word, "other"]));
  const dish = headOf(title.replace(/\b(recipe|with|and|in)\b.*/is, ""));
  if (dish && isUnknown(dish) && !listed.includes(dish)) larder.set(dish, "made");
  return larder;
}
