import type { Draft } from "../schedule.ts";
import type { Random } from "../search/random.ts";
import { Moves } from "./moves.ts";
import type { Piece } from "./pieces.ts";
import type { Sketch } from "./sketch.ts";

export interface Aim {
  work: number;
  /** No serving before this is of interest. */
  soonest: number;
  /** A cost at which to stop at once. */
  enough: number;
  /** The worsening, in seconds, that is readily accepted at first. */
  heat: number;
  /** What a second of cost counts for beside the tie-break. */
  weight: number;
  /** Tells equal costs apart: lower is better. */
  tieBreak: (sketch: Sketch) => number;
}

const LAST_HEAT = 10;
/** Waiting food makes the cost rugged, so each second of it adds this share to the heat. */
const OVERRUN_HEAT = 0.01;
/** One move seldom gains more than this on the tie-break, so a drawing that would need to is given up. */
const LIKELY_GAIN = 40;

/** Simulated annealing from the sketch as it stands. Returns the cheapest drawing, the tie-break deciding equals. */
export function anneal(sketch: Sketch, aim: Aim, random: Random): Draft {
  const { work, enough, weight, tieBreak } = aim;
  const moves = new Moves(sketch, random, aim.soonest);
  const stop = sketch.work + work;
  let { cost, overrun } = sketch;
  let tie = tieBreak(sketch);
  let [best, bestCost, bestTie] = [sketch.draft(), cost, tie];
  while (sketch.work < stop && bestCost > enough) {
    const left = (stop - sketch.work) / work;
    const heat = LAST_HEAT + aim.heat * (1 + OVERRUN_HEAT * overrun) * left * left;
    const leeway = -heat * Math.log((1 + random.below(1024)) / 1024);
    moves.make();
    if (!sketch.draw(cost + Math.floor((leeway + LIKELY_GAIN) / weight))) {
      moves.undo();
      continue;
    }
    const drawnTie = tieBreak(sketch);
    if (sketch.cost < bestCost || (sketch.cost === bestCost && drawnTie < bestTie)) {
      best = sketch.draft();
      bestCost = sketch.cost;
      bestTie = drawnTie;
    }
    if (weight * (sketch.cost - cost) + drawnTie - tie > leeway) {
      moves.undo();
      continue;
    }
    moves.keep();
    cost = sketch.cost;
    overrun = sketch.overrun;
    tie = drawnTie;
  }
  return best;
}

/** A third of the mean lead of the hands-on work. Idle cooks raise it long before they show in the cost. */
export function looseness({ order }: Sketch): number {
  let sum = 0;
  let total = 1;
  for (let rank = 0; rank < order.length; rank++) {
    const { hands, lead, seconds } = order[rank] as Piece;
    sum += hands * (lead + seconds - (hands >> 1));
    total += hands;
  }
  return Math.floor(sum / total / 3);
}
