import { listOf } from "../words.ts";

/** Work that takes the cook's hands for as long as it lasts. */
export type Handwork =
  | "prep" // Works on its object alone: chop the onion.
  | "mix"
  | "add" // Puts its object into something else, named or not.
  | "dress" // Puts something else on its object: season the lamb.
  | "shape"
  | "line" // Gets a tin ready.
  | "tend" // A touch to whatever is in hand: cover it, turn it, lower the heat.
  | "lift" // Takes food off the heat or out of its pan.
  | "make" // Announces a part of the dish: make the sauce.
  | "serve";

/** Something that happens to the food, with or without the cook. */
export type Process = "warm" | "cook" | "fry" | "boil" | "simmer" | "bake" | "grill" | "microwave" | "rest" | "cool";

export interface Verb {
  name: string;
  /** `oven` sets its dial, which is no step. */
  kind: Handwork | Process | "oven";
  /** How long it takes where the author does not say. */
  seconds: number;
}

const ROWS: [kind: Verb["kind"], seconds: number, names: string][] = [
  ["prep", 90, "chop dice mince slice cut cube grate shred peel julienne core pit devein debone shuck spiralize"],
  ["prep", 75, "trim halve quarter crush smash pound grind hull deseed shave butterfly tenderize carve clean scrub"],
  ["prep", 45, "wash rinse pat dry zest juice squeeze measure weigh tear snip unwrap separate score prick pierce pick"],
  ["prep", 45, "break rip crack crumble poke slit slash open gather skin fillet"],
  ["mix", 30, "mix combine stir toss whisk sift sieve dissolve shake incorporate muddle dilute mingle"],
  [
    "mix",
    60,
    "blend puree process pulse whirl blitz whizz whiz fold mash work massage emulsify scramble liquidise mush squash",
  ],
  ["mix", 120, "beat cream whip"],
  ["mix", 360, "knead"],
  [
    "add",
    20,
    "add put place slap plop shock pour tip throw drop dump empty return transfer move set slide insert lower pop stick chuck",
  ],
  [
    "add",
    20,
    "sprinkle dribble drizzle scatter splash deglaze nestle submerge immerse plunge introduce scrape load dollop followed",
  ],
  ["add", 45, "spread spoon ladle arrange lay layer distribute pack pile stack position"],
  ["dress", 30, "season salt top dust dot dress sweeten spritz moisten"],
  ["dress", 60, "brush rub coat glaze slather paint smear drench apply"],
  ["dress", 150, "fill stuff dip dunk dredge bread frost ice decorate"],
  [
    "shape",
    45,
    "press flatten smooth wrap tuck pinch punch level swirl twist tie unroll unfold pull invert push pleat",
  ],
  ["shape", 90, "divide portion stretch crimp truss unmold unmould split sandwich"],
  ["shape", 180, "roll shape form scoop pipe thread skewer assemble mold mould braid repeat"],
  ["line", 60, "grease line butter oil spray flour"],
  [
    "tend",
    15,
    "cover uncover seal flip turn taste adjust check test skim baste discard close lock secure rotate fluff",
  ],
  [
    "tend",
    15,
    "reduce increase raise decrease switch select take get grab use keep continue resume start begin finish",
  ],
  [
    "tend",
    15,
    "wipe tent tap loosen thin release vent watch bring let allow leave give try run hold save light store fire",
  ],
  ["lift", 20, "remove reserve lift"],
  ["lift", 45, "drain strain"],
  ["make", 120, "make prepare create"],
  ["prep", 90, "prep"],
  ["serve", 60, "serve garnish plate"],
  ["serve", 10, "enjoy eat"],
  ["warm", 90, "heat warm melt preheat"],
  ["warm", 300, "reheat scald"],
  ["cook", 300, "cook"],
  ["cook", 180, "toast wilt thicken torch"],
  ["fry", 300, "fry saute sautee sear brown sweat soften render char crisp sizzle griddle"],
  ["fry", 900, "caramelize caramelise"],
  ["boil", 600, "boil parboil"],
  ["boil", 180, "blanch"],
  ["simmer", 600, "simmer steam poach bubble"],
  ["simmer", 1800, "stew"],
  ["simmer", 3600, "braise confit"],
  ["bake", 1500, "bake roast"],
  ["grill", 240, "broil"],
  ["grill", 600, "grill barbecue bbq chargrill"],
  ["grill", 7200, "smoke"],
  ["microwave", 90, "microwave nuke zap"],
  ["rest", 300, "rest stand sit wait steep infuse brew bloom"],
  ["rest", 1800, "marinate marinade soak brine macerate"],
  ["rest", 3600, "rise prove proof"],
  ["rest", 1800, "thaw defrost"],
  ["rest", 28800, "ferment"],
  ["cool", 600, "cool"],
  ["cool", 1200, "harden churn"],
  ["cool", 1800, "chill refrigerate retard"],
  ["cool", 3600, "freeze"],
];

export const VERBS: ReadonlyMap<string, Verb> = new Map(
  ROWS.flatMap(([kind, seconds, names]) => listOf(names).map((name) => [name, { name, kind, seconds }] as const)),
);

/** `stirring` and `baking`, by every spelling that the rules of English could give. */
export const GERUNDS: ReadonlyMap<string, Verb> = new Map(
  [...VERBS.values()].flatMap((verb) =>
    [verb.name, verb.name.replace(/e$/, ""), verb.name + verb.name.slice(-1)].map(
      (stem) => [`${stem}ing`, verb] as const,
    ),
  ),
);

/** Verbs that are more often foods. They need an article after them: "butter the dish". */
export const FOOD_VERBS: ReadonlySet<string> = new Set(
  listOf("butter oil flour salt cream juice zest ice bread marinade brine sandwich stew squash"),
);

/** Verbs that are also nouns or adjectives. Inside a sentence, the next word must suit a verb. */
export const NOUN_VERBS: ReadonlySet<string> = new Set(
  listOf(`brown top roll toast slice dice cube warm dry smooth crisp clean plate spoon ladle layer level pinch splash
    dollop scoop spray glaze puree mince peel core pit quarter portion skewer pack pile dot tip drop open close thin
    separate lower shape form line crumble griddle barbecue bubble char process pound split mold mould pop tap prep
    skin fillet stick chuck light brew bbq smoke confit torch store fire`),
);

/** Gerunds, and the participles of what happens to food: `simmered`, `fried`. */
export const INFLECTED: ReadonlyMap<string, Verb> = new Map([
  ...GERUNDS,
  ...[...VERBS.values()].map((verb) => [`${verb.name.replace(/e$/, "").replace(/(?<=r)y$/, "i")}ed`, verb] as const),
  ["left", { name: "rest", kind: "rest", seconds: 300 }],
]);
