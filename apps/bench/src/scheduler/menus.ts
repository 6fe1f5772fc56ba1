import { type Dish, type Kitchen, type Menu, planMenu, Random } from "@potwatch/scheduler";
import { everydayDish, holidayDishes } from "./dishes.ts";

const HOUR = 3600;

function kitchen(cooks: number, burner: number, shelves: number[]): Kitchen {
  const ovens = shelves.map((count) => ({ shelves: count, celsius: null }));
  return { cooks, equipment: { burner, microwave: 1 }, ovens, ovenChangeSeconds: 600 };
}

function dishes(random: Random, count: number, uneven: boolean): Dish[] {
  return Array.from({ length: count }, (_, at) => everydayDish(random, `dish-${at + 1}`, 7 + random.below(12), uneven));
}

type Maker = (random: Random, uneven: boolean) => Menu;

const pair: Maker = (random, uneven) => ({
  kitchen: kitchen(1, 1 + random.below(2), [1]),
  dishes: dishes(random, 2, uneven),
});

const dinner: Maker = (random, uneven) => ({
  kitchen: kitchen(random.pick([1, 2, 2]), 2 + random.below(3), [2]),
  dishes: dishes(random, 3 + random.below(2), uneven),
});

/** A dinner part of the way through its plan, with the cooks called away and a burner lost. */
const recovery: Maker = (random, uneven) => {
  const menu = dinner(random, uneven);
  const plan = planMenu(menu);
  const now = Math.round((plan.serveAt * (30 + random.below(30))) / 6000) * 60;
  const progress = plan.steps
    .filter(({ start }) => start < now)
    .map(({ dish, step, start, oven }) => ({ dish, step, start: start - now, oven }));
  const stepsBegun = progress.flatMap((begun) => {
    const step = menu.dishes.find(({ id }) => id === begun.dish)?.steps.find(({ id }) => id === begun.step);
    return step ? [{ ...step, ...begun }] : [];
  });
  for (const [index, oven] of menu.kitchen.ovens.entries()) {
    oven.celsius = stepsBegun.findLast((step) => step.oven === index)?.ovenCelsius ?? null;
  }
  // The cooks finish what is in their hands, and the burner goes once its pan is off.
  const handsFree = Math.max(0, ...stepsBegun.map((step) => step.start + step.handsOnSeconds));
  const pansOff = Math.max(0, ...stepsBegun.map((step) => (step.uses.length > 0 ? step.start + step.seconds : 0)));
  const outages = [
    { resource: "cook", count: menu.kitchen.cooks, from: handsFree, until: handsFree + random.pick([300, 900, 1500]) },
    { resource: "burner", count: 1, from: pansOff, until: null },
  ];
  return { ...menu, progress, outages };
};

const feast: Maker = (random, uneven) => ({
  kitchen: kitchen(2 + random.below(2), 4, random.pick([[2], [2, 2]])),
  dishes: dishes(random, 8, uneven),
});

/** Served tomorrow after a night's sleep, today with a helper who leaves, or as soon as can be. */
const holiday: Maker = (random, uneven) => {
  const menu = {
    kitchen: kitchen(1 + random.below(2), 2 + random.below(3), random.pick([[2], [3], [2, 1]])),
    dishes: holidayDishes(random, 3 + random.below(4), uneven),
  };
  const night = { resource: "cook", count: menu.kitchen.cooks, from: 5 * HOUR, until: 14 * HOUR };
  const errand = { resource: "cook", count: 1, from: 2 * HOUR, until: 3 * HOUR };
  return random.pick([
    { ...menu, target: 19 * HOUR, outages: [night] },
    { ...menu, target: 5 * HOUR, outages: [errand] },
    menu,
  ]);
};

const MAKERS = { pair, dinner, recovery, feast, holiday };
export type Kind = keyof typeof MAKERS;
export const KINDS = Object.keys(MAKERS) as Kind[];

/** Odd seeds have times to the second, and even seeds whole minutes. */
export function generatedMenu(kind: Kind, seed: number): Menu {
  return MAKERS[kind](new Random(1000 * KINDS.indexOf(kind) + seed), seed % 2 === 1);
}

/** A menu of exactly this many steps, in a kitchen that grows with it. */
export function menuOfSize(steps: number): Menu {
  const random = new Random(steps);
  const count = Math.min(20, Math.round(steps / 12.5));
  const sizeOf = (at: number): number => Math.floor((steps + at) / count);
  return {
    kitchen: kitchen(2 + Math.floor(steps / 200), 4 + Math.floor(steps / 125), steps > 100 ? [2, 2] : [2]),
    dishes: Array.from({ length: count }, (_, at) => everydayDish(random, `dish-${at + 1}`, sizeOf(at), true)),
  };
}
