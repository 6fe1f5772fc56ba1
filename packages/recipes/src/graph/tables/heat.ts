import { APPLIANCES } from "../../appliances.ts";
import { type Sign, sign } from "../sign.ts";

/** `burner`, `oven`, `microwave`, the name of an appliance, a `gadget` that no kitchen counts, or `unknown`. */
export type Source = string;

/** Words that only one appliance's instructions have. */
const ALSO: Record<string, string> = {
  "slow cooker": "slow -? cook*",
  "pressure cooker":
    'pressure -? cook*; select|press “|"? saute; high|low|manual pressure; pressure naturally|release; natural* pressure? release; quick -? release; release _ pressure',
  "air fryer": "air -? fry|fryer|frying",
  barbecue: "on|onto|over the grate; outdoor|gas|pellet grill; direct|indirect side; indirect heat",
  grill: "broil|broiling; under the|a _ grill|griller",
};

/** What names each source of heat. The first that fits wins. */
export const SOURCES: readonly [Source, Sign][] = [
  ["microwave", sign("microwave|microwaving !-|safe|proof|bowl|dish; full|half|high|medium power; # w )")],
  ...APPLIANCES.map(({ name, called, inOven }): [Source, Sign] => [
    name,
    sign(
      [
        ...called
          .filter((words) => !inOven || words !== name)
          .map((words) => `${words.replaceAll(" ", " -? ")} !sauce|rub|seasoning|pan|spice|-|glaze|chicken|pork`),
        ALSO[name] ?? name,
      ].join(";"),
    ),
  ]),
  [
    "gadget",
    sign(`waffle|pizzelle|sandwich|panini iron|press|maker|toaster|grill; toaster !oven; torch|blowtorch; dehydrator; sous -? vide;
    bread machine|maker; deep -? fat? fryer; the unit; start / stop`),
  ],
  ["oven", sign("oven !-|safe|proof|mitt*|glove*; middle|top|bottom|lower|upper shelf")],
];
export const A_DUTCH_OVEN = /\bdutch oven\b|\( or [^)]*/g;

export const ON_THE_HOB =
  sign(`over|on a|the? _ heat|flame|stove*|hob|burner|ring; to medium|high|low -? high|low? heat; over medium|high|low -? high|low? ,|.|until|and|to; over medium $;
  over _ _ simmering|boiling water; double boiler; bain -? marie`);
/** What a method's headings call cooking on the hob. */
export const A_HOB_WAY = sign("stove*|hob|skillet|pan");
export const OFF_THE_HEAT = sign("off of? the? heat|element|stove");
export const INTO_BOILING_WATER = sign("in|into _ boiling _ water; to cook _ until|according|for");
export const INTO_A_HOT_PAN = sign("hot _ pan|skillet|pot|wok|oil");
export const A_SLOW_SETTING = sign("on low|high !heat|flame|speed|pressure");
export const UNDER_PRESSURE = sign("pressure|manual|seal|sealed|sealing|lock");
export const RELEASING = sign("^ _ releas*|quick");
export const FRYING_IN_IT = sign("saute*|brown*|sear*|fry|translucent|fragrant");

/** "The grill" is a barbecue unless the recipe says one of these. */
export const GRILL_FROM_ABOVE = sign("under the|a _ grill; grill … tray|shelf; tray|shelf … grill; oven _ grill");
export const GRILL_FROM_BELOW = sign(
  "on|onto|to the|a|your _ grill !pan|tray; barbecue|bbq !sauce; grates|charcoal|outdoor",
);
export const THE_GRILL = sign("the|your|preheated|hot|to|heat|preheat grill !pan");

export const A_COLD_PLACE = sign(
  "fridge|refrigerator|freezer|counter|countertop|worktop; room temp*; cool|dark|warm|dry _ place|spot; ice|iced water|bath",
);
/** A wait with one of these is off the heat, whatever its verb. */
export const STANDS = sign(
  "aside|leave|cool*|rest*|stand*|sit|drain*|drip|set|soak*|marinat*|rise|absorb*|adhere|dissolve|foam*|hydrate|activate|settle|steep*|infuse*|soften*|dry|firm|paper|rack|plate|board|bowl|colander; off the? heat",
);
export const PUTS_IN = sign("in|into|under|through … oven|broiler|grill|microwave|toaster");
export const A_COLD_OVEN = sign("off|cool*|cold|light|ajar|door|rise|prove|proof|overnight");
export const AT_A_SETTING = sign("at 3*|4* !min*|sec*|g|ml");
export const BACK_IN = sign("return|back|again|another|further|more");
export const A_TEMPERATURE = sign("# °|deg*|f|c");

export const WETTING = sign("water|broth|stock|milk|wine|passata|cream|boil*|simmer*; sauce !pan");
export const FLOODING = sign("water|broth|stock|milk");
export const A_SPLASH = sign("splash|tbsp|tablespoon*|teaspoon*|tsp|little");
export const BREADS = sign("bread|bun|buns|roll|rolls|bagel*|muffin*|pita*|tortilla*|baguette* !crumbs");
export const BY_THE_PACKET = sign("package|packet|box|pack instructions|directions");
export const BOILS = sign("al dente; package|packet|boiling");
export const BROWNS = sign("brown*|golden|crisp*|side");
export const GETS_COLD = sign("cool|cold|set");
export const GOES_ON_COOKING = sign("until|heat");
/** Only heat does this to what is stirred. */
export const COOKS_IT = sign(
  "until … translucent|browned|boils|boiling|simmering|wilted|wilts|evaporated|fragrant|thickens|thickened|bubbly; until _ no longer pink",
);
