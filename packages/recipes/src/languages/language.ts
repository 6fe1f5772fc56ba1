import type { AmountWords } from "@potwatch/food";
import type { Heat } from "../recipe.ts";

/**
 * Phrases with commas between them. In a phrase, `a/b` is either word, `stem~` takes the language's `endings`, `~stem`
 * takes its `particles`, `*` stands for the rest of a compound, and `…` for the words between a verb and its particle.
 * The longest phrase wins. Letter case, accents and hyphens play no part.
 */
export type Phrases = string;

export interface Wait {
  /** Where the author gives no time. */
  usualMinutes: number;
  /** Absent: it is cold. */
  heat?: Heat;
  /** Where it is done if the sentence names no place. Absent: wherever the food is. */
  place?: "hob" | "oven";
}

/** The verbs that take time, by what they do. */
export const WAITS = {
  /** Heating oil, melting butter. */
  warm: { usualMinutes: 2, heat: "simmer", place: "hob" },
  boilUp: { usualMinutes: 5, heat: "boil", place: "hob" },
  boil: { usualMinutes: 10, heat: "boil", place: "hob" },
  simmer: { usualMinutes: 10, heat: "simmer", place: "hob" },
  stew: { usualMinutes: 30, heat: "simmer" },
  fry: { usualMinutes: 4, heat: "fry", place: "hob" },
  /** In a pan or in the oven. */
  roast: { usualMinutes: 5, heat: "fry" },
  cook: { usualMinutes: 10, heat: "simmer" },
  bake: { usualMinutes: 25, heat: "bake", place: "oven" },
  gratinate: { usualMinutes: 10, heat: "bake", place: "oven" },
  grill: { usualMinutes: 8, heat: "grill" },
  /** Cold, unless the pan is on. */
  steep: { usualMinutes: 10 },
  rest: { usualMinutes: 5 },
  soak: { usualMinutes: 30 },
  rise: { usualMinutes: 60 },
  cool: { usualMinutes: 15 },
  chill: { usualMinutes: 30 },
  freeze: { usualMinutes: 120 },
} as const satisfies Record<string, Wait>;
export type WaitName = keyof typeof WAITS;

/** The verbs of handwork, and the seconds that each takes. */
export const HANDWORK = { cut: 75, knead: 180, mix: 40, add: 20, drain: 40, takeOff: 15, serve: 45 } as const;
export type Handwork = keyof typeof HANDWORK;

/** Where food is heated. Appliances are named as in APPLIANCES. */
export const PLACES = [
  "slow cooker",
  "pressure cooker",
  "air fryer",
  "rice cooker",
  "barbecue",
  "microwave",
  "ovenGrill",
  "oven",
  "hob",
] as const;
export type Place = (typeof PLACES)[number];

type Thing =
  | "pan"
  /** What is done in it is off the heat. */
  | "bowl"
  /** A tray or a tin: the oven comes next. */
  | "ovenware"
  /** A Thermomix or the like, which heats in its own bowl. */
  | "machine"
  /** "All the ingredients". */
  | "everything"
  | "fan"
  | "conventional"
  /** Before the temperature of the food itself. */
  | "core";

type Grammar =
  | "preheat"
  /** "Leave it", which says nothing of heat. */
  | "leave"
  /** A clause can begin here. */
  | "and"
  | "or"
  /** The verbs that follow describe, and ask for nothing. */
  | "until"
  | "when"
  /** The next verb is not to be done: "without boiling", "for frying". */
  | "not"
  | "meanwhile"
  | "briefly"
  | "perSide"
  | "stirring"
  /** It looks like another phrase, and is none. */
  | "nothing";

type Aside =
  /** Opens a paragraph or a sentence that is a note. */
  | "tip"
  /** Makes a note of its sentence, wherever it stands. */
  | "storage"
  | "farewell"
  | "heading";

export type Sense = WaitName | Handwork | Place | Thing | Grammar | Aside;

export interface Language {
  /** In English. Absent for a language that has no table. */
  name?: string;
  /** Its most frequent words, with spaces between them, as in the other lists. */
  common: string;
  /** Of the forms that give an instruction. A participle only describes, so its endings are left out. */
  endings?: string;
  particles?: string;
  /** An infinitive ends its clause. */
  verbLast?: true;
  /** Nouns are written as one word, with the main one last. */
  compounds?: true;
  /** A full stop after these ends no sentence. */
  abbreviations?: Phrases;
  senses: Partial<Record<Sense, Phrases>>;
  /** What it shares with ingredient lines: small numbers, and the words of ranges and estimates. */
  amounts?: AmountWords;
  /** The other words of times and temperatures, under the English that they are read as. */
  figures: Record<string, Phrases>;
  /** Words of an ingredient's line that name no food. */
  describing?: string;
  /** Words of a title that say that the dish is eaten cold. */
  coldDishes?: Phrases;
}
