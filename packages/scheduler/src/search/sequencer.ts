import { NEVER } from "../limits.ts";
import { type Draft, heldUntil, NO_OVEN, priced, type Schedule, startOf } from "../schedule.ts";
import { type Choice, Choices, type Clause } from "./choices.ts";
import { type Crowd, worstCrowd } from "./crowds.ts";
import { endsBefore, orderRules } from "./lanes.ts";
import type { Job, Model, Tray } from "./model.ts";
import type { Claim, Pool } from "./pools.ts";
import type { Random } from "./random.ts";
import { settle, type Wishes } from "./settle.ts";
import { Timing } from "./timing.ts";

export const ANY_COST = Number.MAX_SAFE_INTEGER;
/** Old blame is halved this often, so that the search dwells on what is hard just now. */
const DEAD_ENDS_PER_HALVING = 8;

export interface Attempt {
  /** The plan to start from. It need not be valid. */
  guide: Draft;
  /** The steps that need not keep the guide's order or oven. */
  free: (job: Job) => boolean;
  /** The highest cost that is of interest. */
  limit: number;
  work: number;
  /** Go on to cheaper plans after the first. */
  persist?: boolean;
  /** With this, free steps go where they fit best, give or take. Without, they follow the guide where they can. */
  random?: Random;
  wish?: Wishes;
}

/**
 * The exact search. It times the steps as if the kitchen had no limits, finds a crowd, parts it by
 * putting one claim before another, and times them again, until no crowd is left.
 */
export class Sequencer {
  readonly model: Model;
  readonly timing = new Timing();
  readonly pools: Pool[];
  /** The last attempt left nothing untried. */
  exhausted = false;
  private choices = new Choices(this.timing, 0);
  private orders = new Map<number, Choice>();
  private readonly ovenChoices = new Map<Tray, Choice[]>();
  private readonly open: Claim[] = [];

  constructor(model: Model, pools: Pool[]) {
    this.model = model;
    this.pools = pools;
  }

  /** The cheapest valid plan found within the attempt's limit and work, if any. */
  solve(attempt: Attempt): Schedule | null {
    const { timing, model } = this;
    const stop = timing.work + attempt.work;
    this.exhausted = true;
    if (!this.begin(attempt)) return null;
    const { choices } = this;
    let best: Schedule | null = null;
    let settled = false;
    let deadEnds = 0;
    do {
      let broken = choices.propagate();
      if (!broken) {
        if (this.chooseOven(attempt)) continue;
        const crowd = this.nextCrowd(attempt.random !== undefined);
        if (crowd) {
          settled = false;
          broken = this.part(crowd, attempt);
        } else if (attempt.wish && !settled) {
          settle(timing, model.moments, model.now, attempt.wish);
          settled = true;
        } else {
          best = this.schedule();
          if (!attempt.persist) break;
          choices.limit = best.cost - 1;
        }
      }
      if (!broken) continue;
      if (!choices.learn(broken)) return best;
      if (++deadEnds % DEAD_ENDS_PER_HALVING > 0) continue;
      for (const pool of this.pools) for (const claim of pool.claims) claim.trouble >>= 1;
    } while (timing.work < stop);
    this.exhausted = false;
    return best;
  }

  private begin(attempt: Attempt): boolean {
    const { timing, model } = this;
    const { limit } = attempt;
    this.follow(attempt);
    timing.reset(model.moments, model.menu.target ?? 0);
    this.choices = new Choices(timing, limit);
    this.orders = new Map();
    for (const rule of model.hardRules) timing.add(rule, limit);
    for (const tray of model.trays) if (!this.offerOvens(tray, attempt)) return false;
    let previous: Pool | undefined;
    for (const pool of this.pools) {
      // Where each cook or burner has a pool of its own, that holds the order.
      const covered = pool.kind === "count" && previous?.kind === "unit" && previous.resource === pool.resource;
      if (!covered || attempt.random) this.keepOrder(pool, attempt);
      previous = pool;
      for (const claim of pool.claims) claim.trouble = attempt.random ? firstTrouble(claim, attempt.random) : 0;
    }
    for (const rule of model.softRules) if (!timing.add(rule, limit)) return false;
    return true;
  }

  private follow({ guide, free }: Attempt): void {
    for (const job of this.model.jobs) {
      const { task, start, release } = job;
      job.free = !task.past && free(job);
      if (!task.past) start.moment.guide = startOf(guide, task);
      if (release.moment !== start.moment && release.shift === 0) release.moment.guide = heldUntil(guide, task);
    }
    this.model.serve.guide = guide.serveAt;
  }

  private keepOrder(pool: Pool, attempt: Attempt): void {
    const { timing } = this;
    timing.work += 12 * pool.claims.length;
    for (const rule of orderRules(pool, attempt.random ?? null)) {
      if (rule.to.time - rule.from.time >= rule.gap) {
        timing.add(rule, attempt.limit);
        continue;
      }
      // The guide may be from before the menu changed, and its order impossible now.
      const checkpoint = timing.checkpoint();
      if (!timing.add(rule, attempt.limit)) timing.restore(checkpoint);
    }
  }

  private offerOvens(tray: Tray, { guide, limit }: Attempt): boolean {
    const { choices } = this;
    const guided = tray.options.find(({ oven }) => tray.jobs.every((job) => guide.ovens[job.task.index] === oven));
    const kept = tray.jobs.every((job) => job.free) ? undefined : guided;
    const only = tray.options.length === 1 ? tray.options[0] : kept;
    this.ovenChoices.delete(tray);
    tray.oven = only?.oven ?? NO_OVEN;
    if (only) {
      for (const rule of only.preheat) rule.cause = -1;
      return only.preheat.every((rule) => this.timing.add(rule, limit));
    }
    if (tray.options.length === 0) return false;
    const offered = tray.options.map(({ oven, preheat }) => choices.create(preheat, tray, oven, 0, []));
    choices.require(offered.map((choice) => choice.literal));
    offered.forEach((choice, index) => {
      choice.wasTaken = choice.oven === guided?.oven;
      for (const other of offered.slice(0, index)) choices.require([choice.literal ^ 1, other.literal ^ 1]);
    });
    this.ovenChoices.set(tray, offered);
    return true;
  }

  private chooseOven({ random }: Attempt): boolean {
    if (this.ovenChoices.size === 0) return false;
    for (const [tray, offered] of this.ovenChoices) {
      if (tray.oven !== NO_OVEN) continue;
      const open = offered.filter((choice) => choice.value === 0);
      const usual = open.find((choice) => choice.wasTaken) ?? (open[0] as Choice);
      this.choices.decide(random?.below(3) === 0 ? random.pick(open) : usual);
      return true;
    }
    return false;
  }

  private nextCrowd(byTrouble: boolean): Crowd | null {
    let worst: Crowd | null = null;
    for (const pool of this.pools) {
      worst = worstCrowd(pool, worst, byTrouble, this.open);
      this.timing.work += 4 + (byTrouble ? 2 : 1) * pool.claims.length;
    }
    return worst;
  }

  /** Takes the best open way to part the crowd. Returns a false clause if there is none. */
  private part(crowd: Crowd, { random }: Attempt): Clause | null {
    const { now } = this.model;
    const clause: Clause = [];
    const poolKey = this.pools.indexOf(crowd.pool) * 4096;
    let best: Choice | null = null;
    let bestScore = 0;
    let open = 0;
    for (const first of crowd.claims) {
      const seated = first.tray && this.ovenChoices.get(first.tray)?.find((choice) => choice.value > 0);
      if (seated && !clause.includes(seated.literal ^ 1)) clause.push(seated.literal ^ 1);
      if (first.endShift >= NEVER) continue;
      for (const second of crowd.claims) {
        if (first.end === second.start || first === second || (second.start === now && second.startShift <= 0))
          continue;
        const key = (poolKey + first.id) * 4096 + second.id;
        let choice = this.orders.get(key);
        if (!choice) {
          const bias = random ? 60 + random.below(80) : 100;
          choice = this.choices.create([endsBefore(first, second)], null, NO_OVEN, bias, [first, second]);
          this.orders.set(key, choice);
        }
        clause.push(choice.literal);
        if (choice.value !== 0) continue;
        const score = reluctance(choice, first, second, random !== undefined);
        if (open++ > 0 && score >= bestScore) continue;
        best = choice;
        bestScore = score;
      }
    }
    this.timing.work += 30 + 6 * clause.length;
    if (!best) return clause;
    if (open > 1) {
      this.choices.decide(best);
    } else {
      clause[clause.indexOf(best.literal)] = clause[0] as number;
      clause[0] = best.literal;
      this.choices.require(clause);
    }
    return null;
  }

  private schedule(): Schedule {
    const { menu, tasks, jobs, now } = this.model;
    const starts = jobs.map(({ start }) => start.moment.time - now.time + start.shift);
    const ovens = jobs.map((job) => job.tray?.oven ?? NO_OVEN);
    this.timing.work += 8 * jobs.length;
    return priced(menu, tasks, starts, ovens);
  }
}

/** Before anything is known, long steps are suspected. */
function firstTrouble({ job }: Claim, random: Random): number {
  return Math.min(2000, job?.task.seconds ?? 600) + random.below(100);
}

/** How unwelcome it is to put `first` before `second`: the lowest is tried first. */
function reluctance(choice: Choice, first: Claim, second: Claim, roaming: boolean): number {
  const shove = first.until - second.from;
  if (roaming && (first.job?.free || second.job?.free)) return (shove * choice.bias) / (choice.wasTaken ? 400 : 100);
  const shoveInGuide = first.end.guide + first.endShift - second.start.guide - second.startShift;
  return shoveInGuide > 0 ? shoveInGuide : -1 / shove;
}
