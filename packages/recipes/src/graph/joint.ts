import { convertAmount, type Ingredient } from "@potwatch/food";
import type { Recipe } from "../recipe.ts";
import { FOODS } from "./tables/foods.ts";
import { IN_PIECES, JOINTS, type Joint, WHOLE } from "./tables/joints.ts";
import { numberOf, singular, spaced, wordsOf } from "./words.ts";

type Words = Pick<Recipe, "title" | "ingredients" | "instructions">;

/** The bird or joint of a recipe. */
export interface Roast extends Joint {
  /** Its line in the list. */
  ingredient: number;
  /** Of one, if the recipe says. */
  grams: number | undefined;
}

const WEIGHT = /(\d+(?:[.,]\d+)?)(?: (?:-|to) (\d[\d.,]*))? (?:- )?(kg|kilo|lb|pound)/;
/** Anything lighter cooks as a piece does. */
const LEAST_GRAMS = 900;

function gramsIn(text: string): number {
  const [, low, high = low, unit = ""] = WEIGHT.exec(spaced(text)) ?? [];
  return (((numberOf(low) ?? 0) + (numberOf(high) ?? 0)) / 2) * (unit.startsWith("k") ? 1000 : 453.6);
}

/** Two chickens roast in the time of one. */
function gramsOfOne({ quantity, quantityMax, unit, size, text }: Ingredient): number {
  const whole =
    quantity === null ? null : convertAmount({ quantity: (quantity + (quantityMax ?? quantity)) / 2, unit }, "gram");
  return whole ?? (size && convertAmount(size, "gram")) ?? gramsIn(text);
}

/** The weight of the joint or bird: the heaviest meat in the list, or else a weight in the title or method. */
export function weightGramsOf({ ingredients, instructions, title }: Words): number | undefined {
  const isMeat = ({ name }: Ingredient): boolean =>
    wordsOf(name).some((word) => /^(meat|fish)$/.test(FOODS.get(singular(word)) ?? ""));
  const heaviest = (foods: readonly Ingredient[]): number => Math.max(0, ...foods.map(gramsOfOne));
  const method = [title, ...instructions].join(" ").replace(/\b(per|each|every) \d\S*/gi, "");
  const grams = Math.round(
    heaviest(ingredients.filter(isMeat)) ||
      gramsIn(method) ||
      (ingredients.some(isMeat) ? 0 : heaviest(ingredients.slice(0, 1))),
  );
  return grams >= 100 && grams <= 50_000 ? grams : undefined;
}

export function roastOf({ ingredients }: Pick<Recipe, "ingredients">): Roast | undefined {
  const roasts = ingredients.flatMap((line, ingredient): Roast | [] => {
    const [name, text] = [spaced(line.name.slice(0, 80)), spaced(line.text.slice(0, 200).split(/\bor\b/)[0] ?? "")];
    const joint = JOINTS.find(({ named }) => named.test(name));
    const grams = Math.round(gramsOfOne(line));
    if (!joint || IN_PIECES.test(`${name} ${text}`) || (grams ? grams < LEAST_GRAMS : !WHOLE.test(text) || line.unit))
      return [];
    return { ...joint, ingredient, grams: grams && grams <= 50_000 ? grams : undefined };
  });
  return roasts.toSorted((a, b) => (b.grams ?? 0) - (a.grams ?? 0))[0];
}
