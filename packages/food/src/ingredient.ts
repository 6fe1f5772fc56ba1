/** A unit is a singular US-spelled word (`gram`, `fluid ounce`, `clove`); null counts pieces. */
export interface Amount {
  quantity: number;
  unit: string | null;
}

/** One line of a recipe's ingredient list. */
export interface Ingredient {
  /** The author's words. */
  text: string;
  quantity: number | null;
  /** The upper end of a range. */
  quantityMax: number | null;
  unit: string | null;
  name: string;
  /** The size of each can, jar or piece: 13.5 ounces in "2 (13.5 oz) cans". */
  size?: Amount;
  /** Preparation and remarks: "finely diced", "to taste". */
  note?: string;
  optional?: boolean;
  /** The heading that it stands under: "For the sauce". */
  group?: string;
  /** The amount is the same however many are served. */
  fixed?: boolean;
}

/** How amounts are shown. `original` keeps the author's units. */
export type UnitSystem = "original" | "metric" | "us";
