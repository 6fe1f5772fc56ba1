import type { FoodKind as ShopKind } from "@potwatch/food";
import { listOf } from "../words.ts";

export type FoodKind =
  | "staple" // Goes into everything, so naming it points at no earlier step.
  | "spice"
  | "herb"
  | "dry"
  | "dairy"
  | "liquid"
  | "meat"
  | "fish"
  | "vegetable"
  | "fruit"
  | "starch"
  | "other"
  | "thing" // A noun that no table has. It may be a part of a food, so it is followed but begins nothing.
  | "made"; // Comes out of earlier steps, unless the ingredient list has it.

const ROWS: Partial<Record<FoodKind, string>> = {
  staple: "salt pepper oil water spray ghee lard fat ice",
  spice: `cumin paprika cinnamon nutmeg turmeric cayenne cardamom allspice masala saffron peppercorn anise powder flake
    seasoning spice vanilla extract mustard seed sumac caraway fenugreek mace bay coloring colouring`,
  herb: `basil parsley cilantro coriander thyme rosemary oregano dill mint sage chive tarragon marjoram herb garlic
    ginger lemongrass chili scallion zest`,
  dry: "flour sugar soda cocoa cornstarch cornflour starch cornmeal yeast oat semolina breadcrumb panko crumb gelatin meal",
  dairy: `butter margarine shortening milk cream buttermilk yogurt egg yolk cheese parmesan cheddar mozzarella feta
    ricotta mascarpone gruyere pecorino creme`,
  liquid: `stock broth wine vinegar juice honey syrup molasses beer rum brandy sherry vodka whiskey bourbon gin coffee
    tea ketchup mayonnaise mayo tahini miso mirin soy soya worcestershire sriracha passata paste jam liquid`,
  meat: `chicken beef pork lamb turkey duck veal mutton venison goose bacon ham sausage chorizo pancetta prosciutto
    steak brisket rib meat mince pepperoni salami liver tenderloin sirloin guanciale bird joint`,
  fish: "fish salmon cod tuna trout haddock halibut tilapia bass shrimp prawn scallop mussel clam crab lobster squid anchovy sardine seafood shellfish",
  vegetable: `onion shallot leek carrot celery potato tomato cucumber zucchini courgette eggplant aubergine broccoli
    cauliflower cabbage spinach kale chard lettuce arugula rocket mushroom pea corn squash pumpkin beet beetroot turnip
    parsnip radish asparagus artichoke fennel okra sprout avocado jalapeno capsicum olive bean yam choy vegetable veggie
    veg greens caper plantain swede celeriac`,
  fruit: `apple pear banana lemon lime orange peach plum apricot cherry berry strawberry blueberry raspberry blackberry
    cranberry mango pineapple grape melon watermelon fig date raisin rhubarb kiwi pomegranate coconut fruit`,
  starch: `pasta spaghetti macaroni penne linguine fettuccine tagliatelle rigatoni fusilli orzo gnocchi ravioli noodle
    tortellini bucatini pappardelle farfalle rotini ziti
    rice quinoa couscous bulgur barley farro polenta lentil dal chickpea`,
  other: `chocolate nut almond walnut pecan peanut cashew hazelnut pistachio sesame tofu tempeh paneer marshmallow
    cracker candy cereal tortilla pita baguette chip pickle`,
  made: `mixture mix dough batter sauce filling dressing vinaigrette marinade glaze frosting icing topping stuffing crust pastry
    base gravy roux slurry custard ganache meringue caramel streusel crumble puree pesto salsa salad slaw soup stew
    curry cake cupcake muffin cookie biscuit brownie bar loaf bread bun roll pie tart pizza pancake waffle crepe patty
    burger meatball ball dumpling fritter sandwich casserole omelet omelette pudding cheesecake skewer wash brine rub
    buttercream dip mash shell coulis compote crouton`,
};

export const FOODS: ReadonlyMap<string, FoodKind> = new Map(
  Object.entries(ROWS).flatMap(([kind, words]) => listOf(words).map((word) => [word, kind as FoodKind] as const)),
);

/** How the kinds of the shop's table behave in a method. Any that is not here is `other`. */
export const SHOP_KINDS: Partial<Record<ShopKind, FoodKind>> = {
  poultry: "meat",
  "red meat": "meat",
  "ground meat": "meat",
  "cured meat": "meat",
  fish: "fish",
  shellfish: "fish",
  dairy: "dairy",
  cheese: "dairy",
  rice: "starch",
  pasta: "starch",
  vegetable: "vegetable",
  fruit: "fruit",
  herb: "herb",
  spice: "spice",
  oil: "staple",
  vinegar: "liquid",
  sauce: "liquid",
  stock: "liquid",
  drink: "liquid",
  flour: "dry",
  baking: "dry",
};

/** Where a food is found when it is first named under another word: the yolks are wherever the eggs are. */
export const COMES_FROM: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    yolk: "egg",
    "egg yolk": "egg",
    juice: "lemon lime orange",
    zest: "lemon lime orange",
    crumb: "biscuit cookie cracker bread",
    breadcrumb: "bread",
    coffee: "espresso",
    mash: "potato",
  }).map(([word, sources]) => [word, listOf(sources)]),
);

/** After another food these name something new: chicken stock is no chicken. */
export const COMPOUND_HEADS: ReadonlySet<string> = new Set(
  listOf(`powder flake seed stock broth paste juice zest oil sauce vinegar cheese sugar flour milk extract syrup butter
    cream water mixture mix puree seasoning soda chip crumb fat liquid jam wash dough batter filling dressing marinade
    glaze frosting topping crust base pepper starch`),
);

/** Pieces of a food, by which a method may call it: "the thighs". */
export const CUTS: ReadonlySet<string> = new Set(
  listOf(`piece slice clove leaf sprig stalk stick breast thigh leg wing fillet filet chop cube chunk strip wedge floret
    head ring skin bone stem white`),
);

/** Pieces and measures of a food, which do not name it. */
export const PIECES: ReadonlySet<string> = new Set([
  ...CUTS,
  ...listOf(`half bunch top end side edge rest remainder whole large small medium fresh cup can taste serving garnish
    needed optional green red black and or of the for to in with plus more it them`),
]);

/** Made things that are bought ready if the ingredient list has them. */
export const OFTEN_BOUGHT: ReadonlySet<string> = new Set(listOf("bread pastry bun biscuit cookie pesto salsa"));

/** Words that stand where a food might, and are none. */
export const NOT_FOODS: ReadonlySet<string> = new Set(
  listOf(`back aside away down over together everything ingredient content item thing stuff again well thin fine
    foil paper parchment towel cloth oven lid cover weight layer rest other more some once twice about inside upside`),
);

/** Words for several foods at once. */
export const GROUPS: ReadonlyMap<string, readonly FoodKind[]> = new Map<string, FoodKind[]>([
  ["vegetable", ["vegetable"]],
  ["veggie", ["vegetable"]],
  ["veg", ["vegetable"]],
  ["meat", ["meat"]],
  ["bird", ["meat"]],
  ["joint", ["meat"]],
  ["fish", ["fish"]],
  ["seafood", ["fish"]],
  ["fruit", ["fruit"]],
  ["berry", ["fruit"]],
  ["herb", ["herb"]],
  ["spice", ["spice"]],
  ["seasoning", ["spice"]],
  ["shellfish", ["fish"]],
  ["root", ["vegetable"]],
  ["pasta", ["starch"]],
  ["noodle", ["starch"]],
  ["liquid", ["liquid", "dairy"]],
  ["wet", ["liquid", "dairy"]],
  ["dry", ["dry"]],
]);

/** How long a food boils where the author only says to cook it. */
export const BOILING_SECONDS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    "pasta spaghetti macaroni penne linguine fettuccine tagliatelle rigatoni fusilli orzo": 600,
    "bucatini pappardelle farfalle rotini ziti": 600,
    "noodle gnocchi ravioli tortellini couscous": 300,
    "rice quinoa bulgur potato": 1080,
    "lentil dal barley farro polenta": 1500,
  }).flatMap(([words, seconds]) => listOf(words).map((word) => [word, seconds] as const)),
);

/** What a method calls any food of a kind in the shop's table. */
export const CLASS_WORDS: Partial<Record<ShopKind, readonly string[]>> = {
  cheese: ["cheese"],
  nut: ["nut"],
  seed: ["seed"],
  pulse: ["bean"],
  bread: ["bread"],
  sauce: ["sauce"],
  oil: ["oil", "wet"],
  egg: ["wet"],
  spice: ["dry"],
  sweetener: ["sweetener"],
};

/** What is boiled in a pot of water, and spoils if it stands. */
export const PASTA: ReadonlySet<string> = new Set(
  listOf(`pasta noodle spaghetti macaroni penne linguine fettuccine tagliatelle rigatoni fusilli orzo gnocchi ravioli
    tortellini bucatini pappardelle farfalle rotini ziti`),
);

/** What a method may call a food that the list calls by one of these names. */
export const ALSO_CALLED: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "spinach kale chard arugula rocket lettuce escarole cabbage watercress": "green leaf",
    "lemon lime orange grapefruit": "citrus",
    "onion garlic ginger shallot lemongrass anise": "aromatic",
    "raisin sultana currant": "fruit",
    "conserve preserve jelly marmalade": "jam",
    vinaigrette: "dressing",
    potato: "spud tattie aloo",
    sausage: "banger",
    "steak ribeye sirloin chuck brisket": "beef",
    "chop tenderloin": "pork",
  }).flatMap(([names, words]) => listOf(names).map((name) => [name, listOf(words)] as const)),
);

/** After a food these name a tool: a butter knife. */
export const TOOLS: ReadonlySet<string> = new Set(
  listOf("paper towel cooker cutter scraper knife brush maker machine liner case scoop masher press"),
);
