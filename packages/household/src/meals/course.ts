import type { Slot } from "@potwatch/events";
import { type Food, findFood } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import { minutesOf } from "./minutes.ts";

export type Course = Slot | "side";

const OTHER_COURSES =
  "sides?|starters?|appeti[sz]ers?|desserts?|breakfasts?|brunch|snacks?|drinks?|beverages?|cocktails?|sauces?|condiments?|baking|cakes?|candy|cookies|breads?|dips?|dressings?|preserves";
const OTHER_CATEGORY = new RegExp(`\\b(?:${OTHER_COURSES})\\b`, "i");
/** A page's keywords are tags too, and "chicken in garlic sauce" names no course. */
const OTHER_TAG = new RegExp(`^(?:(?:easy|quick|healthy|vegan) )?(?:${OTHER_COURSES})(?: dish(?:es)?| recipes?)?$`);
const MAIN_TAG = /^(?:mains?|main (?:course|dish)e?s?|dinners?|supper|entr[eé]es?)$/;
const MAIN_CATEGORY = /\b(?:mains?|dinners?|suppers?|entr[eé]es?)\b/i;

/** What follows a dish's name in a title: "Pork chops with apple sauce" is no sauce. */
const AFTER_THE_NAME = /(?: recipes?)?(?: (?:[({|–—-]|(?:with|in|on|over|for|from) ).*|[,:].*)?$/i;
const NEVER_DINNER =
  /(?<!(?:fish|crab|potato|salmon|tuna) )\b(?:(?:cup|cheese)?cakes?|cookies|brownies|muffins|scones|frosting|icing|ice cream|sorbet|smoothie|jam|dough|bread|granola|lemonade|(?<!black |kidney )pudding|mousse|dip|stock|gravy|stuffing|marinade|seasoning|rub|pickles)$/i;
/** Unless the title also names what it is served on: "Chicken and mustard sauce". */
const ACCOMPANIMENT =
  /\b(?:sauce|dressing|vinaigrette|salsa|pesto|chutney|relish|hummus|guacamole|aioli|mayo(?:nnaise)?|butter|spread|paste|(?:cole)?slaw|broth|fries|wedges|mash|biscuits|crackers)$/i;
const WHOLE_MEAL =
  /\b(?:soup|chowder|gazpacho|carbonara|stew|curry|chill?i|tagine|casserole|hotpot|risotto|paella|biryani|fried rice|stir[- ]?fry|pizzas?|pie|quiche|tacos?|burritos?|enchiladas?|quesadillas?|burgers?|sandwich(?:es)?|wraps?|bowls?|traybake|stuffed|gnocchi|dumplings|frittata|omelett?e|shakshuka|ratatouille|parmigiana|dh?al|masala)\b/i;
const BREAKFAST = /\b(?:breakfast|porridge|oatmeal|overnight oats|muesli|omelett?e|scrambled eggs|french toast)\b/i;

const FLESH = new Set(["poultry", "red meat", "ground meat", "fish", "shellfish"]);
const FILLING = new Set(["pulse", "pasta"]);
const SAVOURY = new Set([...FLESH, ...FILLING, "cured meat", "vegetable", "stock"]);
const LIKE_MEAT = /tofu|tempeh|seitan|paneer|halloumi|sausage|chorizo/;
/** For the foods that the table lacks. */
const MEAT_WORD =
  /\b(?:chicken|beef|pork|lamb|turkey|duck|steaks?|ribs|chops|fillets?|\w*fish|salmon|tuna|shrimps?|prawns?|tofu|seitan|sausages?|ham|meat\w*|pasta|noodles)\b/i;
const ALSO_IN_CAKES = /carrot|pumpkin|zucchini|rhubarb|beetroot|ginger|sweet potato|avocado/;
const BAKED_OR_SWEET = new Set(["flour", "baking", "sweetener"]);
const LUNCH_MINUTES = 35;

const isFlesh = ({ kind, name }: Food): boolean => FLESH.has(kind) && !name.includes("anchov");

/** Flour or sugar, and nothing that makes a dish savoury: a cake, a loaf or a drink, whatever it is called. */
function isBakedOrSweet(foods: Food[]): boolean {
  const isSavoury = foods.some(
    ({ name, kind }) => (SAVOURY.has(kind) && !ALSO_IN_CAKES.test(name)) || LIKE_MEAT.test(name),
  );
  return !isSavoury && foods.some(({ kind }) => BAKED_OR_SWEET.has(kind));
}

/** For a recipe that names no course. A dinner has something to fill one up, or is called what only a meal is. */
function readsAsDinner({ title, ingredients }: Recipe, foods: Food[]): boolean {
  const name = title.replace(AFTER_THE_NAME, "");
  if (NEVER_DINNER.test(name) || (ACCOMPANIMENT.test(name) && !/ (?:and|&) /.test(name))) return false;
  if (MEAT_WORD.test(name)) return true;
  if (isBakedOrSweet(foods)) return false;
  return (
    WHOLE_MEAL.test(name) ||
    foods.some((food) => isFlesh(food) || FILLING.has(food.kind) || LIKE_MEAT.test(food.name)) ||
    (foods.some(({ kind }) => kind === "egg") && foods.some(({ kind }) => kind === "rice" || kind === "cured meat")) ||
    ingredients.some(
      (each) => !findFood(each.name) && MEAT_WORD.test(each.name) && !/stock|broth|sauce/i.test(each.name),
    )
  );
}

function coursesOf(recipe: Recipe): Course[] {
  const { tags, categories = [], title, ingredients } = recipe;
  if (ingredients.length === 0) return [];
  const foods = ingredients.flatMap(({ name }) => findFood(name) ?? []);
  const tagged = (words: RegExp): boolean => tags.some((tag) => words.test(tag));
  const isMain = tagged(MAIN_TAG) || categories.some((each) => MAIN_CATEGORY.test(each));
  const isOther = tagged(OTHER_TAG) || categories.some((each) => OTHER_CATEGORY.test(each));
  const isDinner = isMain || (!isOther && readsAsDinner(recipe, foods));
  const is: Record<Course, boolean> = {
    breakfast: tagged(/\b(?:breakfasts?|brunch)\b/) || BREAKFAST.test(title),
    lunch: tagged(/\blunch(?:es)?\b/) || (isDinner && minutesOf(recipe) <= LUNCH_MINUTES),
    dinner: isDinner,
    // Fried chicken may be filed as a side, but nobody wants it beside a steak.
    side: tagged(/\bsides?\b/) && !isMain && !tags.includes("holiday") && !foods.some(isFlesh),
  };
  return (Object.keys(is) as Course[]).filter((course) => is[course]);
}

/** Every plan asks about every recipe again, and an unchanged recipe is the same object. */
const judged = new WeakMap<Recipe, Course[]>();

export function isCourse(recipe: Recipe, course: Course): boolean {
  const courses = judged.get(recipe) ?? coursesOf(recipe);
  judged.set(recipe, courses);
  return courses.includes(course);
}
