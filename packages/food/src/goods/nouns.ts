import type { Aisle } from "../food.ts";
import { singular } from "../words.ts";

/** Where a food that is not in the table stands, by the last of these nouns in its name. */
const ROWS: [Aisle, string][] = [
  [
    "produce",
    "leaves greens sprouts shoots root vegetables veggies veg fruit berries citrus gourd blossoms flowers zest slaw salad yam nagaimo melon fronds ferns sprigs mizuna shungiku amaranth purslane nettles salsify burdock quince",
  ],
  [
    "bakery",
    "loaf buns rolls muffins cake scones pastries doughnuts donuts wraps flatbreads toasts crumbs crostini pie bread lavash roti paratha bannock challah hoagies",
  ],
  [
    "meat",
    "meat chops ribs roast joint loin tenderloin shank shoulder breast thighs wings cutlets bones sausages links steaks flank mince liver kidneys hock trotters cheeks giblets chourico linguica soppressata nduja",
  ],
  ["fish", "fillets roe fish seafood caviar eel crawfish langoustines"],
  ["dairy and eggs", "cheese creamer spread curds eggnog substitute queso crema skyr khoya"],
  [
    "pasta, rice and grains",
    "cereal dal dhal grains bran groats wrappers noodles pasta shirataki sooji rava poha sago",
  ],
  [
    "cans and jars",
    "soup puree filling preserve conserve compote pickle brine bouillon base concentrate consomme stock broth caldo rotel seaweed pickles",
  ],
  [
    "oils and sauces",
    "sauce dressing paste marinade glaze dip condiment aminos spray ranch vinaigrette tsuyu ponzu sambal aioli ketjap kecap",
  ],
  ["herbs and spices", "seasoning spice masala rub powder flakes pods furikake sazon adobo podi"],
  [
    "baking",
    "extract essence flavoring flavouring emulsion starch meal mix syrup frosting icing fondant gum coloring colouring gel decorations glitter morsels starter malt sweetener stabilizer leaven levain sprinkles melts",
  ],
  [
    "nuts and snacks",
    "chips candy candies sweets bars wafers seeds toffee caramels gum snacks canes kisses bits jerky",
  ],
  [
    "drinks",
    "juice soda liqueur liquor schnapps cordial nectar drink spirit smoothie kombucha ouzo pastis pernod grappa soju mezcal pisco aperol campari amaro absinthe cachaca seltzer espresso",
  ],
  ["frozen", "sorbet gelato sherbet dough crust dumplings nuggets waffles pizza lollies"],
];

export const AISLE_BY_NOUN: ReadonlyMap<string, Aisle> = new Map(
  ROWS.toReversed().flatMap(([aisle, nouns]) =>
    nouns.split(" ").map((noun): [string, Aisle] => [singular(noun), aisle]),
  ),
);
