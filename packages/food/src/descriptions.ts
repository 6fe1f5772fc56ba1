import { wordSet } from "./words.ts";

/** What is done to a food before it is used. */
export const PREPARATIONS = wordSet(`
  beaten blanched boiled boned broken bruised chilled chopped cleaned coarsely cooked cooled cored cracked crumbled
  crushed cubed cut deboned defrosted deseeded deveined diagonally diced dissolved divided drained filleted finely firmly
  flaked freshly grated halved hulled juiced julienned lightly loosely mashed melted minced packed peeled picked pitted
  pounded pressed pureed quartered rinsed roughly scrubbed seeded separated shaved shelled shredded shucked sieved sifted
  skinned sliced slivered smashed snipped soaked softened squeezed steamed stemmed stoned strained thawed thickly thinly
  tightly toasted torn trimmed warmed washed well whisked zested`);

export const SIZES = wordSet("big jumbo large lg md med medium sm small tiny thick thin");

/** Forms that are bought apart from the fresh food: dried basil is not basil, though dried spaghetti is spaghetti. */
export const KEPT_FORMS = wordSet("canned dried ground");

const QUALITIES = wordSet(`
  aged baby best boiling bone boneless coarse cold cool crisp crunchy chunky sweetened dark dry extra fat fine firm flat fresh frozen full
  golden good green heaped heaping high homemade hot iced jarred lean leftover level light low lukewarm mature mild mini
  natural organic plain pure quality range raw red reduced regular ripe roasted room runny salted seedless size sized skin
  skinless smoked smooth sodium soft stale store bought strong sweet temperature tender uncooked unpeeled unsalted
  unsmoked unsweetened unwaxed very virgin warm white whole wild yellow young black brown purple free
  assorted deli heirloom imported juicy miniature mixed nonfat packaged prepared readymade reserved rich solid
  unbleached unseasoned`);

/** Praise, provenance and warmth, which say nothing of what a food is. */
const IDLE = wordSet(`
  best cold cool fresh good homemade lukewarm organic pure quality ripe room temperature size sized store bought very warm
  additional extra approx approximately generous scant heaped heaping level real authentic premium favorite favourite
  preferred your british essential local grass fed pasture pastured raised caught sustainable sustainably sourced
  overripe tepid thumb couple several nice lovely decent standard basic traditional classic tasting bleached cut
  bubbly unbaked rendered hearty usa uk us fridge farm seasonal`);

/** Parts and packs, which leave the food what it is. */
const PARTS = wordSet(`
  bag block bottle box bunch can chunk cube fillet floret half handful head jar knob leaf pack package packet piece pinch
  ring sheet slice spear sprig stalk stem strip tin wedge segment shaving crumble tub carton container pouch dash splash`);

/** The words of remarks: "plus more for dusting", "at room temperature", "cut into 2 cm pieces". */
const REMARKS = wordSet(`
  a about an any as at bite brushing cm cooking crosswise cup desired dice drizzling dusting few for frying g garnish
  greasing if in inch into kg lb lengthwise little ml more needed of on optional ounce oz pound preferably removed serve
  serving some such tablespoon taste tbsp teaspoon the to topping tsp`);

/** Words that part one food from the next. */
export const JOINS = wordSet(", and or plus with");

/** True of a word that neither names a food nor hides one. */
export function isDescription(word: string): boolean {
  return (
    [PREPARATIONS, SIZES, KEPT_FORMS, QUALITIES, IDLE, PARTS, REMARKS].some((words) => words.has(word)) ||
    /^\d+(?:g|kg|ml|oz|lb|cm)?$/.test(word)
  );
}

/** True of a word that changes nothing in what is bought, whatever the food. */
export function isIdle(word: string): boolean {
  return IDLE.has(word) || SIZES.has(word) || (PREPARATIONS.has(word) && word !== "cooked");
}
