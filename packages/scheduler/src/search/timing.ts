/** The price of a rule that must not be broken. */
export const HARD = 1_000_000_000;

/** A point in time that the plan may move: the start of a step, the serving, or now. Only differences count. */
export class TimePoint {
  time = 0;
  /** Where the plan that is being followed has it. */
  guide = 0;
  firstOut: Rule | null = null;
  firstIn: Rule | null = null;
  /** How many of the rules that lead here carry flow. */
  carrying = 0;
  distance = 0;
  via: Rule | null = null;
  visit = 0;
}

/** `to` is at least `gap` after `from`. Each second short of that costs `price`. */
export class Rule {
  flow = 0;
  nextOut: Rule | null = null;
  nextIn: Rule | null = null;
  /** The number of the search's choice that brought the rule in, or -1. */
  cause = -1;
  readonly from: TimePoint;
  readonly to: TimePoint;
  readonly gap: number;
  readonly price: number;

  constructor(from: TimePoint, to: TimePoint, gap: number, price: number) {
    this.from = from;
    this.to = to;
    this.gap = gap;
    this.price = price;
  }
}

export interface Checkpoint {
  rules: number;
  moves: number;
  flows: number;
  cost: number;
}

/**
 * The cheapest times for a growing set of rules. That is a linear programme whose dual is a minimum-cost
 * circulation, kept optimal one rule at a time by shortest paths. The rules that carry flow prove the cost.
 */
export class Timing {
  cost = 0;
  /** Counts the steps taken, so that a budget needs no clock. */
  work = 0;
  readonly rules: Rule[] = [];
  /** After `add` has failed: the hard rules that contradict each other, or none if the cost was too high. */
  private cycle: Rule[] = [];
  private readonly moved: TimePoint[] = [];
  private readonly oldTimes: number[] = [];
  private moves = 0;
  private readonly reflowed: Rule[] = [];
  private readonly oldFlows: number[] = [];
  private flows = 0;
  private readonly frontier: TimePoint[] = [];
  private waiting = 0;
  private visit = 0;

  /** Forgets every rule, and puts each moment where its guide is. */
  reset(moments: TimePoint[], cost: number): void {
    for (const moment of moments) {
      moment.time = moment.guide;
      moment.firstOut = null;
      moment.firstIn = null;
      moment.carrying = 0;
      moment.visit = 0;
    }
    this.rules.length = 0;
    this.cycle = [];
    this.moves = 0;
    this.flows = 0;
    this.cost = cost;
    this.work += moments.length;
  }

  /** False if the rule cannot be met, or only above `limit`. The caller must then `restore` or `reset`. */
  add(rule: Rule, limit: number): boolean {
    const { from, to } = rule;
    rule.flow = 0;
    let short = from.time + rule.gap - to.time;
    let met = true;
    while (met && short > 0 && rule.flow < rule.price) {
      short -= this.push(to, from, short);
      if (short > 0) met = this.circulate(rule, short) && this.cost <= limit;
    }
    rule.nextOut = from.firstOut;
    from.firstOut = rule;
    rule.nextIn = to.firstIn;
    to.firstIn = rule;
    this.rules.push(rule);
    this.work += 2;
    return met;
  }

  /** The rules to blame for a failed `add`, or for the present cost. */
  culprits(): Rule[] {
    const { cycle } = this;
    this.cycle = [];
    this.work += this.rules.length >> 1;
    return cycle.length > 0 ? cycle : this.rules.filter((rule) => rule.flow > 0);
  }

  checkpoint(): Checkpoint {
    return { rules: this.rules.length, moves: this.moves, flows: this.flows, cost: this.cost };
  }

  restore(checkpoint: Checkpoint): void {
    this.work += (this.moves - checkpoint.moves) >> 1;
    while (this.moves > checkpoint.moves) {
      (this.moved[--this.moves] as TimePoint).time = this.oldTimes[this.moves] as number;
    }
    while (this.flows > checkpoint.flows) {
      setFlow(this.reflowed[--this.flows] as Rule, this.oldFlows[this.flows] as number);
    }
    while (this.rules.length > checkpoint.rules) {
      const rule = this.rules.pop() as Rule;
      rule.from.firstOut = rule.nextOut;
      rule.to.firstIn = rule.nextIn;
    }
    this.cost = checkpoint.cost;
    if (this.cycle.length > 0) this.cycle = [];
  }

  move(moment: TimePoint, time: number): void {
    this.moved[this.moves] = moment;
    this.oldTimes[this.moves++] = moment.time;
    moment.time = time;
  }

  /** Moves `first` later by up to `seconds`, with all that it drags along, but stops short of moving `anchor`. */
  private push(first: TimePoint, anchor: TimePoint, seconds: number): number {
    const firstMove = this.moves;
    let reach = seconds;
    let work = 0;
    this.visit++;
    this.waiting = 0;
    this.offer(first, 0, null);
    while (this.waiting > 0) {
      const moment = this.frontier[--this.waiting] as TimePoint;
      const { distance, time } = moment;
      if (distance >= reach) break;
      if (moment === anchor) {
        reach = distance;
        break;
      }
      this.move(moment, time);
      for (let rule = moment.firstOut; rule !== null; rule = rule.nextOut) {
        work++;
        const further = distance + rule.to.time - time - rule.gap;
        if (further >= reach || rule.flow >= rule.price) continue;
        this.offer(rule.to, further, rule);
        if (rule.to === anchor) reach = further;
      }
      if (moment.carrying === 0) continue;
      for (let rule = moment.firstIn; rule !== null; rule = rule.nextIn) {
        work++;
        const further = distance + rule.from.time + rule.gap - time;
        if (rule.flow === 0 || further >= reach) continue;
        this.offer(rule.from, further, rule);
        if (rule.from === anchor) reach = further;
      }
    }
    for (let index = firstMove; index < this.moves; index++) {
      const moment = this.moved[index] as TimePoint;
      if (moment.distance < reach) moment.time += reach - moment.distance;
    }
    this.work += work + 3 * (this.moves - firstMove);
    return reach;
  }

  /** The frontier is sorted with the nearest last. Most offers are at no distance, so they go straight on top. */
  private offer(moment: TimePoint, distance: number, via: Rule | null): void {
    const { frontier } = this;
    let index = this.waiting;
    if (moment.visit === this.visit) {
      if (moment.distance <= distance) return;
      do index--;
      while (frontier[index] !== moment);
      for (; index + 1 < this.waiting && (frontier[index + 1] as TimePoint).distance >= distance; index++) {
        frontier[index] = frontier[index + 1] as TimePoint;
      }
    } else {
      moment.visit = this.visit;
      this.waiting++;
      for (; index > 0 && (frontier[index - 1] as TimePoint).distance < distance; index--) {
        frontier[index] = frontier[index - 1] as TimePoint;
      }
    }
    moment.distance = distance;
    moment.via = via;
    frontier[index] = moment;
  }

  /** Sends flow round the cycle that the last `push` closed. False if nothing on it can give way. */
  private circulate(closing: Rule, short: number): boolean {
    let amount = closing.price - closing.flow;
    for (let at = closing.from; at.via !== null; at = at.via.to === at ? at.via.from : at.via.to) {
      amount = Math.min(amount, at.via.to === at ? at.via.price - at.via.flow : at.via.flow);
    }
    if (amount > HARD / 2) {
      this.cycle = [closing];
      for (let at = closing.from; at.via !== null; at = at.via.from) this.cycle.push(at.via);
      return false;
    }
    for (let at = closing.from; at.via !== null; at = at.via.to === at ? at.via.from : at.via.to) {
      this.reflow(at.via, at.via.to === at ? amount : -amount);
      this.work += 4;
    }
    this.reflow(closing, amount);
    this.cost += amount * short;
    return true;
  }

  private reflow(rule: Rule, amount: number): void {
    this.reflowed[this.flows] = rule;
    this.oldFlows[this.flows++] = rule.flow;
    setFlow(rule, rule.flow + amount);
  }
}

function setFlow(rule: Rule, flow: number): void {
  rule.to.carrying += (flow > 0 ? 1 : 0) - (rule.flow > 0 ? 1 : 0);
  rule.flow = flow;
}
