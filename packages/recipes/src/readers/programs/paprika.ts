import { slug } from "../../slug.ts";
import type { Draft } from "../draft.ts";
import { totalDuration } from "../duration.ts";
import { type Fields, namesOf, wordsOf } from "../fields.ts";
import { refuseLongText } from "../limits.ts";
import { nutritionInWords } from "../nutrition.ts";
import { plainText } from "../page/html-text.ts";
import { keyIn, withMarkedLinks } from "./links.ts";
import { typedIngredients, typedMethod } from "./typed-fields.ts";

/** Paprika links to another recipe by its name. */
const LINK = /\[recipe:([^[\]]{1,300})\]/g;
/** What stands for a link while the text is read, as a line in square brackets would be taken for a heading. */
const STAND_IN = /link⟦(\d+)⟧/g;
const keyOf = (title: string): string | undefined => keyIn("paprika", slug(title));

export function isPaprika(fields: Fields): boolean {
  return typeof fields.directions === "string" || (typeof fields.ingredients === "string" && "uid" in fields);
}

export function paprikaDraft(recipe: Fields): Draft {
  const titles: string[] = [];
  const standIn = (_: string, title: string): string =>
    `link⟦${titles.includes(title) ? titles.indexOf(title) : titles.push(title) - 1}⟧`;
  const typed = (field: unknown): string => {
    refuseLongText(wordsOf(field));
    return wordsOf(field)
      .replace(/\[photo:[^[\]]*\]/g, "")
      .replace(LINK, standIn);
  };
  const method = typedMethod(typed(recipe.directions));
  const draft: Draft = {
    format: "paprika",
    title: plainText(wordsOf(recipe.name)),
    description: typed(recipe.description),
    makes: recipe.servings,
    totalSeconds: totalDuration(recipe.total_time, recipe.prep_time, recipe.cook_time),
    ingredients: typedIngredients(typed(recipe.ingredients)),
    paragraphs: method.paragraphs,
    notes: [...method.notes, ...typed(recipe.notes).split("\n")],
    categories: namesOf(recipe.categories),
    nutrition: nutritionInWords(wordsOf(recipe.nutritional_info)),
    marks: { rating: recipe.rating, favourite: recipe.on_favorites },
    key: keyOf(wordsOf(recipe.name)),
    url: wordsOf(recipe.source_url),
    author: wordsOf(recipe.source),
  };
  return withMarkedLinks(draft, STAND_IN, (at) => {
    const title = titles[Number(at)] ?? "";
    return [{ title, key: keyOf(title) }, title];
  });
}
