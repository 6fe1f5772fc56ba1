import type { Meal, MealReason, Slot } from "@potwatch/events";
import type { Recipe } from "@potwatch/recipes";
import { fillBasket } from "../shop/cart.ts";
import { mergeLines } from "../shopping/merge.ts";
import { shortfall } from "../shopping/shortfall.ts";
import { type Dish, dishOf } from "./dishes.ts";
import { bareMeal, plated, withDishes } from "./meal.ts";
import { type Days, isInTime, type Plate, pick, sideOrNone, usedIn, weekAround } from "./pick.ts";
import { dishByDish } from "./plan.ts";
import { appealOn, meritsOf, minutesAllowed, type Setting } from "./scoring.ts";
import { mapped, ranked, type Work } from "./work.ts";

export type { Days };

/** Each day is chosen from this many of the most appealing dishes, and as many of the cheapest. */
const SHORTLIST = 80;
const QUICKEST = 10;

/** How much the price counts against a dish's appeal, less in turn, while the cart still fits the budget. */
const THRIFT = [20, 6, 2];
const PRICE_ALONE = 1000;
/** When price alone is not enough: the share of the days that still have a dish of their own. */
const VARIETY = [0.8, 0.6, 0.4, 0.2, 0];

/** Recipes that all suit the household. */
export interface Offer {
  mains: Recipe[];
  sides: Recipe[];
}

/** What the cart for these meals would cost, in cents. */
export function costOf(meals: Meal[], { larder, shop, alsoNeeded }: Setting): number {
  const byHand = alsoNeeded.map((need) => ({ ...need, meals: [], uncounted: [] }));
  return fillBasket(shop, mergeLines([...shortfall(dishByDish(meals), larder), ...byHand])).totalCents;
}

/** The plates as meals, one a day. */
function* lay(plates: Plate[], days: Days, why: MealReason[], setting: Setting): Work<Meal[]> {
  const used = usedIn(days);
  const dated = days.dates.flatMap((date, at) => (plates[at] ? [{ date, slot: days.slot, plate: plates[at] }] : []));
  return yield* mapped(dated, ({ date, slot, plate: [main, ...sides] }) => {
    const repeats: MealReason[] = used.has(main.recipe.id) ? [{ kind: "repeat" }] : [];
    used.add(main.recipe.id);
    const reasons = [...why, ...repeats, ...meritsOf(main, setting)];
    const meal = { ...bareMeal({ date, slot }, main.servings), estimatedMinutes: main.minutes, reasons };
    const dishes = [main, ...sides].map(({ recipe }) => plated({ recipeId: recipe.id }, recipe, main.servings));
    return withDishes(meal, dishes, setting.book);
  });
}

/** The few plates come round again, and one that a day has no time for gives way to the next. */
function* inRotation(plates: Plate[], { dates, slot }: Days, setting: Setting): Work<Plate[]> {
  const chosen = yield* mapped([...dates.entries()], ([at, date]) => {
    const turn = [...plates.slice(at % plates.length), ...plates];
    return turn.find((each) => isInTime(each, minutesAllowed(setting.prefs, date, slot), setting)) ?? turn[0];
  });
  return chosen.filter((plate) => plate !== undefined);
}

/** The first of them, the first that might do for each day that is short of time, and the very quickest. */
function shortlisted(inOrder: Dish[], dates: string[], slot: Slot, { prefs }: Setting): Dish[] {
  const limits = [...new Set(dates.map((date) => minutesAllowed(prefs, date, slot)))];
  const byLimit = limits.flatMap((most) => inOrder.filter((dish) => dish.leastMinutes <= most).slice(0, SHORTLIST));
  const quickest = limits.some(Number.isFinite) ? inOrder.toSorted((a, b) => a.leastMinutes - b.leastMinutes) : [];
  return [...new Set([...byLimit, ...quickest.slice(0, QUICKEST)])];
}

const dishesFrom = (recipes: Recipe[], { prefs }: Setting): Work<Dish[]> =>
  mapped(recipes, (recipe) => dishOf(recipe, prefs.servings));

/** A meal for each day. If no plan fits the budget, the cheapest found. Sides are the first thing saved on. */
export function* planMeals(offer: Offer, days: Days, setting: Setting): Work<Meal[]> {
  const [first] = days.dates;
  if (first === undefined) return [];
  const week = weekAround(days.kept, setting);
  const appeal = appealOn(first, [], setting);
  const byAppeal = (dishes: Dish[]): Work<Dish[]> =>
    ranked(dishes, (dish) => appeal(dish, week.fit(dish.needs, first)));
  const all = yield* dishesFrom(offer.mains, setting);
  const appealing = shortlisted(yield* byAppeal(all), days.dates, days.slot, setting);
  const sides = (yield* byAppeal(yield* dishesFrom(offer.sides, setting))).slice(0, SHORTLIST);

  // A plan is priced without a schedule, which only the chosen one needs.
  const untimed = { ...setting, book: { ...setting.book, minutes: () => undefined } };
  function* costs(plates: Plate[]): Work<number> {
    if (setting.budgetCents === null) return 0;
    const cents = costOf([...days.kept, ...(yield* lay(plates, days, [], untimed))], setting);
    yield;
    return cents;
  }
  const budget = setting.budgetCents ?? 0;
  const nicest = yield* pick(appealing, sides, days, 0, setting);
  const nicestCents = yield* costs(nicest);
  if (nicestCents <= budget) return yield* lay(nicest, days, [], setting);

  const cheap = yield* ranked(all, (dish) => -week.cost(dish.needs, first));
  const shortlist = [...new Set([...appealing, ...shortlisted(cheap, days.dates, days.slot, setting)])];
  const thrifty = (plates: Plate[]): Work<Meal[]> => lay(plates, days, [{ kind: "budget" }], setting);
  const cheapest = yield* pick(shortlist, [], days, PRICE_ALONE, setting);
  const cheapestCents = yield* costs(cheapest);
  if (cheapestCents <= budget) {
    let best = cheapest;
    for (const thrift of THRIFT) {
      const plates = yield* pick(shortlist, sides, days, thrift, setting);
      if ((yield* costs(plates)) > budget) break;
      best = plates;
    }
    return yield* thrifty(best);
  }
  for (const different of new Set(VARIETY.map((share) => Math.max(1, Math.floor(share * cheapest.length))))) {
    const plates = yield* inRotation(cheapest.slice(0, different), days, setting);
    if ((yield* costs(plates)) <= budget) return yield* thrifty(plates);
  }
  // Nothing is gained by eating one dish all week if even that is over the budget.
  return yield* cheapestCents < nicestCents ? thrifty(cheapest) : lay(nicest, days, [], setting);
}

/** Main dishes that a model chose, one for each day in turn, each with a side if it needs one and there is time. */
export function* placeSuggested({ mains, sides }: Offer, days: Days, setting: Setting): Work<Meal[]> {
  const offered = (yield* dishesFrom(sides, setting)).slice(0, SHORTLIST);
  const plates: Plate[] = [];
  for (const [at, main] of (yield* dishesFrom(mains, setting)).entries()) {
    const most = minutesAllowed(setting.prefs, days.dates[at] ?? "", days.slot);
    const timesUsed = (side: Dish): number => plates.filter((plate) => plate[1] === side).length;
    plates.push((yield* sideOrNone(main, offered, (side) => -timesUsed(side), most, setting)) ?? [main]);
  }
  return yield* lay(plates, days, [{ kind: "suggested" }], setting);
}
