import { withoutAbsent } from "../complete.ts";
import type { Recipe } from "../recipe.ts";

/** The lines that a cook may mean: by index, by all of their words or name, or else by some. */
export function linesCalled({ ingredients }: Recipe, called: number | string): number[] {
  if (typeof called === "number") return called < ingredients.length ? [called] : [];
  const words = called.toLowerCase();
  const where = (matches: (text: string) => boolean): number[] =>
    ingredients.flatMap(({ text, name }, at) => ([text, name].some((each) => matches(each.toLowerCase())) ? at : []));
  const exact = where((text) => text === words);
  return exact.length > 0 ? exact : where((text) => text.includes(words));
}

/** Without `used`, the line is a plain ingredient again. */
export function withLineLinked(recipe: Recipe, at: number, used: Recipe | undefined, times?: number): Recipe {
  const ingredients = recipe.ingredients.map((line, place) => {
    if (place !== at) return line;
    const before = line.recipe?.id === used?.id ? line.recipe : undefined;
    return withoutAbsent({
      ...line,
      recipe: used && withoutAbsent({ ...before, id: used.id, title: used.title, times }),
    });
  });
  return { ...recipe, ingredients };
}
