/** In the order of a walk through a shop. */
export const AISLES = [
  "produce",
  "bakery",
  "meat",
  "fish",
  "dairy and eggs",
  "pasta, rice and grains",
  "cans and jars",
  "oils and sauces",
  "herbs and spices",
  "baking",
  "nuts and snacks",
  "drinks",
  "frozen",
  "household",
  "toiletries",
  "baby",
  "pets",
  "other",
] as const;
export type Aisle = (typeof AISLES)[number];

/** Those that US or EU labels must name. Whatever holds wheat also holds gluten. */
export const ALLERGENS = [
  "milk",
  "eggs",
  "fish",
  "crustaceans",
  "molluscs",
  "tree nuts",
  "peanuts",
  "wheat",
  "gluten",
  "soy",
  "sesame",
  "celery",
  "mustard",
  "lupin",
  "sulphites",
] as const;
export type Allergen = (typeof ALLERGENS)[number];

/** What a diet or an allergy may rule out. `meat` is any flesh of a land animal, and what is made from it. */
export type Content = Allergen | "meat" | "pork" | "alcohol" | "honey";

/** `poultry`, `red meat` and `ground meat` are raw; `cured meat` is cured or already cooked. */
export type FoodKind =
  | "poultry"
  | "red meat"
  | "ground meat"
  | "cured meat"
  | "fish"
  | "shellfish"
  | "egg"
  | "dairy"
  | "cheese"
  | "rice"
  | "grain"
  | "pasta"
  | "bread"
  | "pulse"
  | "vegetable"
  | "fruit"
  | "herb"
  | "spice"
  | "nut"
  | "seed"
  | "oil"
  | "vinegar"
  | "sauce"
  | "stock"
  | "flour"
  | "sweetener"
  | "baking"
  | "drink"
  | "prepared";

export interface Food {
  name: string;
  /** Its other names, US and UK. Plurals are found by rule. */
  aliases: readonly string[];
  aisle: Aisle;
  kind: FoodKind;
  /** The more general food whose place it can take: "oil" for olive oil. */
  general?: string;
  /** Foods that go into it and that its name does not give away. */
  madeFrom: readonly string[];
  /** The food that it is got from at home, and the grams that one gives: a lemon, for its juice. */
  partOf?: { whole: string; grams: number };
  /** The food that is bought for it, measure for measure: salt, for kosher salt. */
  boughtAs?: string;
  /** A recipe that asks for "oil" takes whichever sort is bought anyway. */
  vague: boolean;
  gramsPerMilliliter?: number;
  /** The weight of an ordinary one. */
  pieceGrams?: number;
  /** The weight of a clove, can, bunch, slice or the like. */
  unitGrams: ReadonlyMap<string, number>;
  allergens: readonly Allergen[];
  /** Its allergens, and whatever else matters to a diet. */
  contains: readonly Content[];
  /** Nearly every kitchen has it: water, salt, pepper, plain oil. */
  staple: boolean;
  /** Used by the pinch or spoon, and keeps: salt, dried herbs, spices. */
  seasoning: boolean;
}
