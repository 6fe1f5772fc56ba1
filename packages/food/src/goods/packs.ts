import type { Aisle, FoodKind } from "../food.ts";
import { phraseOf } from "../words.ts";
import type { Goods } from "./goods.ts";
import { nounPhrase } from "./head.ts";

/** What a food is sold in, and the grams or milliliters in a small ordinary one. */
export type Pack = [unit: string, size: number];

/** By a food's name, or by the words that a name ends in. */
const NAMED: [Pack, string][] = [
  [["bottle", 1000], "milk, juice, kefir, soda, cola, lemonade, sparkling water, tonic water, ginger ale, ginger beer"],
  [["bottle", 750], "wine, sherry, port, vermouth, Marsala, Madeira, champagne, prosecco, cava, sake"],
  [["bottle", 330], "beer, lager, ale, stout, cider, syrup, ketchup, passata, mirin, Shaoxing wine"],
  [["bottle", 250], "sesame oil, chili oil, truffle oil, walnut oil, lemon juice, lime juice, clam juice"],
  [["bottle", 60], "extract, essence, food coloring, rose water, orange blossom water, bitters, Tabasco"],
  [
    ["carton", 1000],
    "stock, broth, oat milk, soy milk, almond milk, cashew milk, rice milk, plant milk, coconut water",
  ],
  [["carton", 300], "cream, half-and-half, buttermilk, custard"],
  [["tub", 450], "yogurt, ice cream, margarine, shortening, sorbet, protein powder, frosting"],
  [["tub", 250], "sour cream, crème fraîche, cream cheese, ricotta, mascarpone, cottage cheese, quark, labneh"],
  [["tub", 200], "hummus, guacamole, tzatziki, miso, gochujang, cocoa powder, baking powder, baking soda, topping"],
  [["pack", 250], "butter, lard, suet, bacon, ham, tempeh"],
  [["pack", 350], "tofu"],
  [["pack", 500], "salt, pastry"],
  [
    ["pack", 100],
    "stock cube, yeast, gelatin, nori, kombu, wakame, dashi, bonito flakes, dried mushrooms, dried porcini, dried shiitake mushrooms",
  ],
  [["bar", 100], "chocolate"],
  [
    ["can", 400],
    "canned tomatoes, coconut milk, coconut cream, condensed milk, evaporated milk, soup, tomato sauce, enchilada sauce",
  ],
  [["can", 200], "cooking spray, spray"],
  [["jar", 340], "honey, jam, molasses, treacle, peanut butter, almond butter, cashew butter, nut butter, mayonnaise"],
  [
    ["jar", 400],
    "coconut oil, ghee, fat, tallow, dripping, starter, pico de gallo, salsa, marinara sauce, pizza sauce, applesauce",
  ],
  [["jar", 180], "paste, mustard, pesto, chutney, harissa, tapenade, capers, cranberry sauce, horseradish sauce"],
  [["bag", 300], "chocolate chips, marshmallows, shredded coconut, ground almonds"],
  [["bag", 200], "spinach, arugula, salad leaves, watercress, bean sprouts, coleslaw mix"],
  [["bag", 1000], "all-purpose flour, bread flour, self-raising flour, whole wheat flour, sugar"],
  [["pack", 10], "curry leaves, lime leaves"],
  [["piece", 60], "ginger, galangal, fresh turmeric, horseradish"],
];

const BY_NAME = new Map(NAMED.flatMap(([pack, names]) => names.split(", ").map((name) => [phraseOf(name), pack])));

const BY_KIND: Partial<Record<FoodKind, Pack>> = {
  oil: ["bottle", 500],
  vinegar: ["bottle", 350],
  flour: ["bag", 500],
  sweetener: ["bag", 500],
  cheese: ["pack", 200],
};

const BY_AISLE: Partial<Record<Aisle, Pack>> = {
  bakery: ["pack", 250],
  "dairy and eggs": ["pack", 250],
  "pasta, rice and grains": ["pack", 500],
  "cans and jars": ["jar", 300],
  "oils and sauces": ["bottle", 250],
  "herbs and spices": ["jar", 40],
  baking: ["pack", 200],
  "nuts and snacks": ["bag", 200],
  drinks: ["bottle", 700],
  frozen: ["bag", 500],
};

function byEnding(words: string[]): Pack | undefined {
  return words.map((_, at) => BY_NAME.get(words.slice(at).join(" "))).find(Boolean);
}

/** Undefined for what is sold loose. */
export function packOf({ like, aisle, label }: Goods): Pack | undefined {
  if (!like) return byEnding(nounPhrase(label)) ?? BY_AISLE[aisle];
  if (like.aisle !== aisle) return aisle === "cans and jars" && /canned/.test(label) ? ["can", 400] : BY_AISLE[aisle];
  const own = BY_NAME.get(phraseOf(like.name));
  if (own) return own;
  const portion = ["can", "loaf", "head", "bunch"].find(
    (unit) => like.unitGrams.has(unit) && (unit === "can" ? aisle === "cans and jars" : (like.pieceGrams ?? 0) < 20),
  );
  if (portion) return [portion, like.unitGrams.get(portion) ?? 0];
  if (like.kind === "herb" && aisle === "produce") return ["bunch", 30];
  if (aisle === "produce" || like.kind === "egg") return undefined;
  if (aisle === "drinks" && /coffee|tea|matcha/.test(like.name) && !/liqueur/.test(like.name)) return ["pack", 200];
  if (like.seasoning) return /chili$|^chili de/.test(like.name) ? ["pack", 100] : BY_AISLE[aisle];
  return byEnding(nounPhrase(like.name)) ?? BY_KIND[like.kind] ?? BY_AISLE[aisle];
}
