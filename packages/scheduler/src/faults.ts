import { OVEN_TOLERANCE_CELSIUS, OVERRUN_WEIGHT } from "./limits.ts";
import type { Dish, Link, Menu, Outage, Progress, Step } from "./menu.ts";
import type { Placement, Plan } from "./plan.ts";

// This file shares no code with the search, so that it can catch the search's mistakes.

interface Placed {
  key: string;
  dish: Dish;
  step: Step;
  at: Placement;
  end: number;
  heldUntil: number;
  past: Progress | undefined;
  follows: { link: Link; earlier: Placed }[];
}

interface Load {
  by: Placed | null;
  from: number;
  until: number;
  count: number;
  unit?: number | undefined;
}

/** Every hard rule that the plan breaks, and any figure of its own that is wrong. Empty for a valid plan. */
export function faults(menu: Menu, plan: Plan): string[] {
  const steps = place(menu, plan);
  const listed = menu.dishes.reduce((sum, dish) => sum + dish.steps.length, 0);
  if (steps.length !== listed || plan.steps.length !== listed) return ["the plan does not list each step once"];
  const equipment = new Map(Object.entries(menu.kitchen.equipment));
  const found = [
    ...steps.flatMap(orderFaults),
    ...resourceFaults(menu, "cook", menu.kitchen.cooks, steps.flatMap(handLoads)),
    ...[...new Set(steps.flatMap(({ step }) => step.uses))].flatMap((name) => {
      const users = steps.filter(({ step }) => step.uses.includes(name));
      const loads = users.map((each) => ({ ...wholeLoad(each, 1), unit: each.at.units?.[name] }));
      return resourceFaults(menu, name, equipment.get(name) ?? 0, loads);
    }),
    ...ovenFaults(menu, steps),
    ...figureFaults(menu, plan, steps),
  ];
  return [...new Set(found)];
}

function place(menu: Menu, plan: Plan): Placed[] {
  const placements = new Map(plan.steps.map((entry) => [`${entry.dish}/${entry.step}`, entry]));
  const progress = new Map(menu.progress?.map((entry) => [`${entry.dish}/${entry.step}`, entry]));
  const byKey = new Map<string, Placed>();
  for (const dish of menu.dishes) {
    for (const step of dish.steps) {
      const key = `${dish.id}/${step.id}`;
      const at = placements.get(key);
      if (!at || !Number.isFinite(at.start)) continue;
      const end = at.start + step.seconds;
      byKey.set(key, { key, dish, step, at, end, heldUntil: end, past: progress.get(key), follows: [] });
    }
  }
  for (const later of byKey.values()) {
    for (const link of later.step.after) {
      const earlier = byKey.get(link.step.includes("/") ? link.step : `${later.dish.id}/${link.step}`);
      if (!earlier) continue;
      later.follows.push({ link, earlier });
      if (link.continues && !later.past) earlier.heldUntil = Math.max(earlier.heldUntil, later.at.start);
    }
  }
  return [...byKey.values()];
}

function orderFaults({ key, at, past, follows }: Placed): string[] {
  if (past) return at.start === past.start && at.oven === past.oven ? [] : [`${key} had begun and was moved`];
  const early = follows.filter(({ earlier }) => at.start < earlier.end);
  return [
    ...(at.start < 0 ? [`${key} starts in the past`] : []),
    ...early.map(({ earlier }) => `${key} starts before ${earlier.key} ends`),
  ];
}

function handLoads(by: Placed): Load[] {
  const { at, end, step } = by;
  const until = Math.min(end, at.start + step.handsOnSeconds);
  return [
    { by, from: at.start, until, count: 1, unit: at.cook },
    { by, from: Math.max(until, end - (step.handsOnEndSeconds ?? 0)), until: end, count: 1, unit: at.endCook },
  ];
}

function wholeLoad(by: Placed, count: number): Load {
  return { by, from: by.at.start, until: by.heldUntil, count };
}

function outageLoad(outage: Outage, count: number): Load {
  return { by: null, from: outage.from ?? 0, until: outage.until ?? Number.POSITIVE_INFINITY, count };
}

function takes({ unit, count }: Outage, units: number, which: number): boolean {
  const first = unit ?? units - count;
  return first <= which && which < first + count;
}

function resourceFaults(menu: Menu, resource: string, units: number, loads: Load[]): string[] {
  const outages = (menu.outages ?? []).filter((outage) => outage.resource === resource);
  const found = overloads(resource, [...loads, ...outages.map((outage) => outageLoad(outage, outage.count))], units);
  for (const unit of new Set(loads.map((load) => load.unit))) {
    if (unit === undefined) continue;
    const away = outages.filter((outage) => outage.unit !== undefined && takes(outage, units, unit));
    const own = [...loads.filter((load) => load.unit === unit), ...away.map((outage) => outageLoad(outage, 1))];
    found.push(...overloads(`${resource} ${unit}`, own, unit < units ? 1 : 0));
  }
  return found;
}

/** What has begun may overload the kitchen, but nothing new may join it. */
function overloads(what: string, loads: Load[], capacity: number): string[] {
  return loads.flatMap(({ from }) => {
    const open = loads.filter((load) => load.from <= from && from < load.until);
    const culprit = open.find(({ by }) => by && !by.past)?.by;
    const total = open.reduce((sum, load) => sum + load.count, 0);
    return culprit && total > capacity ? [`no ${what} is free for ${culprit.key} at ${from}`] : [];
  });
}

function ovenFaults(menu: Menu, steps: Placed[]): string[] {
  const { ovens, ovenChangeSeconds: change } = menu.kitchen;
  const baked = steps.filter(({ step }) => step.ovenCelsius !== undefined);
  const outages = (menu.outages ?? []).filter((outage) => outage.resource === "oven");
  const lostFrom = (oven: number): Outage[] => outages.filter((outage) => takes(outage, ovens.length, oven));
  const found = ovens.flatMap(({ shelves }, oven) => {
    const inside = baked.filter(({ at }) => at.oven === oven).map((each) => wholeLoad(each, each.step.shelves ?? 1));
    // An oven that comes back has to heat again.
    const lost = lostFrom(oven)
      .map((outage) => outageLoad(outage, shelves))
      .flatMap((load) => (load.until > Math.max(0, load.from) ? { ...load, until: load.until + change } : []));
    return overloads(`shelf in oven ${oven}`, [...inside, ...lost], shelves);
  });
  for (const each of baked.filter(({ past }) => !past)) {
    const { key, at, step } = each;
    const oven = ovens[at.oven ?? -1];
    if (!oven) {
      found.push(`${key} has no oven`);
      continue;
    }
    const kept = baked.filter((other) => continues(each, other));
    const canStay = ({ at: { oven: index = -1 } }: Placed): boolean =>
      (ovens[index]?.shelves ?? 0) >= (step.shelves ?? 1) && lostFrom(index).every(({ until }) => until !== null);
    if (kept.some((other) => other.at.oven !== at.oven && canStay(other))) found.push(`${key} changes oven`);
    const suits = oven.celsius !== null && Math.abs(oven.celsius - (step.ovenCelsius ?? 0)) <= tolerance(each);
    const alreadyIn = kept.some((other) => other.at.oven === at.oven);
    if (!alreadyIn && at.start < (suits ? (oven.readyAt ?? 0) : change)) found.push(`the oven is not ready for ${key}`);
    for (const other of baked) {
      if (other.at.oven !== at.oven || continues(each, other) || continues(other, each)) continue;
      const apart = Math.abs((step.ovenCelsius ?? 0) - (other.step.ovenCelsius ?? 0));
      const near = at.start < other.heldUntil + change && other.at.start < each.heldUntil + change;
      if (near && apart > Math.max(tolerance(each), tolerance(other))) {
        found.push(`${key} and ${other.key} need different oven heat`);
      }
    }
  }
  return found;
}

function continues(later: Placed, other: Placed): boolean {
  return later.follows.some(({ link, earlier }) => link.continues && earlier === other);
}

function tolerance({ step }: Placed): number {
  return step.ovenToleranceCelsius ?? OVEN_TOLERANCE_CELSIUS;
}

function figureFaults(menu: Menu, plan: Plan, steps: Placed[]): string[] {
  const ready = ({ end, dish }: Placed): number => end - (dish.serveOffsetSeconds ?? 0);
  const serveAt = Math.max(menu.target ?? 0, ...steps.map(ready));
  const goesOn = new Set(
    steps.flatMap(({ dish, follows }) => follows.map(({ earlier }) => earlier).filter((each) => each.dish === dish)),
  );
  const overruns: number[] = [];
  for (const each of steps) {
    const { holdSeconds } = each.dish;
    if (holdSeconds !== null && !goesOn.has(each)) overruns.push(serveAt - ready(each) - holdSeconds);
    for (const { link, earlier } of each.past ? [] : each.follows) {
      const limit = link.continues ? 0 : link.withinSeconds;
      if (limit !== undefined) overruns.push(each.at.start - earlier.end - limit);
    }
  }
  const past = (seconds: number): number => overruns.reduce((sum, each) => sum + Math.max(0, each - seconds), 0);
  const counted = [0, ...(menu.longOverrunSeconds ?? [])].reduce((sum, seconds) => sum + past(seconds), 0);
  const figures = { serveAt, overrun: past(0), cost: serveAt + OVERRUN_WEIGHT * counted };
  return (["serveAt", "overrun", "cost"] as const)
    .filter((name) => plan[name] !== figures[name])
    .map((name) => `${name} is ${figures[name]}, not ${plan[name]}`);
}
