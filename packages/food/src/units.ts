/** Grams in one of each unit of weight. */
export const GRAMS: ReadonlyMap<string, number> = new Map([
  ["milligram", 0.001],
  ["gram", 1],
  ["kilogram", 1000],
  ["ounce", 28.349523125],
  ["pound", 453.59237],
]);

export const CUP_MILLILITERS = 236.5882365;

/** Milliliters in one of each unit of volume. Spoons, cups and pints are the US ones. */
export const MILLILITERS: ReadonlyMap<string, number> = new Map([
  ["milliliter", 1],
  ["centiliter", 10],
  ["deciliter", 100],
  ["liter", 1000],
  ["teaspoon", CUP_MILLILITERS / 48],
  ["dessertspoon", CUP_MILLILITERS / 24],
  ["tablespoon", CUP_MILLILITERS / 16],
  ["fluid ounce", CUP_MILLILITERS / 8],
  ["cup", CUP_MILLILITERS],
  ["pint", CUP_MILLILITERS * 2],
  ["quart", CUP_MILLILITERS * 4],
  ["gallon", CUP_MILLILITERS * 16],
]);

/** Other spellings of each measure, beside its name and plural. */
const SPELLINGS: Record<string, string[]> = {
  milligram: ["mg"],
  gram: ["g", "gr", "gm", "grm", "gramme", "gramm"],
  kilogram: ["kg", "kilo", "kilogramme"],
  ounce: ["oz"],
  pound: ["lb"],
  milliliter: ["ml", "millilitre", "cc"],
  centiliter: ["cl", "centilitre"],
  deciliter: ["dl", "decilitre"],
  liter: ["l", "litre", "ltr", "lt"],
  teaspoon: ["tsp", "tspn", "teasp", "ts", "teaspoonful"],
  dessertspoon: ["dsp", "dstspn", "dessert spoon"],
  tablespoon: ["tbsp", "tbs", "tbl", "tblsp", "tbspn", "tb", "tablespoonful"],
  "fluid ounce": ["fl oz", "floz", "fl ounce", "fluid oz"],
  cup: ["c", "cupful"],
  pint: ["pt"],
  quart: ["qt"],
  gallon: ["gal"],
  package: ["pkg"],
  packet: ["pkt"],
};

/** What food is sold in. A weight just before one of these is its size. */
export const CONTAINERS: ReadonlySet<string> = new Set(
  `bag bar basket block bottle box can carton container envelope jar pack package packet pot pouch punnet sachet tin
  tub tube`.split(/\s+/),
);

/** Parts of a food, and amounts judged by eye. */
const PORTIONS =
  `ball bulb bunch chunk clove cube dash dollop drizzle drop ear glass grind handful head inch centimeter knob
  leaf link loaf mug piece pinch rasher rib scoop sheet shot slab slice splash sprig sprinkle square stalk stem stick
  strip wedge`.split(/\s+/);

/** Amounts judged by eye, and roughly their grams. */
export const BY_EYE: ReadonlyMap<string, number> = new Map(
  Object.entries({
    drop: 0.1,
    pinch: 0.5,
    grind: 0.5,
    dash: 1,
    sprinkle: 1,
    leaf: 1,
    sprig: 2,
    centimeter: 5,
    inch: 12,
    strip: 10,
    wedge: 15,
    floret: 15,
    drizzle: 10,
    splash: 15,
    knob: 20,
    dollop: 25,
    handful: 25,
    scoop: 40,
    shot: 40,
  }),
);

const IRREGULAR_PLURALS = new Map([
  ["leaf", "leaves"],
  ["loaf", "loaves"],
]);

export function pluralUnit(unit: string): string {
  return IRREGULAR_PLURALS.get(unit) ?? (/(?:ch|sh|x|ss)$/.test(unit) ? `${unit}es` : `${unit}s`);
}

const UNITS = new Map<string, string>([
  ...[...GRAMS.keys(), ...MILLILITERS.keys(), ...CONTAINERS, ...PORTIONS].flatMap((unit) =>
    [unit, ...(SPELLINGS[unit] ?? [])].flatMap((word): [string, string][] => [
      [word, unit],
      [pluralUnit(word), unit],
    ]),
  ),
  ["cm", "centimeter"],
  ["centimetre", "centimeter"],
  ["centimetres", "centimeter"],
]);
UNITS.delete("cs");
UNITS.delete("ls");

const COUNTS = new Set("each ea count ct piece pieces pc pcs item items unit units whole x".split(" ").concat(""));

function tidy(word: string): string {
  return word
    .toLowerCase()
    .replace("(s)", "")
    .replace(/[.\s]+/g, " ")
    .trim();
}

/** The unit that a word of a recipe names. Here `piece` is one, as in "1 piece ginger". */
export function unitNamed(word: string): string | undefined {
  // Case means something only in these two old abbreviations.
  if (word === "T" || word === "T.") return "tablespoon";
  if (word === "t" || word === "t.") return "teaspoon";
  return UNITS.get(tidy(word));
}

/** The singular US word for a unit; null for a plain count; undefined for a word that is no unit. */
export function parseUnit(word: string): string | null | undefined {
  return COUNTS.has(tidy(word)) ? null : unitNamed(word.trim());
}

/** True of weights and volumes. */
export function isMeasure(unit: string | null): boolean {
  return unit !== null && (GRAMS.has(unit) || MILLILITERS.has(unit));
}

export function isLength(unit: string | null): boolean {
  return unit === "inch" || unit === "centimeter";
}

export function isCan(unit: string | null): boolean {
  return unit === "can" || unit === "tin";
}
