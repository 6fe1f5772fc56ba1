import type { Meal, Slot } from "@potwatch/events";
import { isBought } from "../shopping/needs.ts";
import { type Dish, dishOf, traitsOf } from "./dishes.ts";
import { slotOf } from "./meal.ts";
import { dishByDish } from "./plan.ts";
import { appealOn, minutesAllowed, type Placed, type Setting } from "./scoring.ts";
import { affinity, sidesFor } from "./sides.ts";
import { type Week, weekOf } from "./week.ts";
import { ranked, type Work } from "./work.ts";

/** Each try is a search for a schedule. */
const MAINS_TRIED = 30;
const SIDES_TRIED = 3;
/** Counts against a quick dish on a day with time to spare, so that it is left for a day without. */
const SAVED_FOR_LATER = 1;
/** Rice twice in a week is no hardship, so a side's appeal counts for less than what it goes with. */
const SIDE_APPEAL = 0.25;

export interface Days {
  slot: Slot;
  /** The days to fill. */
  dates: string[];
  /** Meals that stay, and have the first call on the stock. */
  kept: Meal[];
  /** Meals already eaten, from which the new ones should differ. */
  eaten: Meal[];
}

export type Plate = [main: Dish, ...sides: Dish[]];

export const usedIn = ({ kept, slot }: Days): Set<string> =>
  new Set(kept.filter((meal) => slotOf(meal) === slot).map(({ recipeId }) => recipeId));

export function weekAround(kept: Meal[], { larder, shop, products }: Setting): Week {
  const usualPrice = products.map(({ priceCents }) => priceCents).sort((a, b) => a - b)[products.length >> 1] ?? 0;
  const week = weekOf(larder, shop, usualPrice);
  for (const { ingredients, date } of dishByDish(kept)) week.add(ingredients.filter(isBought), date);
  return week;
}

function minutesFor(plate: Plate, { book }: Setting): number {
  const names = plate.map(({ recipe }) => ({ recipeId: recipe.id }));
  return book.minutes(names, plate[0].servings) ?? Number.MAX_SAFE_INTEGER;
}

export function isInTime(plate: Plate, mostMinutes: number, setting: Setting): boolean {
  if (!Number.isFinite(mostMinutes)) return true;
  return plate.every(({ leastMinutes }) => leastMinutes <= mostMinutes) && minutesFor(plate, setting) <= mostMinutes;
}

function* quickestOf(mains: Dish[], setting: Setting): Work<Plate | undefined> {
  const likely = mains.toSorted((a, b) => a.leastMinutes - b.leastMinutes).slice(0, MAINS_TRIED);
  const [quickest] = yield* ranked(likely, (main) => -minutesFor([main], setting));
  return quickest && [quickest];
}

/** The main dish with the best side that there is time for, or alone if it needs none. Undefined if it must go without. */
export function* sideOrNone(
  main: Dish,
  sides: Dish[],
  score: (side: Dish) => number,
  mostMinutes: number,
  setting: Setting,
): Work<Plate | undefined> {
  const wanted = sidesFor(main, sides);
  if (wanted.length === 0) return [main];
  const possible = wanted.filter(({ leastMinutes }) => leastMinutes <= mostMinutes);
  const inOrder = yield* ranked(possible, (side) => affinity(main, side) + SIDE_APPEAL * score(side));
  for (const side of inOrder.slice(0, SIDES_TRIED)) {
    const plate: Plate = [main, side.servings === main.servings ? side : dishOf(side.recipe, main.servings)];
    if (isInTime(plate, mostMinutes, setting)) return plate;
    yield;
  }
  return undefined;
}

/** The best whole meal that there is time for, or else the best main dish alone. */
function* bestInTime(
  mains: Dish[],
  sides: Dish[],
  score: (dish: Dish) => number,
  mostMinutes: number,
  setting: Setting,
): Work<Plate | undefined> {
  const possible = yield* ranked(
    mains.filter(({ leastMinutes }) => leastMinutes <= mostMinutes),
    score,
  );
  const quickest = possible.slice(MAINS_TRIED).sort((a, b) => a.leastMinutes - b.leastMinutes);
  let bare: Plate | undefined;
  for (const main of [...possible.slice(0, MAINS_TRIED), ...quickest.slice(0, MAINS_TRIED)]) {
    yield;
    if (!isInTime([main], mostMinutes, setting)) continue;
    yield;
    const plate = yield* sideOrNone(main, sides, score, mostMinutes, setting);
    if (plate) return plate;
    bare ??= [main];
  }
  return bare;
}

/** A plate for each day in turn: the best, given those before it. No main dish comes twice while another would do. */
export function* pick(mains: Dish[], sides: Dish[], days: Days, thrift: number, setting: Setting): Work<Plate[]> {
  const week = weekAround(days.kept, setting);
  const placed = dishByDish([...days.kept, ...days.eaten]).map((meal): Placed => ({ ...meal, traits: traitsOf(meal) }));
  const used = usedIn(days);
  const perCent = (thrift * days.dates.length) / Math.max(100, setting.budgetCents ?? 0);
  const limits = days.dates.map((date) => minutesAllowed(setting.prefs, date, days.slot));
  const plates: Plate[] = [];
  for (const [at, date] of days.dates.entries()) {
    const [most = 0, tightest] = [limits[at], Math.min(...limits.slice(at))];
    const appeal = appealOn(date, placed, setting);
    const score = (dish: Dish): number =>
      appeal(dish, week.fit(dish.needs, date)) -
      (most > tightest && dish.leastMinutes <= tightest ? SAVED_FOR_LATER : 0) -
      (perCent && perCent * week.cost(dish.needs, date));
    const fresh = mains.filter(({ recipe }) => !used.has(recipe.id));
    const again = mains.filter(({ recipe }) => used.has(recipe.id));
    const plate =
      (yield* bestInTime(fresh, sides, score, most, setting)) ??
      (yield* bestInTime(again, sides, score, most, setting)) ??
      (yield* quickestOf(fresh.length > 0 ? fresh : again, setting));
    if (!plate) break;
    for (const { needs, recipe, traits } of plate) {
      week.add(needs, date);
      placed.push({ date, recipeId: recipe.id, traits: recipe === plate[0].recipe ? traits : [] });
    }
    used.add(plate[0].recipe.id);
    plates.push(plate);
  }
  return plates;
}
