import { wordsOf } from "../graph/words.ts";
import type { Language, Phrases, Sense } from "./language.ts";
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

const SMALL_NUMBERS = ["one", "two", "three", "four", "five", "six"];

function figuresOf({ figures, amounts }: Language): Record<string, Phrases> {
  if (!amounts) return figures;
  const words = new Map(amounts.numbers);
  const numbers = SMALL_NUMBERS.map((name, at) => [
    name,
    [words.get(at + 1), figures[name]].filter(Boolean).join(", "),
  ]);
  return { ...figures, ...Object.fromEntries(numbers), to: amounts.to, about: amounts.about };
}

/** Made when first needed, since most imports need none. */
export function vocabularyOf(language: Language): Vocabulary {
  const vocabulary = made.get(language) ?? {
    language,
    common: new Set(wordsOf(language.common)),
    describing: new Set(wordsOf(language.describing ?? "")),
    senses: finderOf(language.senses, language),
    figures: finderOf(figuresOf(language), language),
    marks: finderOf({ abbreviation: language.abbreviations ?? "", coldDish: language.coldDishes ?? "" }, language),
  };
  made.set(language, vocabulary);
  return vocabulary;
}
