import { overlap, type Span } from "../kitchen.ts";
import { endOf, handsOn, type Schedule, startOf } from "../schedule.ts";
import type { Sequencer } from "../search/sequencer.ts";
import { stayingPut } from "../search/settle.ts";
import type { Task } from "../tasks.ts";

/** Making ahead begins no sooner than this before the serving: the morning or afternoon of the day before. */
const AHEAD_SECONDS = 28 * 3600;
/** A cook with this long to wait takes up the next dish. */
const LULL_SECONDS = 600;

/** The steps to be made ahead, with all that they follow. */
export function aheadTasks(tasks: Task[]): Set<Task> {
  const ahead = new Set<Task>();
  for (const task of tasks.toReversed()) {
    if (task.past) continue;
    if (task.step.makeAhead || task.before.some(({ later }) => ahead.has(later))) ahead.add(task);
  }
  return ahead;
}

/** Brings these steps forward, one dish after another, as far as that costs nothing. `work` is for each dish. */
export function madeAhead(sequencer: Sequencer, first: Schedule, tasks: Task[], work: number): Schedule {
  const begin = Math.max(0, first.serveAt - AHEAD_SECONDS);
  const dishes = [...new Set(tasks.map((task) => task.dish))].map((dish) => tasks.filter((task) => task.dish === dish));
  const length = (own: Task[]): number => own.reduce((sum, task) => sum + task.seconds, 0);
  let schedule = first;
  const moved: Task[] = [];
  for (const own of dishes.sort((a, b) => length(b) - length(a))) {
    const guide = { ...schedule, starts: [...schedule.starts] };
    const busy = moved.flatMap((task) => handsOn(guide, task)).sort((a, b) => a.from - b.from);
    let freeAt = firstGap(busy, begin, LULL_SECONDS);
    for (const task of own) {
      const ready = Math.max(freeAt, ...task.after.map(({ earlier }) => endOf(guide, earlier)));
      guide.starts[task.index] = Math.min(startOf(guide, task), firstGap(busy, ready, roomFor(task)));
      freeAt = Math.max(freeAt, startOf(guide, task) + task.handsSeconds);
    }
    const attempt = { guide, limit: schedule.cost, work, wish: stayingPut(guide) };
    schedule = sequencer.solve({ ...attempt, free: (job) => own.includes(job.task) }) ?? schedule;
    moved.push(...own);
  }
  return schedule;
}

/** With a whole day to spare, handwork is not squeezed in before another dish's pan needs its cook. */
const roomFor = ({ handsSeconds, step }: Task): number => handsSeconds * (step.maySlip ? 2 : 1);

function firstGap(busy: Span[], from: number, seconds: number): number {
  return busy.reduce((at, span) => (overlap(span, { from: at, until: at + seconds }) ? span.until : at), from);
}
