import type { Schedule } from "../schedule.ts";
import { NEIGHBOURHOODS } from "./neighbourhoods.ts";
import type { Random } from "./random.ts";
import type { Sequencer } from "./sequencer.ts";

const ATTEMPT_WORK = 15_000;

/** Large neighbourhood search: frees a few steps, sequences them exactly, and keeps the result unless it is worse. */
export function improve(sequencer: Sequencer, first: Schedule, floor: number, work: number, random: Random): Schedule {
  const open = sequencer.model.tasks.filter((task) => !task.past);
  const stop = sequencer.timing.work + work;
  const ways = NEIGHBOURHOODS.map((pick) => ({ pick, size: 5 }));
  let best = first;
  while (sequencer.timing.work < stop && best.cost > floor) {
    const way = random.pick(ways);
    const picked = way.pick(open, best, Math.round(way.size), random);
    const free = (job: { task: (typeof open)[0] }): boolean => picked.has(job.task);
    best = sequencer.solve({ guide: best, free, limit: best.cost, work: ATTEMPT_WORK, random, persist: true }) ?? best;
    way.size = Math.max(2, Math.min(open.length, way.size * (sequencer.exhausted ? 1.05 : 0.9)));
  }
  return best;
}
