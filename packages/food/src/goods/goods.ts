import { isDescription, isIdle } from "../descriptions.ts";
import { findFood } from "../find-food.ts";
import type { Aisle, Food } from "../food.ts";
import { remember } from "../remember.ts";
import { pluralUnit } from "../units.ts";
import { phraseOf, singular, wordsOf } from "../words.ts";
import { choicesIn } from "./choices.ts";
import { headOf, nounPhrase } from "./head.ts";
import { MARKS, sortsIn, WORTH_SAYING } from "./marks.ts";
import { marksFirst } from "./marks-first.ts";
import { AISLE_BY_NOUN } from "./nouns.ts";
import { plainName } from "./plain-name.ts";

/** A name as a shop would have it. */
export interface Goods {
  key: string;
  /** Without what the cook does to it: "unsalted butter" for "Cold Unsalted Butter". */
  label: string;
  aisle: Aisle;
  /** The table's food that it is, or is a sort of. */
  like?: Food;
}

const CUT = /\b(?:fillets?|steaks?)$/i;
const isFresh = (aisle: Aisle): boolean => ["produce", "meat", "fish"].includes(aisle);

/** How a food is kept decides its aisle before what it is. */
function shelved(words: string, aisle: Aisle, food?: Food): Aisle {
  if (/\bfrozen\b/.test(words)) return "frozen";
  if (/\b(?:canned|jarred|pickled|preserved)\b/.test(words)) return "cans and jars";
  if (/\bmarinated\b/.test(words) && aisle === "produce") return "cans and jars";
  if (/\b(?:candied|crystalli[sz]ed)\b/.test(words)) return "baking";
  if (/\brefrigerated\b/.test(words)) return "dairy and eggs";
  if (
    /\bfresh\b/.test(words) &&
    (aisle === "frozen" || aisle === "herbs and spices" || /coconut$/.test(food?.name ?? ""))
  )
    return !food || food.kind === "prepared" ? aisle : "produce";
  if (!/\b(?:dried|dry|dehydrated|ground|powdered)\b/.test(words)) return aisle;
  if (food?.kind === "pulse" || (aisle === "frozen" && food)) return "pasta, rice and grains";
  if (aisle !== "produce" && aisle !== "other") return aisle;
  return food?.kind === "fruit" && !/zest/.test(food.name) ? "nuts and snacks" : "herbs and spices";
}

/** The author's own name for the food, of those in the table: "courgettes", and not "zucchini". */
function calledIn(name: string, food: Food): string {
  const words = wordsOf(name);
  const all = [food.name, ...food.aliases].filter((each) => wordsOf(each).every((word) => words.includes(word)));
  // Green scallions are not scallion greens.
  const said = all.filter((each) => !/ greens$/.test(each) || words.join(" ").includes(phraseOf(each)));
  const called = said.reduce((a, b) => (wordsOf(b).length > wordsOf(a).length ? b : a), said[0] ?? food.name);
  if (/^(?:garlic|egg|water|black pepper|salt)$/.test(food.name)) return food.name;
  if (food.aisle !== "produce" && /(?:leaf|cube|stick|pod)$/.test(called)) return called.replace(/\w+$/, pluralUnit);
  const plural = (word: string): string | undefined =>
    name
      .toLowerCase()
      .match(/\p{L}+s\b/gu)
      ?.find((own) => singular(own) === singular(word));
  return called.replace(/\p{Ll}+$/u, (last) => plural(last) ?? last);
}

function known(name: string, food: Food): Goods {
  const called = calledIn(name, food);
  const own = wordsOf(called);
  const rest = wordsOf(name)
    .filter((word) => !own.includes(word))
    .join(" ");
  const marked = MARKS.filter(([, said, matters]) => said.test(rest) && matters(food)).map(([mark]) => mark);
  const marks = [...new Set([...marked, ...sortsIn(rest, food)])];
  const worth = (name.toLowerCase().match(WORTH_SAYING) ?? []).filter((word) => !own.includes(wordsOf(word)[0] ?? ""));
  const cut = food.aisle === "fish" && !CUT.test(called) ? CUT.exec(name)?.[0].toLowerCase() : undefined;
  return {
    key: [...marks, food.name].join(" "),
    label: [...new Set([...marks, ...worth]), called, ...(cut ? [cut] : [])].join(" "),
    aisle: shelved(marks.join(" "), food.aisle, food),
    like: food,
  };
}

function unknown(name: string): Goods {
  const head = headOf(name);
  const written = name.split(" ");
  const start = written.findIndex((word) => !wordsOf(word).every(isIdle));
  const label = head?.supply ? name : written.slice(Math.max(0, start)).join(" ");
  const nouns = nounPhrase(name);
  const noun = nouns.findLast((word) => AISLE_BY_NOUN.has(word));
  // In "lemon pepper rub" the rub tells, and in "maple bacon slices" the bacon.
  const within = nouns.map((_, at) => headOf(nouns.slice(0, nouns.length - at).join(" "))?.food).find(Boolean);
  const byNoun = AISLE_BY_NOUN.get(noun ?? "");
  const isPartOfIt = within && byNoun && isFresh(byNoun) && isFresh(within.aisle);
  // A gloss places a name that is not known: "lau (bottle gourd)".
  const gloss = /\(([^()]+)\)$/.exec(name)?.[1];
  const glossed = gloss ? goodsOf(gloss).aisle : "other";
  const aisle = head?.food?.aisle ?? (isPartOfIt ? within.aisle : (byNoun ?? within?.aisle ?? glossed));
  const all = wordsOf(label).filter((word) => word !== ",");
  const telling = head?.supply ? all : all.filter((word) => !isIdle(word));
  const key = (telling.length > 0 ? telling : all).join(" ") || name.trim();
  const alias = head?.food?.aliases.map(phraseOf).find((each) => key.endsWith(` ${each}`));
  const isNamed = !alias || key.endsWith(phraseOf(head?.food?.name ?? ""));
  return {
    key: isNamed ? key : key.slice(0, -alias.length) + phraseOf(head?.food?.name ?? ""),
    label,
    aisle:
      head?.supply ??
      shelved(nouns.filter((word) => isDescription(word) || /ed$/.test(word)).join(" "), aisle, head?.food),
    like: head?.food,
  };
}

export const goodsOf: (name: string) => Goods = remember((written) => {
  const name = marksFirst(written);
  const choices = choicesIn(name)
    .map(plainName)
    .map((choice) => {
      const food = headOf(choice)?.supply ? undefined : findFood(choice);
      return food ? known(choice, food) : unknown(choice);
    });
  const [first = unknown(name)] = choices;
  const keys = [...new Set(choices.map(({ key }) => key))];
  return keys.length < 2 ? first : { ...first, key: keys.join(" or "), label: name };
});

/** Two names are one line of a shopping list if their keys are equal. Frozen berries are not fresh ones here. */
export function lineKey(name: string): string {
  return goodsOf(name).key;
}

export function aisleOf(name: string): Aisle {
  return goodsOf(name).aisle;
}
