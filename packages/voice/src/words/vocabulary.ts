import { stem, stemsIn, wordsIn } from "./stems.ts";

/** Words that tell no step from another, and cast no doubt on what is said. Any word that is nowhere known does. */
const EMPTY = new Set(
  wordsIn(`a all already also am an and are as at be been being both by can did do for from get getting go going gone got had
  has have here i in into is it its job let look looking looks me mine my now of off on onto our out over part step stage task
  that the their them there these they this those through to too up us was we well went were with yes yep yeah you your one bit
  lot nice nicely lovely beautiful beautifully perfect perfectly good great fine completely fully totally properly definitely
  finally officially really very absolutely thoroughly thinly finely roughly golden tender fluffy smooth so then ok okay right
  translucent crisp crispy even evenly neatly fresh freshly successfully long enough last down aside together away mark tick check cross confirm count call consider log record note move moving next`),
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
