import { findFood } from "@potwatch/food";
import { isHeated } from "../heat.ts";
import { type Dish, dishesOn, type Session } from "../session.ts";

const OTHER_COURSES = ["side", "starter", "dessert"];
const CENTREPIECES = ["poultry", "red meat", "ground meat", "fish", "shellfish"];

const hasCentrepiece = ({ recipe }: Dish): boolean =>
  recipe.ingredients.some(({ name }) => CENTREPIECES.includes(findFood(name)?.kind ?? ""));
const lengthOf = ({ steps }: Dish): number => steps.reduce((sum, { seconds }) => sum + seconds, 0);

/**
 * The dishes that a meal can spare: all but its main ones. Many imported recipes name no course. Of those, one with
 * meat or fish is taken for a main dish, and so is the longest in a meal that would have none.
 */
export function spareDishes(session: Session): Dish[] {
  const dishes = dishesOn(session);
  const unnamed = dishes.filter(
    ({ recipe, serveOffsetSeconds }) =>
      serveOffsetSeconds === 0 && !recipe.tags.some((tag) => OTHER_COURSES.includes(tag)),
  );
  const plain = unnamed.filter((dish) => dish.recipe.tags.includes("main") || hasCentrepiece(dish));
  // Of a dish that is nothing but steps, there is no telling.
  const recipes = unnamed.filter(({ recipe }) => recipe.ingredients.length > 0);
  const mains = plain.length > 0 ? plain : recipes.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 1);
  return dishes.length > 1 ? dishes.filter((dish) => !mains.includes(dish)) : [];
}

/** Nobody goes without what is cooking, or cooked. What was ruined has not begun any more. */
export function hasBeenHeated(session: Session, { id, steps }: Dish): boolean {
  return steps.filter(isHeated).some((step) => {
    const progress = session.progress[`${id}/${step.id}`];
    return progress !== undefined && !progress.skipped;
  });
}
