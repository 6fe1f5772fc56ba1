import { findFood, type Ingredient, parseUnit, remember } from "@potwatch/food";
import { ALSO_CALLED, CLASS_WORDS, FOODS, type FoodKind, GROUPS, PIECES, SHOP_KINDS } from "../tables/foods.ts";
import { VERBS } from "../tables/verbs.ts";
import { VESSELS } from "../tables/vessels.ts";
import { DETERMINERS, setOf, singular, wordsOf } from "../words.ts";

/** A line of the ingredient list, as the method might speak of it. */
export interface Line {
  index: number;
  ingredient: Ingredient;
  /** The words of its name. */
  words: ReadonlySet<string>;
  /** What it is: the last word of its name, or of each of its choices. */
  heads: ReadonlySet<string>;
  /** Its other names, and the foods of its remarks: "(or honey)", "such as penne". */
  others: ReadonlySet<string>;
  /** Words for it and its like: "spice", "vegetable". */
  classes: ReadonlySet<string>;
  /** Every word of the line. */
  all: ReadonlySet<string>;
  kind: FoodKind;
  /** The telling words of its group's heading. */
  group: readonly string[];
  /** Lines under one heading share this. */
  run: number;
}

const GLUE = setOf(`and or of the for to in with plus more into from on at about as if such like each per see not any
  is are be it them you i we can use used make making ingredient optional recipe note needed taste`);
const ADJECTIVES = setOf(`large small medium big fresh whole white green red black yellow brown dark light hot cold warm
  raw ripe sweet dry ground fine coarse extra virgin heavy plain pure kosher purpose free low good thin thick soft firm
  frozen room temperature boneless skinless baby mini instant quality organic homemade half double single other`);

/** Whether a word could stand for a food by itself. */
export const isTelling: (word: string) => boolean = remember((word) => {
  if (FOODS.has(word)) return true;
  const tellsNothing = [GLUE, ADJECTIVES, PIECES, DETERMINERS, VERBS, VESSELS].some((table) => table.has(word));
  return !tellsNothing && /^\p{L}{3,}$(?<![^e]ed|[^l]ly|fully|ing)/u.test(word) && !parseUnit(word);
});

export function nounsOf(text: string): string[] {
  return wordsOf(text.slice(0, 200)).map(singular);
}

/** The words of a heading that tell one part of a dish from another. */
export function partWordsOf(heading: string): string[] {
  return nounsOf(heading).filter((word) => /^\p{L}{3}/u.test(word) && !GLUE.has(word) && !DETERMINERS.has(word));
}

function headsOf(name: readonly string[]): string[] {
  const choices = name.join(" ").split(/ (?:or|and|\/|,|\+|with|in|for) /);
  return choices.flatMap((choice) => {
    const words = choice.split(" ");
    return words.findLast(isTelling) ?? (choices.length === 1 ? words.slice(-1) : []);
  });
}

function lineOf(ingredient: Ingredient, index: number, run: number): Line {
  const [name, all] = [nounsOf(ingredient.name), nounsOf(ingredient.text)];
  const heads = headsOf(name);
  const food = findFood(ingredient.name) ?? findFood(name.slice(-2).join(" ")) ?? findFood(heads.at(-1) ?? "");
  const known = [...heads, ...name.toReversed(), ...all].map((word) => FOODS.get(word)).find(Boolean);
  const kind = (known === "staple" ? undefined : food && SHOP_KINDS[food.kind]) ?? known ?? "other";
  const names = food ? [food.name, ...food.aliases, food.general ?? ""].flatMap(nounsOf) : [];
  const remarked = all.filter((word) => isTelling(word) && (FOODS.has(word) || findFood(word)));
  const isSeasoning = food?.seasoning || heads.some((head) => head === "salt" || (head === "pepper" && !food));
  const isExtract = heads.includes("vanilla") || heads.includes("extract");
  return {
    index,
    ingredient,
    words: new Set(name.filter((word) => /^\p{L}/u.test(word) && !GLUE.has(word))),
    heads: new Set(heads),
    others: new Set([...names, ...remarked].filter((word) => /^\p{L}/u.test(word) && !GLUE.has(word))),
    classes: new Set(
      [
        ...[...GROUPS].flatMap(([word, kinds]) => (kinds.includes(kind) ? word : [])),
        ...(food ? (CLASS_WORDS[food.kind] ?? []) : []),
        ...(heads.includes("salt") ? ["dry"] : []),
        ...(isExtract ? ["wet"] : []),
        ...(isSeasoning ? ["spice", "seasoning"] : []),
        ...heads.flatMap((head) => ALSO_CALLED.get(head) ?? []),
      ].filter((word) => !(isExtract && word === "dry")),
    ),
    all: new Set(all),
    kind,
    group: partWordsOf(ingredient.group ?? ""),
    run,
  };
}

export function linesOf(ingredients: readonly Ingredient[]): Line[] {
  let run = 0;
  return ingredients.map((ingredient, index) => {
    if (index > 0 && ingredient.group !== ingredients[index - 1]?.group) run++;
    return lineOf(ingredient, index, run);
  });
}
