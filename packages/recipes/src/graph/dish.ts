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
import { singular, wordsOf } from "./words.ts";

/** A shorter wait after the heat is a rest, and the dish is still served warm. */
const COOLED_SECONDS = 1200;

/** The kind that the title's last telling word names: a "rice salad with eggs" is a salad. */
export function kindNamed(title: string): DishKind | undefined {
  const kinds = [...ANY_DISHES, ...HOT_DISHES];
  const words = wordsOf(title.slice(0, 200).split(/\b(?:with|in|on)\b|\(/i)[0] ?? "").map(singular);
  // A fish cake is no cake, and a meat loaf no bread.
  const isSavory = words.some((word) => /^(meat|fish)$/.test(FOODS.get(word) ?? ""));
  if (isSavory && /^(cake|loaf)$/.test(words.at(-1) ?? "")) words.push(words.pop() === "cake" ? "fritter" : "meatloaf");
  return words.map((word) => kinds.find(({ names }) => names.has(word))).findLast(Boolean);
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
  const named = kindNamed(title);
  if (named && ANY_DISHES.includes(named)) return named;
  if (waits.some(({ seconds }) => seconds >= COOLED_SECONDS)) return COOLED_DISH;
  return lastHeated < 0 ? UNCOOKED_DISH : (named ?? HOT_DISH);
}
