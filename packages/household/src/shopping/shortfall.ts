import type { ListLine, Meal } from "@potwatch/events";
import {
  choicesIn,
  findFood,
  foodKey,
  foodsIn,
  goodsOf,
  lineKey,
  marksFirst,
  plainName,
  standsFor,
  wholesFor,
} from "@potwatch/food";
import type { Need } from "../amounts.ts";
import { cover, keysServedBy, type Larder, type Left, take } from "../pantry/larder.ts";
import { byLine, oneLineEach, summed } from "./merge.ts";
import { isBought } from "./needs.ts";

export type Cooking = Pick<Meal, "date" | "title" | "ingredients">;

/** "Salt and pepper" is two needs, and "butter or oil" one with a choice. */
function foodByFood({ or: remarked = [], ...need }: Need): Need[] {
  return foodsIn(marksFirst(need.name)).map((food) => {
    const [first = food, ...others] = choicesIn(food).map(plainName);
    // "Fresh or frozen berries" are just berries.
    const plain = others.find((other) => lineKey(other) === foodKey(first));
    // The choice that can be found in a shop leads.
    const name = plain ?? [first, ...others].find((each) => goodsOf(each).aisle !== "other") ?? first;
    const or = [first, ...others, ...remarked].filter((other) => foodKey(other) !== foodKey(name));
    return { ...need, name, ...(or.length > 0 && { or }) };
  });
}

/** One meal's juice and zest come from the same lemons, and its yolks and whites from the same eggs. */
function asWholes(lines: ListLine[]): ListLine[] {
  const wholes = new Map<string, number>();
  const parts = byLine(lines.filter(({ name }) => findFood(name)?.partOf)).flatMap(summed);
  const converted = parts.map((line): ListLine => {
    const { name, quantity, unit } = line;
    const whole = findFood(name)?.partOf?.whole ?? name;
    const count = (quantity && wholesFor({ quantity, unit }, name)) || 1;
    const had = wholes.get(whole) ?? 0;
    wholes.set(whole, Math.max(had, count));
    const [more, uncounted] = [count > had ? count - had : null, []];
    return { ...line, name: whole, quantity: more, unit: null, uncounted, parts: [{ name, quantity, unit }] };
  });
  return [...lines.filter(({ name }) => !findFood(name)?.partOf), ...converted];
}

/** Lemons that are needed whole and for their juice name each use once. */
function withAllUses(group: ListLine[]): ListLine[] {
  if (!group.some(({ parts }) => parts)) return group;
  const uses = group.flatMap((line) => line.parts ?? line).map((use) => ({ ...use, meals: [], uncounted: [] }));
  const parts = byLine(uses)
    .flatMap(summed)
    .map(({ name, quantity, unit }) => ({ name, quantity, unit }));
  return group.map((line) => ({ ...line, parts }));
}

/** Where a recipe leaves the choice, it takes what is bought anyway. */
function withChoicesMade(lines: ListLine[]): ListLine[] {
  const keys = new Set(lines.filter(({ or }) => !or).map(({ name }) => lineKey(name)));
  return lines.map((line) => {
    const name = [line.name, ...(line.or ?? [])].find((choice) => keys.has(lineKey(choice)));
    return name ? { ...line, name } : line;
  });
}

/** Plain "oil" is the olive oil that another meal needs. */
function withSortsChosen(lines: ListLine[]): ListLine[] {
  const sorts = lines.filter(({ name }) => findFood(name)?.general);
  return lines.map((line) => {
    const food = findFood(line.name);
    if (!food?.vague || lineKey(line.name) !== food.name || /\bsalted\b/i.test(line.name)) return line;
    const sort = sorts.find(({ name }) => standsFor(name, food.name) && addsNothing(name, food.name));
    return sort ? { ...line, name: sort.name } : line;
  });
}

/** Peanut oil is not taken for "oil", nor chicken stock for "stock": the meal was judged without them. */
function addsNothing(sort: string, general: string): boolean {
  return goodsOf(sort).like?.contains.every((content) => findFood(general)?.contains.includes(content)) ?? false;
}

/** Need less stock. Food counts only for the meals that come before it expires. */
export function shortfall(meals: Cooking[], larder: Larder): ListLine[] {
  const left: Left = new Map();
  // The red onions go to the meal that asks for red ones, before a meal that asks for any onion can take them.
  const depth = ({ name }: Need): number => keysServedBy(name).length;
  const wanted = meals
    .flatMap((meal) =>
      meal.ingredients
        .flatMap(foodByFood)
        .filter(isBought)
        .map((need) => ({ meal, need })),
    )
    .sort((a, b) => depth(b.need) - depth(a.need) || a.meal.date.localeCompare(b.meal.date));
  const lacking = new Map<Cooking, ListLine[]>();
  for (const { meal, need } of wanted) {
    const found = cover(larder, left, need, meal.date);
    take(left, found);
    if (found.missing === 0) continue;
    const line = {
      ...need,
      name: findFood(need.name)?.boughtAs ?? need.name,
      quantity: need.quantity && need.quantity * found.missing,
      meals: [meal.title],
      uncounted: found.uncounted.map(({ item }) => ({ quantity: item.quantity, unit: item.unit })),
    };
    lacking.get(meal)?.push(line) ?? lacking.set(meal, [line]);
  }
  const lines = withSortsChosen(withChoicesMade(meals.flatMap((meal) => asWholes(lacking.get(meal) ?? []))));
  return oneLineEach(byLine(lines).flatMap(withAllUses));
}
