import { Random } from "../search/random.ts";

export const TINY = { dishes: 2, steps: 2, minutes: 3, tick: 60 };
export const LARGE = { dishes: 5, steps: 7, minutes: 1500, tick: 1 };

/** A menu that can be cooked, with every field in play. Its times are multiples of `tick`. */
export function randomMenu(seed, size) {
  const random = new Random(seed);
  const chance = (percent) => random.below(100) < percent;
  const time = (scale = 1) => size.tick * random.below(scale * size.minutes + 1);
  const cooks = 1 + random.below(3);
  const ovens = Array.from({ length: 1 + random.below(2) }, (_, index) => ({
    shelves: index === 0 ? 2 : 1 + random.below(2),
    celsius: random.pick([null, 180, 220]),
    readyAt: chance(20) ? time() : undefined,
  }));
  const equipment = { burner: 1 + random.below(3), blender: 1 };
  const earlierDishes = [];

  function step(index, steps) {
    const seconds = chance(4) ? 0 : size.tick + time();
    const handsOnSeconds = chance(40) ? seconds : Math.min(seconds, time());
    const made = { id: `s${index}`, text: "", seconds, handsOnSeconds, uses: [], after: [] };
    if (chance(25)) made.handsOnEndSeconds = Math.min(seconds - handsOnSeconds, time());
    if (chance(35)) made.uses.push("burner");
    if (chance(10)) made.uses.push("blender");
    if (chance(25)) made.ovenCelsius = random.pick([160, 180, 190, 220]);
    if (chance(25)) Object.assign(made, { ovenToleranceCelsius: random.pick([0, 30]), shelves: 1 + random.below(2) });
    if (chance(15)) made.makeAhead = true;
    if (size !== TINY && chance(8)) made.cook = random.below(cooks);
    const last = steps.at(-1);
    if (last && chance(25)) {
      made.after.push({ step: last.id, continues: true });
      return made;
    }
    for (const earlier of steps) {
      if (chance(earlier === last ? 70 : 12))
        made.after.push({ step: earlier.id, withinSeconds: chance(50) ? time() : undefined });
    }
    if (earlierDishes.length > 0 && chance(10)) {
      const dish = random.pick(earlierDishes);
      made.after.push({
        step: `${dish.id}/${random.pick(dish.steps).id}`,
        withinSeconds: chance(30) ? time() : undefined,
      });
    }
    return made;
  }

  for (let count = 1 + Math.max(random.below(size.dishes), random.below(size.dishes)); count > 0; count--) {
    const steps = [];
    const length = 1 + Math.max(random.below(size.steps), random.below(size.steps));
    while (steps.length < length) steps.push(step(steps.length, steps));
    const serveOffsetSeconds = chance(25) ? time(2) - time() : undefined;
    earlierDishes.push({
      id: `d${count}`,
      title: "",
      holdSeconds: chance(75) ? time() : null,
      serveOffsetSeconds,
      steps,
    });
  }
  const counts = { cook: cooks, oven: ovens.length, ...equipment };
  const outages = Array.from({ length: random.below(4) }, () => {
    const resource = random.pick(Object.keys(counts));
    const from = chance(50) ? time(2) : undefined;
    const outage = { resource, count: 1 + random.below(counts[resource]), from, until: (from ?? 0) + time() };
    return size !== TINY && chance(30) ? { ...outage, count: 1, unit: random.below(counts[resource]) } : outage;
  });
  if (equipment.burner > 1 && chance(20)) outages.push({ resource: "burner", count: 1, from: time(), until: null });
  return {
    kitchen: { cooks, equipment, ovens, ovenChangeSeconds: time() },
    dishes: earlierDishes,
    outages,
    target: chance(35) ? time(size.steps * 2) - time() : undefined,
    courseQuietSeconds: chance(50) ? time() : undefined,
  };
}

/** The menu and its plan as they stand `seconds` later, if the plan was followed. */
export function later(menu, plan, seconds) {
  const previous = plan.steps.map((placed) => ({ ...placed, start: placed.start - seconds }));
  const progress = previous
    .filter(({ start }) => start < 0)
    .map(({ dish, step, start, oven }) => ({ dish, step, start, oven }));
  const shifted = (at) => (typeof at === "number" ? at - seconds : at);
  const outages = menu.outages?.map((outage) => ({
    ...outage,
    from: shifted(outage.from),
    until: shifted(outage.until),
  }));
  return { menu: { ...menu, progress, outages, target: shifted(menu.target) }, previous };
}
