import { type Aisle, ALLERGENS, type Content, type Food, type FoodKind } from "../food.ts";
import { CUP_MILLILITERS } from "../units.ts";

type Portion =
  | "bag"
  | "ball"
  | "block"
  | "bottle"
  | "bulb"
  | "bunch"
  | "can"
  | "clove"
  | "cube"
  | "ear"
  | "head"
  | "inch"
  | "leaf"
  | "loaf"
  | "packet"
  | "sheet"
  | "slice"
  | "sprig"
  | "stalk"
  | "stick";

/** What the table says of one food. Each number is the grams in one `cup`, one piece (`each`), or one portion. */
export interface Row extends Partial<Record<Portion | "cup" | "each", number>> {
  /** For a bought mixture, what common brands hold: too much is safer than too little. */
  has?: Content[];
  /** The more general food whose place it can take. */
  is?: string;
  from?: string[];
  staple?: true;
}

/** Rows by their names, which commas part. The first name is the table's own. */
export type Rows = Record<string, Row>;

const IMPLIED: Partial<Record<Content | FoodKind, Content>> = {
  wheat: "gluten",
  pork: "meat",
  poultry: "meat",
  "red meat": "meat",
  "ground meat": "meat",
  "cured meat": "meat",
  fish: "fish",
  egg: "eggs",
  dairy: "milk",
  cheese: "milk",
};

/** Foods of one kind in one aisle. The rest holds for each unless its row says otherwise; contents add up. */
interface Shelf extends Row {
  aisle: Aisle;
  kind: FoodKind;
}

function foodOf(names: string, row: Row, shared: Shelf): Food {
  const [name = names, ...aliases] = names.split(", ");
  const { aisle, kind, has: _, is, from = [], staple = false, cup, each, ...portions } = { ...shared, ...row };
  const stated = [...(shared.has ?? []), ...(row.has ?? [])];
  const contains = [...new Set([...stated, ...[kind, ...stated].flatMap((what) => IMPLIED[what] ?? [])])];
  return {
    name,
    aliases,
    aisle,
    kind,
    general: is,
    madeFrom: from,
    gramsPerMilliliter: cup && cup / CUP_MILLILITERS,
    pieceGrams: each,
    unitGrams: new Map(Object.entries(portions)),
    allergens: ALLERGENS.filter((allergen) => contains.includes(allergen)),
    contains,
    staple,
    seasoning: aisle === "herbs and spices",
  };
}

export function shelf(shared: Shelf): { holding: (rows: Rows) => Food[] } {
  return { holding: (rows) => Object.entries(rows).map(([names, row]) => foodOf(names, row, shared)) };
}
