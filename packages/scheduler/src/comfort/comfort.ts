import { attemptWork, fittingWork } from "../budget.ts";
import { isPlanned, previousDraft } from "../drafts.ts";
import type { Placement } from "../plan.ts";
import type { Schedule } from "../schedule.ts";
import { Random } from "../search/random.ts";
import type { Sequencer } from "../search/sequencer.ts";
import { stayingPut, type Wishes } from "../search/settle.ts";
import { anneal } from "../sketch/anneal.ts";
import { orderOf } from "../sketch/order.ts";
import { Sketch } from "../sketch/sketch.ts";
import { cannotWait, type Task } from "../tasks.ts";
import { aheadTasks, madeAhead } from "./ahead.ts";
import { fussOf } from "./fuss.ts";
import { quietened } from "./quiet.ts";

// Nothing here raises a plan's cost.

/** How much sooner than need be a step is done, if its food keeps. Once dinner is late, no more can be lost. */
const SLACK_SECONDS = { onTime: 120, late: 600 };
const QUIET_ATTEMPTS = 12;

/** The plan of this cost that is easiest to follow, as far as `work` can find it. `previous` is by task index. */
export function rearranged(
  sequencer: Sequencer,
  cheapest: Schedule,
  previous: (Placement | undefined)[],
  work: number,
): Schedule {
  const { menu, tasks } = sequencer.model;
  const ahead = aheadTasks(tasks);
  const tryWork = attemptWork(tasks);
  let schedule = cheapest;
  if (isPlanned(tasks, previous)) {
    const guide = previousDraft(menu, tasks, previous);
    schedule = sequencer.solve({ guide, free: () => true, limit: schedule.cost, work: tryWork }) ?? schedule;
  }
  schedule = madeAhead(sequencer, schedule, [...ahead].reverse(), tryWork);
  schedule = tidied(sequencer, justInTime(sequencer, schedule, ahead), ahead, previous, work);
  const attempt = { free: () => true, work: tryWork, wish: stayingPut(schedule) };
  return quietened(sequencer, schedule, attempt, Math.min(QUIET_ATTEMPTS, 2 + work / tryWork));
}

/** The same order at the times that suit it best. Only the steps that `previous` lacks may be made ahead. */
export function retimed(sequencer: Sequencer, kept: Schedule, previous: (Placement | undefined)[]): Schedule {
  const { tasks } = sequencer.model;
  const ahead = aheadTasks(tasks);
  const work = attemptWork(tasks);
  const added = tasks.filter((task) => ahead.has(task) && !previous[task.index]);
  const schedule = justInTime(sequencer, madeAhead(sequencer, kept, added, work), ahead);
  return quietened(sequencer, schedule, { free: () => false, work, wish: stayingPut(schedule) }, QUIET_ATTEMPTS);
}

/** Everything as late as its order allows, so that food is fresh, with slack before the steps that cannot wait. */
function justInTime(sequencer: Sequencer, guide: Schedule, ahead: Set<Task>): Schedule {
  const { menu, tasks } = sequencer.model;
  // A menu with `slips` gets a slack of its own afterwards.
  const onTime = menu.slips ? 0 : SLACK_SECONDS.onTime;
  const slack = guide.serveAt > (menu.target ?? 0) ? SLACK_SECONDS.late : onTime;
  const best = (latest: number, index: number): number => {
    const task = tasks[index];
    if (task && ahead.has(task)) return guide.starts[index] ?? latest;
    return task && task.before.length > 0 && !cannotWait(task) ? latest - slack : latest;
  };
  const wish: Wishes = (latest) => latest.map((last, index) => ({ at: best(last, index) }));
  return sequencer.solve({ guide, free: () => false, limit: guide.cost, work: fittingWork(tasks), wish }) ?? guide;
}

function tidied(
  sequencer: Sequencer,
  first: Schedule,
  ahead: Set<Task>,
  previous: (Placement | undefined)[],
  work: number,
): Schedule {
  const { model, pools } = sequencer;
  const fuss = fussOf(model.menu, model.tasks, ahead, previous);
  const sketch = new Sketch(model, pools);
  for (const piece of sketch.parts.pieces) if (ahead.has(piece.task)) piece.keepClearOfTable(first);
  sketch.begin(orderOf(sketch.parts, first), first.serveAt);
  const tieBreak = (): number => {
    sketch.work += 2 * model.tasks.length;
    return fuss(sketch.draft());
  };
  const aim = { work, soonest: first.serveAt, enough: Number.NEGATIVE_INFINITY, heat: 15, weight: 20, tieBreak };
  const guide = anneal(sketch, aim, new Random(0));
  const attempt = { guide, limit: first.cost, work: attemptWork(model.tasks) };
  // The sketch counts every second of waiting alike, so where long waits cost more its order may need mending.
  const mayMend = first.overrun > 0 && model.menu.longOverrunSeconds !== undefined;
  const fitted =
    sequencer.solve({ ...attempt, free: () => false }) ??
    (mayMend ? sequencer.solve({ ...attempt, free: () => true, work: fittingWork(model.tasks) }) : null);
  const found = fitted && justInTime(sequencer, fitted, ahead);
  return found && (found.cost < first.cost || fuss(found) < fuss(first)) ? found : first;
}
