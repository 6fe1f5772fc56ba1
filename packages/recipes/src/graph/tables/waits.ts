import { type Sign, sign } from "../sign.ts";

/** How long something takes where the author gives no time but does say this. The first row that fits wins. */
export interface Usual {
  /** Names of verbs, or their kinds with a colon before them. */
  verbs: ReadonlySet<string>;
  says: Sign;
  seconds: number;
}

function usual(verbs: string, says: string, minutes: number): Usual {
  return { verbs: new Set(verbs.split(" ")), says: sign(says), seconds: minutes * 60 };
}

export const USUAL_TIMES: readonly Usual[] = [
  usual(":rest :cool", "until _ needed|serving|required; until _ ready; while you|preparing|making|the", 2),
  usual(":rest", "night|day before", 480),
  usual("rest stand sit", "until _ _ firm|set|hardened", 30),
  usual("thaw defrost", "running|under|microwave", 5),
  usual("thaw defrost", "fridge|refrigerator", 480),
  usual("thaw defrost", "water|*berries|peas|corn|spinach|fruit", 10),
  usual("soak", "beans|chickpeas|lentils", 480),
  usual("soak", "hot|boiling|warm|saffron|vinegar|noodles|paper|gelatin*|bread", 10),
  usual("freeze", "until _ chocolate _ set; to chill", 15),
  usual(
    ":warm :cook :boil :simmer :tend :mix",
    "reach*|read*|regist* … 23*|24*|25*|30*|31*|11*|12* _ °|deg*|f|c; soft|hard|firm -? ball|crack",
    15,
  ),
  usual(":warm", "oil … # °|deg*|f|c; oil _ to 3*; deep -? fry*", 6),
  usual(":warm", "to|until _ _ # °|deg*|f|c", 7),
  usual(":warm :simmer", "over _ _ simmering|boiling water; double boiler; bain -? marie", 5),
  usual(":warm", "water … boil*; boil* … water; pot|pan|saucepan of _ water", 8),
  usual(":bake", "bubbl*", 20),
  usual(":bake", "melt|melted|melts|warm*|toasted", 5),
  usual(":simmer :cook :warm", "to thicken while; sauce _ thicken*|reduce*", 6),
  usual(":cook :fry :simmer :boil", "fragrant|wilt*|melt*|briefly|aromatic; few _ second*", 1.5),
  usual(":cook :boil :simmer", "until _ potato*|rice|lentils|squash _ soft|tender|cooked|done", 15),
  usual(":cook :fry", "until _ combined|coated", 1.5),
  usual("heat", "until … brown*|cooked|tender", 5),
  usual(":warm", "through; soup|stew|broth|stock", 4),
  usual(":add", "al dente", 10),
  usual(":simmer :cook :boil", "lentils", 20),
  usual("braise", "continue", 10),
];

/** How far something is to cool. */
export const COOLS_FULLY = sign(
  "completely|fully|thoroughly|totally; all the way; room temp*; until _ cold; finish cooling",
);
export const COOLS_A_LITTLE = sign("^ _ _ cool _ slightly|briefly|little|bit !warm");
/** An untimed wait in the cold with one of these is a real wait. Without, the food is only put away. */
export const WAITS_FOR_COLD = sign("until|chill|set|firm|harden|cool");

/** Handwork that goes on until the food has cooked. */
export const UNTIL_COOKED = sign(
  "until … translucent|soft*|tender|brown*|golden|cooked|thick*|boil*|simmer*|evaporat*|reduced|reach*|thermometer; halfway cooked",
);
export const CONSTANT =
  sign(`constant|constantly|continuously|continually|frequently|often|vigorously|ladleful|breaking; all the time|while;
  stir|deep -? fry; a ladle; keep|continue stirring|whisking|saut*; stirring|whisking|tossing ,|until`);
export const WORKING = sign(
  "beating|mixing|whisking|stirring|kneading|whipping|blending !bowl|cream|occasionally|every",
);

/** Work that is done to every piece in turn. */
export const PIECE_BY_PIECE =
  sign(`each !side|other|half|end|layer|bowl|plate|addition|time|serving|log|pan|tin|cake|loaf|sheet|rectangle|corner|edge; balls|patties|mounds|spoonfuls|tablespoonfuls;
  rounded|heaped|heaping tablespoons|teaspoons; cookie scoop; one at a time; toothpicks; decorate|frost|ice the? cookies|biscuits|cupcakes`);
/** The pan or tray does not hold it all. */
export const IN_BATCHES =
  sign(`in|into _ batches; few at a time; one|1 _ tray|sheet|pan at a? time; # or|to|- # _ at a time; one by one;
  fry|cook each !side; fry|cook # to|or|- # !min*|sec*|hour*|more`);
export const GOES_ROUND_AGAIN = sign(
  "repeat|repeating … remaining|rest|until|process|other|all; ^ repeat; ^ continue _ until all; continue the? process; ^ and|then? fry|cook|bake the? remaining|rest _ .? $; ^ and|then? continue|finish _ with? the? remaining|rest",
);
export const DIVIDES_DOUGH = sign("divide|split|cut _ dough … into _ pieces|balls|portions|parts|sections");
