import { convertAmount, type Food, findFood } from "@potwatch/food";
import type { Dish } from "./dishes.ts";

type Part = "starch" | "vegetables";

/** For each serving. Less is a crumb coating or a garnish. */
const ENOUGH_GRAMS: Record<Part, number> = { starch: 25, vegetables: 40 };
/** A dish with more unknown foods than this is not judged. */
const MOST_UNKNOWN = 0.3;

const STARCH_KINDS = new Set(["rice", "pasta", "grain", "bread", "flour"]);
const STARCHY = /potato|cassava|plantain|pastry|dough|gnocchi|tortilla|taco|polenta/;
/** A title says so even where the ingredient is one that the food table lacks. */
const FILLING =
  /\b(?:rice|noodles?|pasta|lasagn[ae]|tacos?|burritos?|enchiladas?|nachos?|wraps?|sandwich(?:es)?|pizza|pies?|dumplings?|bread)\b/i;
const EATEN_WITH_BREAD = /soup|chowder|gazpacho|bisque|broth|salad|shakshuka/i;
const AROMATIC = /onion|shallot|garlic|ginger|galangal|lemongrass|chil[il]|jalape|paste|pur[eé]e|crumbs|panko|starch/;
const EATEN_WITH_RICE =
  /curry|stir[- ]?fry|teriyaki|chill?i con|\bchill?i$|masala|soy sauce|fish sauce|korma|tikka|\bdh?al\b|indian|chinese|thai|japanese|korean|vietnamese|asian/i;

function partOf({ name, kind }: Food): Part | undefined {
  if (AROMATIC.test(name)) return undefined;
  if (STARCH_KINDS.has(kind) || STARCHY.test(name)) return "starch";
  return kind === "vegetable" ? "vegetables" : undefined;
}

/** An amount that cannot be weighed, such as "rice, to serve", counts as enough. */
function has({ ingredients, servings }: Dish, part: Part): boolean {
  const grams = ingredients.reduce((sum, { name, quantity, unit }) => {
    const food = findFood(name);
    if (!food || partOf(food) !== part) return sum;
    const weight = quantity === null ? null : convertAmount({ quantity, unit }, "gram", name);
    return sum + (weight ?? (food.kind === "flour" ? 0 : Number.POSITIVE_INFINITY));
  }, 0);
  return grams >= ENOUGH_GRAMS[part] * servings;
}

function lackOf(main: Dish): Part | undefined {
  const unknown = main.needs.filter(({ name }) => !findFood(name));
  if (unknown.length > MOST_UNKNOWN * main.needs.length) return undefined;
  const { title } = main.recipe;
  if (!FILLING.test(title) && !has(main, "starch")) return "starch";
  return EATEN_WITH_BREAD.test(title) || has(main, "vegetables") ? undefined : "vegetables";
}

const isOf = ({ needs }: Dish, kind: string): boolean => needs.some(({ name }) => findFood(name)?.kind === kind);

/** Rice goes with a curry and bread with a soup, and like cuisines go together. */
export function affinity(main: Dish, side: Dish): number {
  const wantsRice = [main.recipe.title, ...main.recipe.tags, ...main.needs.map(({ name }) => name)].some((words) =>
    EATEN_WITH_RICE.test(words),
  );
  const isSoup = EATEN_WITH_BREAD.test(main.recipe.title) || /stew/i.test(main.recipe.title);
  return (
    (isOf(side, "rice") ? (wantsRice ? 4 : -1) : 0) +
    (isOf(side, "bread") ? (isSoup && !wantsRice ? 3 : -1) : 0) +
    (main.traits[0] !== undefined && side.recipe.tags.includes(main.traits[0]) ? 1.5 : 0)
  );
}

/** Those that bring what the main dish lacks: something filling, or else vegetables. None if it is a meal by itself. */
export function sidesFor(main: Dish, sides: Dish[]): Dish[] {
  const lack = sides.length > 0 ? lackOf(main) : undefined;
  if (!lack) return [];
  const bringing = sides.filter((side) => has(side, lack) && (lack === "starch" || !has(side, "starch")));
  // Better no side than mash with a salad.
  return EATEN_WITH_BREAD.test(main.recipe.title) ? bringing.filter((side) => isOf(side, "bread")) : bringing;
}
