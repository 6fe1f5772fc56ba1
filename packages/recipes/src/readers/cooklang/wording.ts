import { type Ingredient, parseIngredient } from "@potwatch/food";
import { withoutAbsent } from "../../complete.ts";
import { RECIPE_LIMITS } from "../../limits.ts";
import type { RecipeLine } from "../../recipe.ts";
import { ingredientMark } from "../../writers/cooklang.ts";
import type { Paragraph } from "../draft.ts";
import { ingredientOf } from "./marks.ts";
import { parseCooklang } from "./markup.ts";

/** A line may show an amount rounded: 38 ml for 37.5. */
const ROUNDING = 0.05;

/** A file that Potwatch wrote lists the author's lines and their groups. Each is taken back while its mark is unchanged. */
export function restoreWording(
  recipe: { ingredients: RecipeLine[]; paragraphs: Paragraph[] },
  lines: string[],
  groups: string[],
): void {
  const { ingredients, paragraphs } = recipe;
  if (lines.length === 0 || Math.max(lines.length, ingredients.length) > RECIPE_LIMITS.ingredients) return;
  const originals = lines.map((line) => parseIngredient(line.slice(0, RECIPE_LIMITS.lineCharacters)));
  const marks = ingredients.map((ingredient) => ingredientMark({ ...ingredient, fixed: false }));
  const unused = new Set(ingredients.keys());
  const take = (matches: (at: number) => boolean): number | undefined => {
    const at = [...unused].find(matches);
    return at !== undefined && unused.delete(at) ? at : undefined;
  };
  const exact = originals.map(markAsRead).map((mark) => take((at) => marks[at] === mark));
  const restored = new Map<number, RecipeLine>();
  for (const [line, original] of originals.entries()) {
    const at = exact[line] ?? take((each) => describes(original, ingredients[each]));
    const marked = ingredients[at ?? -1];
    if (at === undefined || !marked) continue;
    const worded = at === exact[line] ? { ...original, fixed: marked.fixed } : { ...marked, text: original.text };
    const group = groups.length === lines.length ? groups[line]?.slice(0, RECIPE_LIMITS.lineCharacters) : undefined;
    restored.set(at, withoutAbsent({ ...worded, group: group || undefined, recipe: marked.recipe }));
  }
  const order = [...restored.keys(), ...unused];
  recipe.ingredients = order.flatMap((at) => restored.get(at) ?? ingredients[at] ?? []);
  for (const { hint } of paragraphs) {
    if (hint) hint.ingredients = hint.ingredients?.map((at) => order.indexOf(at));
  }
}

/** The mark for an ingredient after a trip through a file. */
function markAsRead(ingredient: Ingredient): string | undefined {
  const [mark] = parseCooklang(ingredientMark(ingredient)).steps[0]?.pieces ?? [];
  return typeof mark === "object" ? ingredientMark(ingredientOf(mark)) : undefined;
}

/** "6 large tortillas" still describes `@tortillas{6}`. */
function describes(line: Ingredient, marked: Ingredient | undefined): boolean {
  if (!marked || line.unit !== marked.unit) return false;
  const [said, meant] = [line.quantity ?? 0, marked.quantity ?? 0];
  return (
    Math.abs(said - meant) <= meant * ROUNDING &&
    [marked.name, marked.note ?? ""].every((words) => line.text.includes(words))
  );
}
