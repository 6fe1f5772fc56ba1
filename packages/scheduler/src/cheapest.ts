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

/** A round's work, for each pair of steps. With less, annealing ends before it has settled. */
const ROUND_WORK = 400;
const HEAT = { afresh: 90, fromBest: 35 };
/** The exact search earns its keep on small menus, and the sketch on large ones. */
const SMALL_STEPS = 35;
const SKETCH_SHARE = { small: 0.3, large: 0.6 };
/** A proof is tried after rounds 1, 2, 4, 8…, with this share of the work done so far. */
const PROOF_SHARE = 0.2;
const PROVABLE_STEPS = 70;

/**
 * The search, in rounds. Each anneals a sketch, by turns afresh and from the best plan so far, and has the exact
 * search make it valid and improve it piecemeal. It ends early at the `floor`, or on a proof that nothing is cheaper.
 */
export function cheapest(sequencer: Sequencer, first: Schedule | null, floor: number, work: number): Found {
  const random = new Random(1);
  const sketch = new Sketch(sequencer.model, sequencer.pools);
  const improve = improver(sequencer, floor, random);
  const steps = sketch.parts.pieces.length;
  const sketchShare = steps < SMALL_STEPS ? SKETCH_SHARE.small : SKETCH_SHARE.large;
  const rounds = Math.max(1, Math.round(work / (ROUND_WORK * steps * Math.max(steps, 30))));
  const stop = sequencer.timing.work + Math.max(1, work);
  const left = (): number => Math.max(0, stop - sequencer.timing.work - sketch.work);
  let best = first;

  const sketched = (from: Schedule | null, share: number): Schedule | null => {
    const order = from ? orderOf(sketch.parts, from) : freshOrder(sketch.parts, random);
    sketch.begin(order, sketch.anchored && best ? best.serveAt : floor);
    const heat = from ? HEAT.fromBest : HEAT.afresh;
    const guide = anneal(
      sketch,
      { work: share, soonest: floor, enough: floor, heat, weight: 1, tieBreak: looseness },
      random,
    );
    const fitting = { guide, limit: ANY_COST, work: fittingWork(sequencer.model.tasks) };
    return sequencer.solve({ ...fitting, free: () => false }) ?? sequencer.solve({ ...fitting, free: () => true });
  };

  for (let round = 1; round <= rounds && left() > 0; round++) {
    const share = left() / (1 + rounds - round);
    const from = (rounds - round) % 2 === 0 ? best : null;
    const fitted = sketched(from, share * sketchShare);
    if (!fitted && sequencer.exhausted) break;
    const start = cheaperOf(fitted, from);
    best = cheaperOf(start && improve(start, share * (1 - sketchShare)), best);
    if (!best) continue;
    if (best.cost <= floor) break;
    if ((round & (round - 1)) > 0 || round === rounds || steps > PROVABLE_STEPS) continue;
    const proof = { guide: best, free: () => true, limit: best.cost - 1, work: PROOF_SHARE * (work - left()) };
    best = sequencer.solve({ ...proof, random, persist: true }) ?? best;
    if (sequencer.exhausted) break;
  }
  return { best, workLeft: left() };
}

/** Of equals the first, so that the search moves on. */
function cheaperOf(a: Schedule | null, b: Schedule | null): Schedule | null {
  return a && (!b || a.cost <= b.cost) ? a : b;
}
