import { foodKey, type Ingredient } from "@potwatch/food";

/** Where each line of an earlier list stands in a later one, if it is still there. */
export function placesAmong(old: Ingredient[], ingredients: Ingredient[]): Map<number, number> {
  const places = new Map<number, number>();
  const sameLine = (was: Ingredient, now: Ingredient): boolean => was.text === now.text;
  const sameInGroup = (was: Ingredient, now: Ingredient): boolean => sameLine(was, now) && was.group === now.group;
  const sameFood = (was: Ingredient, now: Ingredient): boolean => foodKey(was.name) === foodKey(now.name);
  const samePlace = (was: Ingredient, now: Ingredient): boolean => old.indexOf(was) === ingredients.indexOf(now);
  const taken = new Set<number>();
  for (const isSame of [sameInGroup, sameLine, sameFood, samePlace]) {
    for (const [from, was] of old.entries()) {
      const to = places.has(from) ? -1 : ingredients.findIndex((now, at) => !taken.has(at) && isSame(was, now));
      if (to < 0) continue;
      places.set(from, to);
      taken.add(to);
    }
  }
  return places;
}
