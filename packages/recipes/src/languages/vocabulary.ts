import { wordsOf } from "../graph/words.ts";
import type { Language, Sense } from "./language.ts";
import { type Finder, finderOf } from "./phrases.ts";

/** A language's table, made ready for looking words up. */
export interface Vocabulary {
  language: Language;
  common: ReadonlySet<string>;
  describing: ReadonlySet<string>;
  senses: Finder<Sense>;
  figures: Finder<string>;
  marks: Finder<"abbreviation" | "coldDish">;
}

const made = new Map<Language, Vocabulary>();

/** Made when first needed, since most imports need none. */
export function vocabularyOf(language: Language): Vocabulary {
  const vocabulary = made.get(language) ?? {
    language,
    common: new Set(wordsOf(language.common)),
    describing: new Set(wordsOf(language.describing ?? "")),
    senses: finderOf(language.senses, language),
    figures: finderOf(language.figures, language),
    marks: finderOf({ abbreviation: language.abbreviations ?? "", coldDish: language.coldDishes ?? "" }, language),
  };
  made.set(language, vocabulary);
  return vocabulary;
}
