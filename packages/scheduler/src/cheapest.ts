import { fittingWork } from "./budget.ts";
import type { Schedule } from "./schedule.ts";
import { improver } from "./search/improve.ts";
import { Random } from "./search/random.ts";
import { ANY_COST, type Sequencer } from "./search/sequencer.ts";
import { anneal, looseness } from "./sketch/anneal.ts";
import { freshOrder, orderOf } from "./sketch/order.ts";
import { Sketch } from "./sketch/sketch.ts";

export interface Found {
  /** Null if no valid plan was found. */
  best: Schedule | null;
  workLeft: number;
}

/**
 * The search, in rounds. Each anneals a sketch, afresh or from the best plan so far, has the exact search make it
 * valid and improve it piecemeal, and now and then lets the exact search try for a proof.
 */
export function cheapest(sequencer: Sequencer, first: Schedule | null, floor: number, work: number): Found {
  const random = new Random(1);
  const sketch = new Sketch(sequencer.model, sequencer.pools);
  const improve = improver(sequencer, floor, random);
  const steps = sketch.parts.pieces.length;
  const stop = sequencer.timing.work + work;
  const left = (): number => stop - sequencer.timing.work - sketch.work;
  const rounds = Math.max(1, Math.round(work / (400 * steps * Math.max(steps, 30))));
  let best = first;
  for (let round = 0; round < rounds && (!best || (best.cost > floor && left() > 0)); round++) {
    const share = Math.floor(left() / (rounds - round));
    const from = (rounds - round) % 2 === 1 ? best : null;
    const horizon = sketch.anchored && best ? best.serveAt : floor;
    sketch.begin(from ? orderOf(sketch.parts, from) : freshOrder(sketch.parts, random), horizon);
    const heat = from ? 25 : 60;
    const aim = { work: share * 0.6, soonest: floor, enough: floor, heat, weight: 1, tieBreak: looseness };
    const guide = anneal(sketch, aim, random);
    const fitted = sequencer.solve({
      guide,
      free: () => false,
      limit: ANY_COST,
      work: fittingWork(sequencer.model.tasks),
    });
    const start = from && !(fitted && fitted.cost <= from.cost) ? from : fitted;
    const proving = (round & (round + 1)) === 0 && round < rounds - 1 && steps < 70;
    const found = start && improve(start, share * (1 - 0.6));
    if (found && (!best || found.cost <= best.cost)) best = found;
    if (!best || best.cost <= floor || !proving) continue;
    const proof = { guide: best, free: () => true, limit: best.cost - 1, work: 0.2 * (work - left()) };
    best = sequencer.solve({ ...proof, random, persist: true }) ?? best;
    if (sequencer.exhausted) break;
  }
  return { best, workLeft: Math.max(0, left()) };
}
