import { type Draft, endOf, startOf } from "../schedule.ts";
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

const scattered: Neighbourhood = (open, _draft, size, random) =>
  new Set(Array.from({ length: size }, () => random.pick(open)));

/** Steps that waiting limits tie together can only move together. */
const chains: Neighbourhood = (open, _draft, size, random) => {
  const picked = new Set<Task>();
  for (let tries = 0; tries < size && picked.size < size; tries++) addChain(picked, random.pick(open), random);
  return picked;
};

/** The last steps of the dishes, more of some than of others: the rush before the serving. */
const endings: Neighbourhood = (open, draft, size, random) => {
  const weights = new Map(open.map(({ dish }) => [dish, 1 + random.below(100)]));
  const distance = (task: Task): number =>
    (draft.serveAt + task.offsetSeconds - endOf(draft, task) + 600) * (weights.get(task.dish) ?? 1);
  return new Set(open.toSorted((a, b) => distance(a) - distance(b)).slice(0, size));
};

function addChain(picked: Set<Task>, task: Task, random: Random): void {
  if (task.past || picked.has(task)) return;
  picked.add(task);
  for (const { earlier, later, limitSeconds } of [...task.after, ...task.before]) {
    if (limitSeconds !== null || random.below(3) === 0) addChain(picked, earlier === task ? later : earlier, random);
  }
}

export const NEIGHBOURHOODS = [stretch, scattered, chains, endings];
