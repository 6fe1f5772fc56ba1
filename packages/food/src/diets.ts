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
  "gluten-free, glutenfree, gf": ["gluten"],
  "dairy-free, dairyfree, non-dairy": ["milk"],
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
  "shellfish, shell fish": SHELLFISH,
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

/** Families that no label names, by the foods or kinds of food in them. */
const FAMILY_ROWS: Record<string, string[]> = {
  "citrus, citrus fruit": ["lemon", "lime", "orange", "mandarin", "grapefruit", "marmalade", "candied peel"],
  nightshades: [
    "tomato",
    "potato",
    "eggplant",
    "bell pepper",
    "chili",
    "paprika",
    "cayenne",
    "tomatillo",
    "poblano",
    "habanero",
  ],
  alliums: ["onion", "garlic", "leek", "shallot", "chives"],
  "legumes, pulses": ["pulse", "peas", "lentils", "chickpeas", "green beans", "fava beans", "peanuts", "soy", "lupin"],
  "stone fruit": ["peach", "nectarine", "apricot", "plum", "prune", "cherry"],
  berries: ["berries", "strawberry", "raspberry", "blueberry", "blackberry", "cranberry", "gooseberry"],
  "red meat": ["red meat", "beef", "veal", "lamb", "pork"],
};

function byPhrase<Value>(rows: Record<string, Value>): Map<string, Value> {
  return new Map(
    Object.entries(rows).flatMap(([names, contents]) =>
      names.split(", ").map((name): [string, Value] => [phraseOf(name), contents]),
    ),
  );
}

const DIET_BY_PHRASE = byPhrase(DIET_ROWS);
export const GROUP_BY_PHRASE: ReadonlyMap<string, Content[]> = byPhrase(GROUP_ROWS);
export const FAMILY_BY_PHRASE: ReadonlyMap<string, string[]> = byPhrase(FAMILY_ROWS);

export const DIETS: readonly string[] = Object.keys(DIET_ROWS).map((names) => names.split(", ")[0] ?? names);

const AROUND =
  /\b(?:allergy|allergic|intolerance|intolerant|sensitivity|sensitive|disease|severe|mild|free|no|non|to|all|any|product|diet|strict|strictly|mostly)\b/g;

/** What a household's word is about: "nut" in "severe nut allergy". */
export function subjectOf(word: string): string {
  return phraseOf(word).replace(AROUND, "").replace(/ +/g, " ").trim();
}

/** The things that one entry lists: "nuts, sesame and kiwi". */
export function partsOf(word: string): string[] {
  return word.split(/[,;/&()]|\b(?:and|or)\b/i).filter((part) => phraseOf(part) !== "");
}

/** Whether the word leaves something out, as "no beef" and "soy-free" do. */
export function isExclusion(word: string): boolean {
  return /\b(?:free|no|non|allergy|intolerant|intolerance|co?eliac)\b/.test(phraseOf(word));
}

/** What a named diet rules out, or undefined if the word names none. */
export function ruledOutBy(diet: string): Content[] | undefined {
  return DIET_BY_PHRASE.get(phraseOf(diet)) ?? (isExclusion(diet) ? undefined : DIET_BY_PHRASE.get(subjectOf(diet)));
}
