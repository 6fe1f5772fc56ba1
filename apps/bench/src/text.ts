// How often pasted text, and a page without its recipe data, are split rightly.
// usage: text FOLDER [--set-aside] [--show KIND]
// The folder holds recipes with known parts: pages with recipe data (.html, .html.gz), Markdown under "## Ingredients"
// and "## Directions", or JSON lines of {name, title, language, groups: [{purpose, ingredients}], instructions}.
// A third, chosen by name, is measured only with --set-aside.
import { parseArgs } from "node:util";
import type { Recipe } from "@potwatch/recipes";
import { isUnsure, recipesInText } from "@potwatch/recipes/readers";
import { foodsOf, isSetAside, type Known, knownIn } from "./text/known.ts";
import { AS_FOUND, PASTES } from "./text/pastes.ts";
import { overlap, wordsIn } from "./text/words.ts";

const SAME_LINE = 0.5;
const SAME_METHOD = 0.9;
/** Of the recipes that are known only as parts, so many are written in each way. */
const MOST_WRITTEN = 200;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "set-aside": { type: "boolean", default: false }, show: { type: "string" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Name a folder of recipes.");
const known = knownIn(folder).filter((recipe) => isSetAside(recipe) === values["set-aside"]);

type Faults = Record<"title" | "ingredients" | "method", string[]>;

function faultsOf(got: Recipe | undefined, want: Known): Faults {
  const [have, need] = [got?.ingredients.map(({ text }) => text) ?? [], foodsOf(want)];
  const groups = got?.ingredients.map(({ group }) => group ?? "") ?? [];
  const absent = (these: string[], those: string[]): string[] =>
    these.filter((line) => !those.some((other) => overlap(line, other) >= SAME_LINE));
  const method = (got?.instructions ?? []).map((text, at) =>
    got?.sections?.[at] === got?.sections?.[at - 1] ? text : `${got?.sections?.[at] ?? ""} ${text}`,
  );
  const sameMethod = [method, got?.instructions ?? []].some(
    (each) => overlap(each.join(" "), want.instructions.join(" ")) >= SAME_METHOD,
  );
  const differences = (mine: string[], theirs: string[], headings: string[] = []): string[] => [
    ...absent(mine, theirs).map((line) => `+ ${line}`),
    ...absent(theirs, [...mine, ...headings]).map((line) => `- ${line}`),
  ];
  // A page's heading often adds "recipe" to the name in its data, or the other way round.
  const named = (title = ""): string =>
    wordsIn(title)
      .filter((word) => word !== "recipe")
      .join(" ");
  return {
    title: overlap(named(got?.title), named(want.title)) > SAME_LINE ? [] : [`${got?.title} for ${want.title}`],
    ingredients: [...differences(have, need, groups), ...(have.length > need.length * 1.5 ? ["listed twice"] : [])],
    method: sameMethod ? [] : ["other words", ...differences(got?.instructions ?? [], want.instructions)],
  };
}

function read(text: string): { recipes: Recipe[]; asks: boolean } {
  let asks = false;
  try {
    const unread = recipesInText(text, { onSplit: (split) => (asks = isUnsure(split)) });
    return { recipes: unread.map((each) => each()), asks };
  } catch {
    return { recipes: [], asks: true };
  }
}

const inParts = known.filter(({ html, markdown }) => !html && !markdown);
const written = inParts.filter((_, at) => at % Math.ceil(inParts.length / MOST_WRITTEN) === 0);
const rows = Object.entries({ ...PASTES, ...AS_FOUND }).flatMap(([kind, paste]) => {
  if (values.show && !kind.match(values.show)) return [];
  const outcomes = (kind in PASTES ? written : known).flatMap((recipe, turn, all) => {
    const other = all[(turn + 7) % all.length] ?? recipe;
    const text = paste(recipe, turn, other);
    if (!text) return [];
    const { recipes, asks } = read(text);
    const wanted = kind === "two recipes" ? [recipe, other] : [recipe];
    const faults = wanted.map((want, at) => faultsOf(recipes[at], want));
    const told = faults.flatMap((each) =>
      Object.entries(each).flatMap(([part, found]) =>
        found.slice(0, 4).map((fault) => `${part} ${fault.slice(0, 110)}`),
      ),
    );
    if (recipes.length !== wanted.length) told.unshift(`${recipes.length} recipes`);
    if (values.show && told.length > 0)
      console.log([`${kind}: ${recipe.name}${asks ? " (asks)" : ""}`, ...told].join("\n   "));
    return [{ faults, asks, right: told.length === 0 }];
  });
  const share = (holds: (outcome: (typeof outcomes)[number]) => boolean): number =>
    Math.round((100 * outcomes.filter(holds).length) / outcomes.length);
  const rightIn = (part: keyof Faults): number =>
    share(({ faults }) => faults.every((each) => each[part].length === 0));
  const figures = {
    of: outcomes.length,
    "all right %": share(({ right }) => right),
    title: rightIn("title"),
    ingredients: rightIn("ingredients"),
    method: rightIn("method"),
    "asks or refuses": share(({ asks }) => asks),
    "wrong unasked": share(({ asks, right }) => !asks && !right),
  };
  return outcomes.length > 0 ? [[kind, figures]] : [];
});
console.table(Object.fromEntries(rows));
