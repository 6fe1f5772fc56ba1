const IRREGULAR = new Map(
  Object.entries({
    made: "make",
    beaten: "beat",
    ground: "grind",
    brought: "bring",
    torn: "tear",
    tore: "tear",
    risen: "rise",
    laid: "lay",
    shaken: "shake",
    shook: "shake",
    frozen: "freeze",
    leaves: "leaf",
    yoghurt: "yogurt",
    chilli: "chili",
    flower: "flour",
    cuke: "cucumber",
    cukes: "cucumber",
    spuds: "potato",
    tatties: "potato",
    marinade: "marinate",
    taters: "potato",
    vinaigrette: "dressing",
    veg: "vegetable",
    veggies: "vegetable",
  }),
);

/** A salad that is "dressed" says nothing of whisking the dressing. */
const FOODS_IN_ING = /^(?:dressing|stuffing|filling|topping|icing|frosting|coating|seasoning)s?$/;

/** "Fry", "fries", "fried" and "frying" have one stem. It need not be a word. */
export function stem(word: string): string {
  const plain = (IRREGULAR.get(word) ?? word).normalize("NFKD").replace(/\p{M}/gu, "");
  if (FOODS_IN_ING.test(plain)) return plain.replace(/s$/, "");
  return plain
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=[aeiouy].*)(?<=...)(?:ing|ed)$/, "")
    .replace(/(?<=..)e$/, "")
    .replace(/y$/, "i")
    .replace(/(.)\1$/, "$1");
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export const stemsIn = (text: string): Set<string> => new Set(wordsIn(text).map(stem));

export const isPast = (word: string): boolean =>
  /...ed$/.test(word) || /^(?:made|beaten|ground|brought|torn|tore|risen|laid|shaken|shook|cut|spread|put)$/.test(word);
