import { findFood, goodsOf, type Ingredient, namesFood, withoutBatch, wordsOf } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";

const HEADING =
  /\b(?:of the following|ingredients?|toppings?|garnish(?:es)?|accompaniments?|(?:add|mix)[- ]?ins?|suggestions?|options|equipment|notes?|serve|serving|assembly|optional|extras|sides)$/i;
/** The name of a part of the recipe, or a sentence of advice. */
const NO_FOOD =
  /:$|^(?:for (?:the|an?)|to (?!taste|serve|garnish|your)\w+|make sure|if you|you (?:can|may|will)|note|tip|see)\b|^\*+\p{L}.* .* |^(?:\S+ ){0,2}(?:version|method|layer|batter|variation)$/iu;
const BY_PRODUCT =
  /\b(?:drippings|(?:pan|cooking|roasting|resting|meat|accumulated) juices?|(?:cooking|soaking|poaching|braising|pasta|noodle|potato|starchy) (?:water|liquid|liquor)|aquafaba)\b|^(?:reserved|used|any remaining)\b(?!.*\bor\b)/i;
const FROM_ELSEWHERE =
  /\b(?:from (?:above|below|step|the (?:can|tin|jar|pan))|reserved from|recipe (?:follows|below|above))\b/i;
const BY_THE_BATCH =
  /^(?:[\d¼-¾/.x -]+|(?:an?|one|half(?: an?)?) )(?:(?:full|double|half) )?(?:recipes?|batch(?:es)?|quantit(?:y|ies))\b/i;
const HEADING_WORDS = new Set(
  wordsOf("for the a to make homemade ingredients recipe blend mix mixture prepared easy quick"),
);
/** What a recipe's own part can turn out. "For the chicken" makes no chicken. */
const MADE_KINDS = new Set(["sauce", "prepared", "bread", "spice", "stock", "sweetener", "dairy"]);

/** "For the glaze:" or "one of the following", which an import may leave among the foods. */
export function isHeading({ name, text, quantity, unit }: Ingredient): boolean {
  if (findFood(name) && !/^for the\b/i.test(text)) return false;
  if (/\bfollowing\b|\bof the above$|^(?:pieces|chunks|slices|cubes)$/i.test(name)) return true;
  if (/^(?:reduce|increase|omit|replace|substitute)\b/i.test(text)) return true;
  if (quantity !== null || unit !== null) return false;
  return NO_FOOD.test(text) || (HEADING.test(name) && !namesFood(name) && !/whipped/i.test(name));
}

const telling = (words: string): string[] =>
  wordsOf(words.replace(/\(.*/, "")).filter((word) => word !== "," && !HEADING_WORDS.has(word));

/** Another group of the recipe is headed by this name, and is not just where that food is seasoned. */
function hasOwnGroup({ name, group }: Ingredient, { ingredients }: Recipe): boolean {
  const groups = new Set(ingredients.flatMap((each) => (each.group === group ? [] : (each.group ?? []))));
  if (groups.size === 0) return false;
  const words = telling(name);
  const kind = goodsOf(name).like?.kind;
  if (words.length === 0 || (kind && !MADE_KINDS.has(kind))) return false;
  return [...groups].some((heading) => {
    const made = telling(heading);
    const lines = ingredients.filter((each) => each.group === heading);
    // Soy sauce is not "the sauce", but "the dressing" may be the lemon dressing.
    const isNamed =
      (words.every((word) => made.includes(word)) && (words.length > 1 || !kind || made.length === 1)) ||
      (!kind && made.length > 1 && made.every((word) => words.includes(word)));
    const isWithin = lines.some((each) => telling(each.name).join(" ").endsWith(words.join(" ")) && kind);
    return isNamed && made.at(-1) === words.at(-1) && lines.length > 1 && !isWithin;
  });
}

/** "1 recipe Italian meringue" is made from another recipe. Pastry or pesto can be bought instead. */
export function isOwnRecipe({ name, text }: Ingredient): boolean {
  return BY_THE_BATCH.test(text) && !findFood(withoutBatch(name));
}

/** Pan drippings, reserved pasta water, or a sauce whose own ingredients the recipe lists. */
export function isMadeAlong(ingredient: Ingredient, recipe: Recipe): boolean {
  const { name, note = "" } = ingredient;
  if (isOwnRecipe(ingredient)) return true;
  if (BY_PRODUCT.test(name) && !/\bor\b|aquafaba/i.test(name)) return true;
  if (/aquafaba/i.test(name)) return recipe.ingredients.some((each) => findFood(each.name)?.name === "chickpeas");
  const isPart =
    /\b(?:liquid|juices?|brine|oil|syrup|fat|grease|sauce|marinade|water|broth|stock)$/i.test(name) &&
    !/ in /.test(name);
  const pointer = FROM_ELSEWHERE.exec(`${name} ${note}`)?.[0];
  if (pointer && !/^recipe/i.test(pointer) && (isPart || /above|below|step/i.test(pointer))) return true;
  return hasOwnGroup(ingredient, recipe);
}
