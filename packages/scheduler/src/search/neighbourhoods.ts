import { type Draft, startOf } from "../schedule.ts";
import type { Task } from "../tasks.ts";
import type { Random } from "./random.ts";

/** Picks about `size` of the open steps to be planned afresh while the rest keep their order. */
export type Neighbourhood = (open: Task[], draft: Draft, size: number, random: Random) => Set<Task>;

/** Steps that are under way at about the same time. */
const stretch: Neighbourhood = (open, draft, size, random) => {
  const sorted = open.toSorted((a, b) => startOf(draft, a) - startOf(draft, b));
  const first = random.below(open.length + size) - size;
  return new Set(sorted.slice(Math.max(0, first), first + size + 1));
};

const dishes: Neighbourhood = (open, _draft, size, random) => {
  const picked = new Set<Task>();
  for (let tries = 0; tries < size && picked.size < size; tries++) {
    const { dish } = random.pick(open);
    for (const task of open) if (task.dish === dish) picked.add(task);
  }
  return picked;
};

const scattered: Neighbourhood = (open, _draft, size, random) =>
  new Set(Array.from({ length: size }, () => random.pick(open)));

/** Steps that waiting limits tie together can only move together. */
const chains: Neighbourhood = (open, _draft, size, random) => {
  const picked = new Set<Task>();
  for (let tries = 0; tries < size && picked.size < size; tries++) addChain(picked, random.pick(open), random);
  return picked;
};

function addChain(picked: Set<Task>, task: Task, random: Random): void {
  if (task.past || picked.has(task)) return;
  picked.add(task);
  for (const tie of task.after)
    if (tie.limitSeconds !== null || random.below(3) === 0) addChain(picked, tie.earlier, random);
  for (const tie of task.before)
    if (tie.limitSeconds !== null || random.below(3) === 0) addChain(picked, tie.later, random);
}

export const NEIGHBOURHOODS = [stretch, dishes, scattered, chains];
