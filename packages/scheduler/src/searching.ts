import { fittingWork } from "./budget.ts";
import { bakingOf, endingOf } from "./easier.ts";
import { Prover } from "./exact/prover.ts";
import { type Draft, NO_OVEN, type Schedule, startOf } from "./schedule.ts";
import { improver } from "./search/improve.ts";
import { modelOf } from "./search/model.ts";
import { poolsOf } from "./search/pools.ts";
import { Random } from "./search/random.ts";
import { ANY_COST, Sequencer } from "./search/sequencer.ts";
import { anneal, looseness } from "./sketch/anneal.ts";
import { freshOrder, orderBehind, orderOf } from "./sketch/order.ts";
import { Sketch } from "./sketch/sketch.ts";
import { pinsOf } from "./slide.ts";
import type { Task } from "./tasks.ts";

export interface Found {
  /** Null if no valid plan was found. */
  best: Schedule | null;
  /** No plan costs less. */
  bound: number;
  workLeft: number;
}

export interface Goal {
  /** No plan serves before this. */
  floor: number;
  /** A plan to start from, and the highest cost that it would be given up for. */
  kept?: { schedule: Schedule; limit: number };
}

type Cheapest = (sequencer: Sequencer, goal: Goal, work: number) => Found;

const HEAT = { afresh: 90, fromBest: 35 };
/** The ending is planned by itself if it is at most this share of the steps. */
const ENDING_STEPS = 0.6;

/** The best plan and the best bound so far, and the ways to better them. Each does nothing once the search is over. */
export class Search {
  best: Schedule | null;
  bound: number;
  readonly steps: number;
  private readonly sequencer: Sequencer;
  /** Plans a part of the menu as a menu of its own. */
  private readonly cheapest: Cheapest;
  private readonly floor: number;
  private readonly random = new Random(1);
  private readonly drawing: Sketch;
  private readonly improved: ReturnType<typeof improver>;
  private prover: Prover | null = null;
  /** The highest cost that is of interest. */
  private limit: number;
  /** The budget, less what other menus and sketches took. */
  private work: number;

  constructor(sequencer: Sequencer, { floor, kept }: Goal, work: number, cheapest: Cheapest) {
    this.sequencer = sequencer;
    this.cheapest = cheapest;
    this.best = kept?.schedule ?? null;
    this.floor = floor;
    this.bound = floor;
    this.limit = kept?.limit ?? ANY_COST;
    this.work = sequencer.timing.work + Math.max(1, work);
    this.drawing = new Sketch(sequencer.model, sequencer.pools);
    this.steps = this.drawing.parts.pieces.length;
    this.improved = improver(sequencer, this.random);
  }

  get left(): number {
    return Math.max(0, this.work - this.sequencer.timing.work - this.drawing.work - (this.prover?.work ?? 0));
  }

  get goesOn(): boolean {
    return this.bound <= this.limit && this.left > 0;
  }

  /** Anneals a sketch, afresh or from a plan, and makes it valid. */
  sketch(from: Draft | null, work: number): Schedule | null {
    const { drawing, best } = this;
    if (!this.goesOn) return null;
    const order = from ? orderOf(drawing.parts, from) : freshOrder(drawing.parts, this.random);
    drawing.begin(order, drawing.anchored && best ? best.serveAt : this.floor);
    const fitted = this.fit(this.annealed(drawing, from ? HEAT.fromBest : HEAT.afresh, this.floor, work));
    if (!fitted && this.sequencer.exhausted) this.work = 0;
    return fitted;
  }

  improve(from: Schedule | null, work: number): void {
    if (from && this.goesOn) this.offer(this.improved(from, this.bound, work));
  }

  prove(work: number): void {
    if (!this.best || !this.goesOn || work === 0) return;
    const { model, pools } = this.sequencer;
    const prover = this.prover ?? new Prover(model, pools, this.floor, this.limit);
    this.prover = prover;
    for (const stop = prover.work + work; this.goesOn && !prover.givenUp && prover.work < stop; ) {
      const found = prover.seek(this.limit, this.left);
      this.bound = Math.max(this.bound, prover.floor);
      if (!found) continue;
      this.offer(found);
      if (found.cost > this.bound) this.fit(found);
    }
  }

  /** Where waits trade against each other by the second, the prover is slow and exact timing has the shorter proof. */
  tryEveryOrder(work: number): void {
    const { sequencer, best, limit, random } = this;
    if (!best || best.overrun === 0 || !this.goesOn) return;
    const found = sequencer.solve({ guide: best, free: () => true, limit, work, random, persist: true });
    if (found) this.offer(found);
    if (sequencer.exhausted) this.bound = this.limit + 1;
  }

  /** Waiting food is settled in the last minutes. Those are planned as a small menu, and the rest is sketched behind them. */
  planEndingFirst(work: number, sketchWork: number): void {
    const { model, pools } = this.sequencer;
    if (!this.best?.overrun || !this.goesOn) return;
    const tasks = endingOf(model.tasks);
    if (tasks.filter((task) => !task.past).length > ENDING_STEPS * this.steps) return;
    const ending = this.planPart(tasks, work);
    if (!ending) return;
    const behind = new Sketch(model, pools);
    behind.begin(orderBehind(behind, tasks, ending, this.random), ending.serveAt);
    this.fit(this.annealed(behind, HEAT.fromBest, ending.serveAt, Math.min(sketchWork, this.left)));
    this.work -= behind.work;
  }

  /** Which dish waits for which oven is too big a change for a sketch's moves. It is planned alone, and then sketched from. */
  planOvensFirst(work: number, round: number): void {
    const { model, pools } = this.sequencer;
    const ovens = pools.filter((pool) => pool.resource === "oven").length;
    const { best } = this;
    if (!best?.overrun || !this.goesOn || ovens === 0 || ovens === pools.length) return;
    const tasks = bakingOf(model.tasks);
    const baking = this.planPart(tasks, work);
    if (!baking) return;
    const guide = { starts: [...best.starts], ovens: [...best.ovens], serveAt: best.serveAt };
    for (const task of tasks.filter(({ past }) => !past)) {
      const index = model.tasks.findIndex(({ key }) => key === task.key);
      guide.starts[index] = startOf(baking, task) + best.serveAt - baking.serveAt;
      guide.ovens[index] = baking.ovens[task.index] ?? NO_OVEN;
    }
    this.improve(this.sketch(guide, round / 2), round / 2);
  }

  /** Its bound holds for the whole too. Null if there is no use in following its plan. */
  private planPart(tasks: Task[], work: number): Schedule | null {
    if (tasks.every((task) => task.past)) return null;
    const { menu, keeps } = this.sequencer.model;
    const part = modelOf({ ...menu, target: this.floor }, tasks, keeps);
    const sequencer = new Sequencer(part, poolsOf(part, pinsOf(part)));
    const { best, bound, workLeft } = this.cheapest(sequencer, { floor: this.floor }, work);
    this.work -= work - workLeft;
    this.bound = Math.max(this.bound, bound);
    return best && best.cost <= this.limit && this.goesOn ? best : null;
  }

  private annealed(sketch: Sketch, heat: number, soonest: number, work: number): Draft {
    const enough = sketch.pinned > 0 ? soonest : this.bound;
    return anneal(sketch, { work, soonest, enough, heat, weight: 1, tieBreak: looseness }, this.random);
  }

  /** The guide's order at its best times, mended if it cannot be kept. */
  private fit(guide: Draft): Schedule | null {
    const { sequencer } = this;
    const fitting = { guide, limit: ANY_COST, work: fittingWork(sequencer.model.tasks) };
    const fitted =
      sequencer.solve({ ...fitting, free: () => false }) ?? sequencer.solve({ ...fitting, free: () => true });
    if (fitted) this.offer(fitted);
    return fitted;
  }

  private offer(schedule: Schedule): void {
    this.best = cheaperOf(schedule, this.best);
    this.limit = Math.min(this.limit, schedule.cost - 1);
  }
}

/** Of equals the first, so that the search moves on. */
export function cheaperOf(a: Schedule | null, b: Schedule | null): Schedule | null {
  return a && (!b || a.cost <= b.cost) ? a : b;
}
