import { stem, stemsIn, wordsIn } from "./stems.ts";

/** Words that tell no step from another, and cast no doubt on what is said. Any word that is nowhere known does. */
const EMPTY = new Set(
  wordsIn(`
    a absolutely all already also am an and are as aside at away be beautiful beautifully been being bit both by call
    can check completely confirm consider count crisp crispy cross definitely did do down enough even evenly finally
    fine finely fluffy for fresh freshly from fully get getting go going golden gone good got great had has have here
    i in into is it its job last let log long look looking looks lot lovely mark me mine move moving my neatly next
    nice nicely note now of off officially ok okay on one onto our out over part perfect perfectly properly really
    record right roughly smooth so stage step successfully task tender that the their them then there these they
    thinly this thoroughly those through tick to together too totally translucent up us very was we well went were
    with yeah yep yes you your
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

/** Work that goes on after the cook has set it going. */
export const SLOW_VERBS =
  stemsIn(`bake barbecue blanch boil braise broil brown caramelise caramelize chill cook cool fry freeze
  griddle grill marinate microwave poach proof prove reduce rest rise roast saute sear simmer soak soften steam steep stew sweat
  thaw toast`);

/** What a cook may say in place of the recipe's verb. */
const ALIKE = [
  "chop dice slice cut mince halve quarter",
  "whisk mix beat stir combine make",
  "toss dress coat glaze mix combine",
  "fry saute sweat soften brown sizzle",
  "simmer boil steam bubble",
  "roast bake",
  "rinse wash",
  "add pour tip",
  "rest sit stand",
  "chop prep prepare",
  "slice prep prepare",
  "rest prove proof rise",
  "grill broil",
  "knead make",
].map(stemsIn);

export const verbsLike = (verb: string): string[] => ALIKE.flatMap((verbs) => (verbs.has(verb) ? [...verbs] : []));

export const MEAL = "(?:dinner|supper|lunch|the meal|this meal|the food|food)";
