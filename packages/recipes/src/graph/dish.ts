import { convertAmount, type Ingredient } from "@potwatch/food";
import type { Prose } from "./prose.ts";
import type { Stage } from "./stages.ts";
import { heatingIn } from "./step.ts";
import {
  ANY_DISHES,
  COLD_DISH,
  COOLED_DISH,
  type DishKind,
  FROZEN_DISH,
  HOT_DISH,
  HOT_DISHES,
  UNCOOKED_DISH,
} from "./tables/dishes.ts";
import { FOODS } from "./tables/foods.ts";
import { numberOf, singular, spaced, wordsOf } from "./words.ts";

const USUAL_BAKE_SECONDS = 1500;
/** A shorter wait after the heat is a rest, and the dish is still served warm. */
const COOLED_SECONDS = 1200;
const WEIGHT = /(\d+(?:[.,]\d+)?)(?: (?:-|to) [\d.,]+)? (?:- )?(kg|kilo|lb|pound)/;

/** The kind that the title's last telling word names: a "rice salad with eggs" is a salad. */
function kindNamed(title: string, kinds: readonly DishKind[]): DishKind | undefined {
  const words = wordsOf(title.slice(0, 200).split(/\b(?:with|in|on)\b|\(/i)[0] ?? "").map(singular);
  // A fish cake is no cake, and a meat loaf no bread.
  const isSavory = words.some((word) => /^(meat|fish)$/.test(FOODS.get(word) ?? ""));
  if (isSavory && /^(cake|loaf)$/.test(words.at(-1) ?? "")) words.push(words.pop() === "cake" ? "fritter" : "meatloaf");
  return words.map((word) => kinds.find(({ names }) => names.has(word))).findLast(Boolean);
}

export function usualBakeSeconds(title: string): number {
  return kindNamed(title, [...ANY_DISHES, ...HOT_DISHES])?.bakeSeconds ?? USUAL_BAKE_SECONDS;
}

/** How the dish waits, from its title and from the last thing that happens to it. */
export function dishKindOf(title: string, stages: readonly Stage[]): DishKind {
  const lastHeated = stages.findLastIndex(heatingIn);
  const waits = stages
    .slice(lastHeated + 1)
    .flatMap(({ main }) =>
      main && (main.verb.kind === "cool" || /\b(fridge|refrigerator|freezer)\b/.test(main.text)) ? [main] : [],
    );
  if (/\bfreezer?\b/.test(waits.at(-1)?.text ?? "")) return FROZEN_DISH;
  if (waits.some(({ text }) => /\b(chill|fridge|refr)/.test(text))) return COLD_DISH;
  const named = kindNamed(title, [...ANY_DISHES, ...HOT_DISHES]);
  if (named && ANY_DISHES.includes(named)) return named;
  if (waits.some(({ seconds }) => seconds >= COOLED_SECONDS)) return COOLED_DISH;
  return lastHeated < 0 ? UNCOOKED_DISH : (named ?? HOT_DISH);
}

function gramsIn(text: string): number {
  const [, count, unit = ""] = WEIGHT.exec(spaced(text)) ?? [];
  return (numberOf(count) ?? 0) * (unit.startsWith("k") ? 1000 : 453.6);
}

function gramsOf({ quantity, unit, size, text }: Ingredient): number {
  const each = size && convertAmount(size, "gram");
  const whole = quantity === null ? null : convertAmount({ quantity, unit }, "gram");
  return whole ?? (each ? each * (quantity ?? 1) : gramsIn(text));
}

/** The weight of the joint or bird: the heaviest meat in the list, or else a weight in the title or method. */
export function weightGramsOf({ ingredients, instructions, title }: Prose): number | undefined {
  const isMeat = ({ name }: Ingredient): boolean =>
    wordsOf(name).some((word) => /^(meat|fish)$/.test(FOODS.get(singular(word)) ?? ""));
  const heaviest = (foods: readonly Ingredient[]): number => Math.max(0, ...foods.map(gramsOf));
  const method = [title, ...instructions].join(" ").replace(/\b(per|each|every) \d\S*/gi, "");
  const grams = Math.round(
    heaviest(ingredients.filter(isMeat)) || gramsIn(method) || heaviest(ingredients.slice(0, 1)),
  );
  return grams >= 100 && grams <= 50_000 ? grams : undefined;
}
