import { listed } from "@potwatch/words";
import type { Tools } from "./kitchen.ts";

type Found = { recipes: { recipeId: string; title: string }[] };

const SUGGESTED = 3;
const SEARCHED = 20;
const JOINT = /(, (?:and )?| and | with )/;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(?:|an?|the|some|and|with|my|our)$/.test(word))
    .map((word) => word.replace(/e?s$|e$/, ""));

async function lookUp(tools: Tools, words: string): Promise<{ recipeId?: string; titles: string[] }> {
  const said = wordsOf(words);
  const { recipes } = await tools<Found>("searchRecipes", { query: words.slice(0, 200), limit: SEARCHED });
  const fitting = recipes.filter(({ title }) => said.length > 0 && said.every((word) => wordsOf(title).includes(word)));
  const exact = fitting.filter(({ title }) => wordsOf(title).length === said.length);
  const [only, other] = exact.length > 0 ? exact.slice(0, 1) : fitting;
  return {
    recipeId: other ? undefined : only?.recipeId,
    titles: (other ? fitting : recipes).map(({ title }) => title),
  };
}

/** The recipes in "macaroni and cheese and green salad": at each point, the longest run of words that is one title. */
export async function dishesNamed(tools: Tools, words: string): Promise<string[] | { speech: string }> {
  const parts = words.split(JOINT);
  for (let end = parts.length; ; end -= 2) {
    const { recipeId, titles } = await lookUp(tools, parts.slice(0, end).join(""));
    if (recipeId) {
      const rest = end < parts.length ? await dishesNamed(tools, parts.slice(end + 1).join("")) : [];
      return "speech" in rest ? rest : [recipeId, ...rest];
    }
    if (end > 1) continue;
    const nearest =
      titles.length > 0
        ? ` The nearest are ${listed(titles.slice(0, SUGGESTED))}. Say it again with the whole name.`
        : "";
    return { speech: `No one recipe is called “${parts[0]}”.${nearest}` };
  }
}
