import { COOKING_VERBS } from "@potwatch/recipes";
import { stem, stemsIn, wordsIn } from "./stems.ts";

/**
 * Words that tell no step from another, and cast no doubt on what is said. Any word that is nowhere known does, and so
 * do "was" and "you", which may be of another time or another person.
 */
const EMPTY = new Set(
  wordsIn(`
    a absolutely all already also am an and are as aside at away basically be beautiful beautifully been being big bit both
    by call can check completely confirm consider count crisp crispy cross definitely did do down enough even evenly
    finally fine finely fluffy for fresh freshly from fully get getting go goes going golden gone good got great had has
    have here i in into is it its job last let literally log long look looking looks lot lovely mark mate me mine move
    moving my neatly next nice nicely note now of off officially ok okay on one onto our out over part perfect perfectly
    properly really record right roughly smooth so stage step successfully task tender that the their them then there
    these they thinly this thoroughly those through tick to together too totally translucent up us very we well went
    with yeah yep yes ahead brilliant awesome amazing
  `),
);

/** The stems of the words that may name something. */
export function namingStems(text: string): string[] {
  return [
    ...new Set(
      wordsIn(text)
        .filter((word) => !EMPTY.has(word))
        .map(stem),
    ),
  ];
}

const KINDS = new Map([...COOKING_VERBS.values()].map(({ name, kind }) => [stem(name), kind]));
const SLOW_KINDS = new Set("warm cook fry boil simmer bake grill microwave rest cool".split(" "));

export const isVerb = (verb: string): boolean => KINDS.has(verb);

/** Work that goes on after the cook has set it going. */
export const isSlow = (verb: string): boolean => SLOW_KINDS.has(KINDS.get(verb) ?? "");

/** It puts food in, or sees to a pan, and so finishes no cooking. */
export const isFeeding = (verb: string): boolean => /^(?:add|dress|tend|mix)$/.test(KINDS.get(verb) ?? "");

export const isKnifeWork = (verb: string): boolean => KINDS.get(verb) === "prep";

/** What a cook may say in place of the recipe's verb. */
const ALIKE = [
  "chop dice slice cut mince halve quarter cube shred prep prepare",
  "trim top tail prep",
  "grate prep",
  "whisk mix beat stir combine shake",
  "toss dress coat glaze mix combine",
  "fry saute sweat soften brown sizzle sear",
  "warm heat",
  "warm sizzle fry",
  "simmer boil steam bubble parboil blanch",
  "simmer braise stew",
  "roast bake",
  "rinse wash",
  "drain strain",
  "add pour tip put throw chuck drop dump",
  "rest sit stand settle cool",
  "rest prove proof rise",
  "grill broil",
].map(stemsIn);

export const verbsLike = (verb: string): string[] => ALIKE.flatMap((verbs) => (verbs.has(verb) ? [...verbs] : []));

export const MEAL = "(?:dinner|supper|lunch|the meal|this meal|the food|food)";
export const FAMILY = "wife, husband, partner, son, daughter, friend, mum, mom, dad, sister, brother, someone";
