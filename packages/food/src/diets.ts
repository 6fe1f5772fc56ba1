import type { Content } from "./food.ts";
import { phraseOf } from "./words.ts";

const SHELLFISH: Content[] = ["crustaceans", "molluscs"];
const SEAFOOD: Content[] = ["fish", ...SHELLFISH];

/** What each diet rules out, by its names. Halal and kosher go only as far as an ingredient's name can tell. */
const DIET_ROWS: Record<string, Content[]> = {
  "omnivore, omnivorous, flexitarian, none, any, anything, everything, no restrictions, normal, regular, standard": [],
  "vegetarian, veggie, lacto-ovo vegetarian, ovo-lacto vegetarian, meatless, meat-free": ["meat", ...SEAFOOD],
  "lacto-vegetarian": ["meat", ...SEAFOOD, "eggs"],
  "ovo-vegetarian": ["meat", ...SEAFOOD, "milk"],
  "vegan, plant-based": ["meat", ...SEAFOOD, "milk", "eggs", "honey"],
  "pescatarian, pescetarian, pesco-vegetarian": ["meat"],
  "gluten-free, gf": ["gluten"],
  "dairy-free, non-dairy": ["milk"],
  "egg-free": ["eggs"],
  "nut-free": ["tree nuts", "peanuts"],
  halal: ["pork", "alcohol"],
  kosher: ["pork", ...SHELLFISH],
};

/** Everyday words for what someone cannot or will not eat. "Nuts" is taken to mean peanuts too. */
const GROUP_ROWS: Record<string, Content[]> = {
  "milk, dairy, lactose, casein, whey, cow's milk, cow milk, milk protein": ["milk"],
  eggs: ["eggs"],
  "fish, finfish": ["fish"],
  shellfish: SHELLFISH,
  "seafood, sea food": SEAFOOD,
  "crustaceans, crustacea, crustacean shellfish": ["crustaceans"],
  "molluscs, mollusks": ["molluscs"],
  nuts: ["tree nuts", "peanuts"],
  "tree nuts, treenuts": ["tree nuts"],
  "peanuts, groundnuts": ["peanuts"],
  wheat: ["wheat"],
  "gluten, coeliac, celiac": ["gluten"],
  "soy, soybeans, soy beans": ["soy"],
  "sesame, sesame seeds": ["sesame"],
  celery: ["celery"],
  mustard: ["mustard"],
  "lupin, lupine": ["lupin"],
  "sulphites, sulfites, sulphur dioxide, sulfur dioxide": ["sulphites"],
  meat: ["meat"],
  "pork, pig": ["pork"],
  alcohol: ["alcohol"],
  honey: ["honey"],
};

function byPhrase(rows: Record<string, Content[]>): Map<string, Content[]> {
  return new Map(
    Object.entries(rows).flatMap(([names, contents]) =>
      names.split(", ").map((name): [string, Content[]] => [phraseOf(name), contents]),
    ),
  );
}

const DIET_BY_PHRASE = byPhrase(DIET_ROWS);
export const GROUP_BY_PHRASE: ReadonlyMap<string, Content[]> = byPhrase(GROUP_ROWS);

export const DIETS: readonly string[] = Object.keys(DIET_ROWS).map((names) => names.split(", ")[0] ?? names);

const AROUND =
  /\b(?:allergy|allergic|intolerance|intolerant|sensitivity|sensitive|disease|severe|mild|free|no|non|to|all|any|product|diet|strict)\b/g;

/** What a household's word is about: "nut" in "severe nut allergy". */
export function subjectOf(word: string): string {
  return phraseOf(word).replace(AROUND, "").replace(/ +/g, " ").trim();
}

/** What a diet rules out, or undefined if the word names none. "No pork" and "soy-free" are diets too. */
export function ruledOutBy(diet: string): Content[] | undefined {
  const [phrase, subject] = [phraseOf(diet), subjectOf(diet)];
  const excludes = /\b(?:free|no|non|allergy|intolerant|intolerance|co?eliac)\b/.test(phrase);
  return DIET_BY_PHRASE.get(phrase) ?? (excludes ? GROUP_BY_PHRASE : DIET_BY_PHRASE).get(subject);
}

export function isKnownDiet(word: string): boolean {
  return ruledOutBy(word) !== undefined;
}
