import { aheadTasks } from "./comfort/ahead.ts";
import type { Menu } from "./menu.ts";
import { type Draft, endOf, startOf } from "./schedule.ts";
import type { Assignment } from "./search/pools.ts";
import { stayingPut, type Wishes } from "./search/settle.ts";
import type { Task } from "./tasks.ts";

/**
 * Time in hand, in standard deviations of the work ahead. Coming to the kitchen sooner costs the cook time, while
 * carrying on without a wait costs nothing. Ways to the table are compared at `toCompare`.
 */
const CARE = { toBegin: 2.2, atWork: 4, toCompare: 2 };
/** Dishing up leaves room for this much, so no time is kept in hand for it. */
const SMALL_SLIP_SECONDS = 180;

/** The way from a moment to the table that is likeliest to make dinner late. */
interface Way {
  /** The latest that the moment can be, by this way and by the tightest of all. */
  at: number;
  latest: number;
  /** The seconds on it that may slip, and the sum of their squares. */
  handwork: number;
  squares: number;
}

/**
 * Keeps each step where the guide has it, or as much sooner as the handwork between it and the table may slip.
 * Food never waits past its limit for that, since wishes only choose among timings of one cost.
 */
export function withSlack(menu: Menu, tasks: Task[], guide: Draft, assigned: (Assignment | undefined)[]): Wishes {
  const slips = slipsAhead(menu, tasks, guide, assigned);
  const ahead = aheadTasks(tasks);
  const onTheDay = tasks.filter((task) => !task.past && !ahead.has(task));
  const isAtWork = tasks.some((task) => task.past && !task.step.makeAhead);
  return (latest) => {
    const safely = (task: Task, care: number): number => {
      const minutes = Math.round((care * (slips[task.index] ?? 0) - SMALL_SLIP_SECONDS) / 60);
      return Math.min(startOf(guide, task), (latest[task.index] ?? 0) - 60 * Math.max(0, minutes));
    };
    const begin = isAtWork ? 0 : Math.min(...onTheDay.map((task) => safely(task, CARE.toBegin)));
    const wishes = stayingPut(guide)(latest);
    for (const task of onTheDay) wishes[task.index] = { at: safely(task, CARE.atWork), notBefore: begin };
    return wishes;
  };
}

/** For each task, the standard deviation in seconds of the time from its start to the table, in the guide's order. */
function slipsAhead(menu: Menu, tasks: Task[], guide: Draft, assigned: (Assignment | undefined)[]): number[] {
  const { step = 0, shared = 0 } = menu.slips ?? {};
  const safely = (way: Way): number =>
    way.at - CARE.toCompare * Math.sqrt(step ** 2 * way.squares + (shared * way.handwork) ** 2);
  const worse = (a: Way, b: Way | undefined): Way =>
    b ? { ...(safely(b) < safely(a) ? b : a), latest: Math.min(a.latest, b.latest) } : a;
  const before = (way: Way, seconds: number, handwork = 0): Way => ({
    at: way.at - seconds,
    latest: way.latest - seconds,
    handwork: way.handwork + handwork,
    squares: way.squares + handwork ** 2,
  });

  const fromStart = new Map<Task, Way>();
  const fromEnd = new Map<Task, Way>();
  const fromNextTurn = new Map<number, Way>();
  const afterIt = (task: Task): Way =>
    task.before.reduce((way, { later }) => worse(way, fromStart.get(later)), {
      at: task.offsetSeconds,
      latest: task.offsetSeconds,
      handwork: 0,
      squares: 0,
    });

  const turns = tasks
    .filter((task) => !task.past)
    .flatMap((task) => [
      { task, isEnd: false, at: startOf(guide, task) },
      ...(task.handsEndSeconds > 0 ? [{ task, isEnd: true, at: endOf(guide, task) - task.handsEndSeconds }] : []),
    ]);
  for (const { task, isEnd } of turns.sort((a, b) => a.at - b.at).reverse()) {
    const cook = (isEnd ? assigned[task.index]?.endCook : assigned[task.index]?.cook) ?? 0;
    const next = fromNextTurn.get(cook);
    if (isEnd) {
      const way = worse(afterIt(task), next);
      fromEnd.set(task, way);
      fromNextTurn.set(cook, before(way, task.handsEndSeconds));
      continue;
    }
    const handwork = task.step.maySlip ? task.handsSeconds : 0;
    const own = before(fromEnd.get(task) ?? afterIt(task), task.seconds, handwork);
    const way = task.handsSeconds > 0 ? worse(own, next && before(next, task.handsSeconds, handwork)) : own;
    fromStart.set(task, way);
    if (task.handsSeconds > 0) fromNextTurn.set(cook, way);
  }
  return tasks.map((task) => {
    const way = fromStart.get(task);
    return way ? (way.latest - safely(way)) / CARE.toCompare : 0;
  });
}
