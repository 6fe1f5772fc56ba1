import { withoutAbsent } from "../complete.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Recipe, RecipeLink } from "../recipe.ts";
import { slug } from "../slug.ts";

/** Nextcloud Cookbook writes a link as a number, and shows the other recipe's title in its place. */
export const NUMBERED_LINK = /(?<!#)#r\/(\d{1,18})\b/g;
export const numberedKey = (number: string): string => `nextcloud:${number}`;

type Linking = Pick<Recipe, "ingredients" | "related">;

export function linksOf({ ingredients, related = [] }: Linking): RecipeLink[] {
  return [...ingredients.flatMap(({ recipe }) => recipe ?? []), ...related];
}

export function withLinks<Some extends Linking>(recipe: Some, changed: (link: RecipeLink) => RecipeLink): Some {
  const ingredients = recipe.ingredients.map((line) =>
    line.recipe ? { ...line, recipe: withoutAbsent(changed(line.recipe)) } : line,
  );
  const related = recipe.related?.map((link) => withoutAbsent(changed(link)));
  return withoutAbsent({ ...recipe, ingredients, related });
}

const prints = new WeakMap<Recipe, string>();
const names = new WeakMap<Recipe, string>();

function kept(cache: WeakMap<Recipe, string>, recipe: Recipe, workOut: (recipe: Recipe) => string): string {
  const value = cache.get(recipe) ?? workOut(recipe);
  cache.set(recipe, value);
  return value;
}

/** How surely a link means each recipe. Its very words beat its program's id, and that beats a title. */
function sureness(link: RecipeLink): (recipe: Recipe) => number {
  const name = link.title && slug(link.title);
  return (recipe) => {
    if (link.fingerprint && link.fingerprint === kept(prints, recipe, fingerprint)) return 4;
    const isNamed = name === kept(names, recipe, ({ title }) => slug(title));
    if (link.key && link.key === recipe.source?.key) return isNamed ? 3.5 : 3;
    return isNamed ? 1 + Number(link.id === recipe.id) : 0;
  };
}

/** The recipe that a link means. Two that only share its title settle nothing. */
export function recipeMeant(link: RecipeLink, among: Recipe[]): Recipe | undefined {
  const rank = sureness(link);
  const [first, second] = among.filter(rank).sort((a, b) => rank(b) - rank(a));
  return first && second && rank(first) === 1 ? undefined : first;
}

/** Whether a recipe that has just arrived is meant more surely than the one that the link leads to, if any. */
export function meansRather(link: RecipeLink, arrived: Recipe, present: Recipe | undefined): boolean {
  const rank = sureness(link);
  return present && present.id !== arrived.id ? rank(arrived) >= 3 && rank(arrived) > rank(present) : rank(arrived) > 0;
}

/** The recipe with each link led to its `target`. One that has none stays as it is. */
export function linkedTo(recipe: Recipe, target: (link: RecipeLink) => Recipe | undefined): Recipe {
  const titles = new Map<string | undefined, string>();
  const linked = withLinks(recipe, (link) => {
    const other = target(link);
    if (!other) return link;
    titles.set(link.key, other.title);
    const isCertain = link.fingerprint === kept(prints, other, fingerprint);
    return { ...link, id: other.id, title: other.title, fingerprint: isCertain ? undefined : link.fingerprint };
  });
  const named = (text: string): string =>
    text
      .replace(NUMBERED_LINK, (mark, number: string, at: number) => {
        const title = titles.get(numberedKey(number));
        if (title === undefined) return mark;
        return text.slice(0, at).trimEnd().toLowerCase().endsWith(title.toLowerCase()) ? "" : title;
      })
      .trim();
  const worded = (text: string): string => (text.includes("#r/") ? named(text) : text);
  return withoutAbsent({
    ...linked,
    description: linked.description && worded(linked.description),
    ingredients: linked.ingredients.map((line) => ({ ...line, text: worded(line.text), name: worded(line.name) })),
    instructions: linked.instructions.map(worded),
    steps: linked.steps.map((step) => ({ ...step, text: worded(step.text) })),
    notes: linked.notes?.map(worded),
  });
}
