import { listed } from "@potwatch/words";
import type { Tools } from "./kitchen.ts";

export interface Named {
  recipeId: string;
  title: string;
}

const SUGGESTED = 3;
const SEARCHED = 20;
const JOINT = /(, (?:and )?| and | with )/;

/** "Shepherd's pie" is heard as "shepherd is pie". */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(?:|an?|the|some|is|and|with|my|our)$/.test(word))
    .map((word) => word.replace(/e?s$|e$/, ""));

async function lookUp(tools: Tools, words: string): Promise<{ fitting: Named[]; nearest: Named[] }> {
  const said = wordsOf(words);
  const { recipes } = await tools<{ recipes: Named[] }>("searchRecipes", {
    query: words.slice(0, 200),
    limit: SEARCHED,
  });
  const fitting = recipes.filter(({ title }) => said.length > 0 && said.every((word) => wordsOf(title).includes(word)));
  const exact = fitting.find(({ title }) => wordsOf(title).length === said.length);
  return { fitting: exact ? [exact] : fitting, nearest: recipes.slice(0, SUGGESTED) };
}

/**
 * The menus that "macaroni and cheese and green salad" could be. At each point a dish is the longest run of words that
 * fits a title.
 */
export async function menusNamed(tools: Tools, words: string): Promise<Named[][] | { speech: string }> {
  const parts = words.split(JOINT);
  for (let end = parts.length; ; end -= 2) {
    const { fitting, nearest } = await lookUp(tools, parts.slice(0, end).join(""));
    if (fitting.length > 0) {
      const rest = end < parts.length ? await menusNamed(tools, parts.slice(end + 1).join("")) : [[]];
      return "speech" in rest
        ? rest
        : fitting.flatMap((dish) => rest.map((others) => [dish, ...others])).slice(0, SEARCHED);
    }
    if (end > 1) continue;
    const advice = nearest.length > 0 ? ` The nearest are ${listed(nearest.map(({ title }) => title))}.` : "";
    return { speech: `No recipe is called “${parts[0]}”, so nothing is changed.${advice}` };
  }
}
