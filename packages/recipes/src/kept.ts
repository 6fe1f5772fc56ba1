import { unlessEmpty, withoutAbsent } from "./complete.ts";
import { linksOf } from "./linked/link.ts";
import type { Recipe } from "./recipe.ts";
import type { RecipeInput } from "./recipe-input.ts";

export const SERVINGS_ASSUMED = "It does not say how many it serves, so 4 is assumed.";
export const ONE_SERVING = "It serves 1, which is also what Tandoor says when no one has set a number. Check it.";

export const SERVINGS_DOUBTS = [SERVINGS_ASSUMED, ONE_SERVING];

export const statesServings = ({ warnings }: Recipe): boolean => !warnings?.includes(SERVINGS_ASSUMED);

/** An editor that knows nothing of a field leaves it out, and that must not lose it. An empty list clears one. */
export function withUnedited(edited: Recipe, input: RecipeInput, before: Recipe): Recipe {
  const linked = before.ingredients.filter(({ recipe }) => recipe);
  const isGone = ({ text }: { text: string }): boolean => !edited.ingredients.some((line) => line.text === text);
  const ingredients = edited.ingredients.map((line) => {
    const same = linked.find(({ text }) => text === line.text);
    const reworded = linked.find((old) => old.name.toLowerCase() === line.name.toLowerCase() && isGone(old));
    const link = line.recipe ?? (same ?? reworded)?.recipe;
    // How often it is made was said of the old amount.
    const isStale = !same && reworded?.quantity !== line.quantity && link?.times === reworded?.recipe?.times;
    return link ? { ...line, recipe: isStale ? withoutAbsent({ ...link, times: undefined }) : link } : line;
  });
  const isServingsSet = edited.servings !== before.servings;
  const warnings = edited.warnings?.filter((each) => !isServingsSet || !SERVINGS_DOUBTS.includes(each));
  const { categories, nutrition, related, makes, source } = { ...before, ...withoutAbsent(input) };
  return withoutAbsent({
    ...edited,
    ingredients,
    categories: unlessEmpty(categories),
    nutrition: unlessEmpty(nutrition),
    related: unlessEmpty(related),
    makes: (isServingsSet && makes === before.makes ? undefined : makes) || undefined,
    source: source && withoutAbsent({ key: before.source?.key, rating: before.source?.rating, ...source }),
    warnings: unlessEmpty(warnings),
  });
}

const FILLED_IN = ["description", "totalSeconds", "tags", "categories", "nutrition", "makes", "related"] as const;
const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** A second import adds what the first did not have. What any of the `versions` had, the cook has taken out. */
export function withBlanksFilled(own: Recipe, copy: Recipe, versions: () => Recipe[]): Recipe {
  const lacks = (part: (recipe: Recipe) => unknown): boolean =>
    isBlank(part(own)) && !isBlank(part(copy)) && versions().every((version) => isBlank(part(version)));
  const filled: Recipe = { ...own };
  for (const field of FILLED_IN) if (lacks((recipe) => recipe[field])) Object.assign(filled, { [field]: copy[field] });
  for (const field of ["key", "rating", "url", "author"] as const) {
    if (lacks(({ source }) => source?.[field])) filled.source = { ...filled.source, [field]: copy.source?.[field] };
  }
  if (lacks(({ ingredients }) => linksOf({ ingredients }))) {
    filled.ingredients = own.ingredients.map((line) =>
      withoutAbsent({ ...line, recipe: copy.ingredients.find(({ text }) => text === line.text)?.recipe }),
    );
  }
  if (statesServings(own) || !statesServings(copy) || versions().length > 1) return filled;
  const warnings = own.warnings?.filter((each) => each !== SERVINGS_ASSUMED);
  return withoutAbsent({ ...filled, servings: copy.servings, warnings: unlessEmpty(warnings) });
}

function figuresOf({ ingredients, instructions }: Recipe): string {
  const lines = ingredients.map(({ text, group }, at) =>
    group && group !== ingredients[at - 1]?.group ? `${group} ${text}` : text,
  );
  const plain = [...lines, ...instructions]
    .join("\n")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(/(?<=\d) ?(?:([/⁄])|\p{Pd}) ?(?=\d)/gu, (_, slash) => (slash ? "/" : "-"))
    .replaceAll(",", ".");
  return String(plain.match(/(?:(?<![\p{L}\d).])\.)?\d+(?:[./-]\d+)*/gu));
}

/** Of two recipes with one fingerprint, which cannot tell "1/2 tsp" from "12 tsp" and knows nothing of servings. */
export function hasSameAmounts(one: Recipe, other: Recipe): boolean {
  const isForAsMany = one.servings === other.servings || !statesServings(one) || !statesServings(other);
  return isForAsMany && figuresOf(one) === figuresOf(other);
}
