import { NO_OVEN } from "../schedule.ts";
import type { Tray } from "./model.ts";
import type { Claim } from "./pools.ts";
import type { Checkpoint, Rule, Timing } from "./timing.ts";

const TROUBLE_PER_BLAME = 1000;

/** A literal is twice its choice's number, plus one for "not". A clause needs one of its literals to hold. */
export type Clause = number[];

/** Something the search may decide: that one claim ends before another starts, or that a tray takes an oven. */
export interface Choice {
  literal: number;
  /** 1 taken, -1 ruled out, 0 open. */
  value: number;
  level: number;
  reason: Clause | null;
  rules: Rule[];
  tray: Tray | null;
  oven: number;
  /** It was taken before the search last jumped back. */
  wasTaken: boolean;
  /** A fixed random weight, in percent. */
  bias: number;
  /** The claims that it puts in order. */
  claims: Claim[];
  seen: boolean;
}

/**
 * Conflict-driven clause learning over choices. Taking a choice adds its rules to the timing; when the timing
 * fails, the choices that it blames become a clause, so the same dead end is never entered twice.
 */
export class Choices {
  /** The highest cost that is still of interest. */
  limit: number;
  private readonly timing: Timing;
  private readonly all: Choice[] = [];
  private readonly watchers: Clause[][] = [];
  private readonly trail: number[] = [];
  private readonly levels: { trail: number; timing: Checkpoint }[] = [];
  private head = 0;

  constructor(timing: Timing, limit: number) {
    this.timing = timing;
    this.limit = limit;
  }

  create(rules: Rule[], tray: Tray | null, oven: number, bias: number, claims: Claim[]): Choice {
    for (const rule of rules) rule.cause = this.all.length;
    const literal = 2 * this.all.length;
    const choice = {
      literal,
      value: 0,
      level: 0,
      reason: null,
      rules,
      tray,
      oven,
      wasTaken: false,
      bias,
      claims,
      seen: false,
    };
    this.all.push(choice);
    this.watchers.push([], []);
    this.timing.work += 20;
    return choice;
  }

  decide(choice: Choice): void {
    this.levels.push({ trail: this.trail.length, timing: this.timing.checkpoint() });
    this.assign(choice.literal, null);
  }

  /** Keeps a clause. All but its first literal must be false, or else its first two must be open. */
  require(clause: Clause): void {
    const first = clause[0] as number;
    if (clause.length === 1 || this.truthOf(clause[1] as number) < 0) this.assign(first, clause);
    if (clause.length === 1) return;
    let latest = 1;
    for (let index = 2; index < clause.length; index++) {
      if (this.truthOf(clause[latest] as number) === 0) break;
      if (this.choiceOf(clause[index] as number).level > this.choiceOf(clause[latest] as number).level) latest = index;
    }
    const second = clause[latest] as number;
    clause[latest] = clause[1] as number;
    clause[1] = second;
    this.watchers[first]?.push(clause);
    this.watchers[second]?.push(clause);
  }

  /** Draws every consequence. Returns a clause that is false, if there is one. */
  propagate(): Clause | null {
    while (this.head < this.trail.length) {
      const literal = this.trail[this.head++] as number;
      const broken = this.visitWatchers(literal ^ 1);
      if (broken) return broken;
      if (literal & 1) continue;
      const choice = this.choiceOf(literal);
      if (choice.tray) choice.tray.oven = choice.oven;
      for (const rule of choice.rules) if (!this.timing.add(rule, this.limit)) return this.blame();
    }
    return this.timing.cost > this.limit ? this.blame() : null;
  }

  /** Learns from a false clause and jumps back to where that helps. False if no choice is left to change. */
  learn(broken: Clause): boolean {
    let level = 0;
    for (const literal of broken) level = Math.max(level, this.choiceOf(literal).level);
    if (level === 0) return false;
    const learnt = this.firstCut(broken, level);
    let back = 0;
    for (let index = 1; index < learnt.length; index++) {
      const choice = this.choiceOf(learnt[index] as number);
      choice.seen = false;
      back = Math.max(back, choice.level);
    }
    this.jumpBack(back);
    this.require(learnt);
    return true;
  }

  /** Resolves the clause against its reasons until only one literal is from `level`. That one comes first. */
  private firstCut(broken: Clause, level: number): Clause {
    const learnt = [0];
    let clause = broken;
    let pivot = -1;
    let open = 0;
    let index = this.trail.length;
    do {
      this.timing.work += 10 + 2 * clause.length;
      for (const literal of clause) {
        const choice = this.choiceOf(literal);
        if (literal === pivot || choice.seen || choice.level === 0) continue;
        choice.seen = true;
        for (const claim of choice.claims) claim.trouble += TROUBLE_PER_BLAME;
        if (choice.level === level) open++;
        else learnt.push(literal);
      }
      do pivot = this.trail[--index] as number;
      while (!this.choiceOf(pivot).seen);
      const choice = this.choiceOf(pivot);
      choice.seen = false;
      clause = choice.reason ?? clause;
    } while (--open > 0);
    learnt[0] = pivot ^ 1;
    return learnt;
  }

  private blame(): Clause {
    const clause: Clause = [];
    for (const rule of this.timing.culprits()) if (rule.cause >= 0) clause.push(2 * rule.cause + 1);
    return clause;
  }

  private jumpBack(level: number): void {
    const mark = this.levels[level];
    if (!mark) return;
    while (this.levels.length > level) this.levels.pop();
    while (this.trail.length > mark.trail) {
      const choice = this.choiceOf(this.trail.pop() as number);
      choice.wasTaken = choice.value > 0;
      if (choice.wasTaken && choice.tray?.oven === choice.oven) choice.tray.oven = NO_OVEN;
      choice.value = 0;
    }
    this.head = mark.trail;
    this.timing.restore(mark.timing);
  }

  /** Each clause is watched by its first two literals, and is looked at only when one of them turns false. */
  private visitWatchers(falsified: number): Clause | null {
    const clauses = this.watchers[falsified] as Clause[];
    this.timing.work += 5 + 4 * clauses.length;
    for (let at = clauses.length - 1; at >= 0; at--) {
      const clause = clauses[at] as Clause;
      const other = (clause[0] === falsified ? clause[1] : clause[0]) as number;
      if (this.truthOf(other) > 0) continue;
      let index = 2;
      while (index < clause.length && this.truthOf(clause[index] as number) < 0) index++;
      if (index === clause.length) {
        if (this.truthOf(other) < 0) return clause;
        this.assign(other, clause);
        continue;
      }
      const next = clause[index] as number;
      clause[0] = other;
      clause[1] = next;
      clause[index] = falsified;
      this.watchers[next]?.push(clause);
      clauses[at] = clauses[clauses.length - 1] as Clause;
      clauses.pop();
    }
    return null;
  }

  private assign(literal: number, reason: Clause | null): void {
    const choice = this.choiceOf(literal);
    choice.value = literal & 1 ? -1 : 1;
    choice.level = this.levels.length;
    choice.reason = reason;
    this.trail.push(literal);
  }

  private choiceOf(literal: number): Choice {
    return this.all[literal >> 1] as Choice;
  }

  private truthOf(literal: number): number {
    const { value } = this.choiceOf(literal);
    return literal & 1 ? 0 - value : value;
  }
}
