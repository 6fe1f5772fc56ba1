import type { Dish, Link, Random, Step } from "@potwatch/scheduler";

const PREP_MINUTES = [1, 2, 2, 2, 3, 3, 5, 5, 5, 8, 10];
const FRY_MINUTES = [1, 2, 2, 3, 4, 5, 8];
const SIMMER_MINUTES = [4, 5, 8, 10, 10, 15, 20, 30];
const BAKE_MINUTES = [10, 12, 15, 20, 25, 30, 45];
const CELSIUS = [160, 175, 175, 180, 190, 200, 200, 220];

/** A dish being written, step by step. */
class Card {
  readonly steps: Step[] = [];
  readonly random: Random;
  private readonly uneven: boolean;

  constructor(random: Random, uneven: boolean) {
    this.random = random;
    this.uneven = uneven;
  }

  /** One of the choices in seconds, give or take a fifth if the times are uneven. */
  seconds(minutes: number[]): number {
    return Math.round(this.random.pick(minutes) * (this.uneven ? 48 + this.random.below(25) : 60));
  }

  attended(minutes: number[], after: Link[], rest: Partial<Step> = {}): string {
    const seconds = this.seconds(minutes);
    return this.unattended(minutes, after, { seconds, handsOnSeconds: seconds, ...rest });
  }

  unattended(minutes: number[], after: Link[], rest: Partial<Step> = {}): string {
    const id = `step-${this.steps.length + 1}`;
    this.steps.push({ id, text: "", seconds: this.seconds(minutes), handsOnSeconds: 30, uses: [], after, ...rest });
    return id;
  }
}

/** A weeknight dish of `size` steps: parts are prepared apart, some are heated, and they come together. */
export function everydayDish(random: Random, id: string, size: number, uneven: boolean): Dish {
  const card = new Card(random, uneven);
  const parts: Link[] = [];
  const take = (count: number): Link[] => parts.splice(Math.max(0, parts.length - count));
  const hot = (step: string): Link => ({ step, withinSeconds: random.pick([60, 120, 120, 180, 300, 600]) });
  const baked = random.below(5) < 2;
  const bakeAt = size - 1 - random.below(2);
  for (let at = 0; at < size; at++) {
    const inputs = at === size - 1 ? parts.length : parts.length > size - at ? 2 : random.pick([0, 0, 1, 1, 1, 2]);
    const after = take(parts.at(-1)?.withinSeconds !== undefined && random.below(3) > 0 ? inputs || 1 : inputs);
    const heat = random.below(100) < ((baked ? 25 : 90) * at) / size + 8;
    if (baked && at === bakeAt) {
      const step = card.unattended(BAKE_MINUTES, [...after, ...take(1)], { ovenCelsius: random.pick(CELSIUS) });
      parts.push({ step, withinSeconds: 300 });
    } else if (!heat) {
      const rests = after.length > 0 && random.below(14) === 0;
      parts.push({ step: rests ? card.unattended([10, 15, 30], after) : card.attended(PREP_MINUTES, after) });
    } else if (random.below(2) === 0) {
      parts.push(hot(card.attended(FRY_MINUTES, after, { uses: ["burner"] })));
    } else if (random.below(8) === 0) {
      parts.push(hot(card.unattended([1, 2, 3], after, { uses: ["microwave"] })));
    } else {
      const step = card.unattended(SIMMER_MINUTES, after, { uses: ["burner"] });
      parts.push(random.below(4) === 0 ? { step } : hot(step));
    }
  }
  return { id, title: id, holdSeconds: random.pick([300, 600, 600, 900, 1800, 1800, null]), steps: card.steps };
}

type Pattern = (card: Card) => Pick<Dish, "holdSeconds" | "serveOffsetSeconds">;
const BURNER = { uses: ["burner"] };

const joint: Pattern = (card) => {
  const rub = card.attended([10, 15, 20], []);
  const shelves = 1 + card.random.below(2);
  const sear = card.unattended([20, 30], [{ step: rub, withinSeconds: 2700 }], { ovenCelsius: 230, shelves });
  const slow = { ovenCelsius: card.random.pick([160, 175]), shelves, handsOnEndSeconds: 120 };
  const roast = card.unattended([75, 110, 160], [{ step: sear, continues: true }], slow);
  const rest = card.unattended([20, 30, 40], [{ step: roast, withinSeconds: 60 }]);
  card.attended([8, 12], [{ step: rest, withinSeconds: 1200 }]);
  return { holdSeconds: 600 };
};

const sauce: Pattern = (card) => {
  const base = card.attended([5, 8], [{ step: "joint/step-3" }], BURNER);
  card.unattended([8, 12], [{ step: base, continues: true }], { ...BURNER, handsOnEndSeconds: 60 });
  return { holdSeconds: 1200 };
};

const tray: Pattern = (card) => {
  let link: Link = { step: card.attended([8, 12, 18], []) };
  if (card.random.below(2) === 0) {
    link = { step: card.unattended([10, 14], [link], { ...BURNER, handsOnEndSeconds: 120 }), withinSeconds: 3600 };
  }
  const heat = { ovenCelsius: card.random.pick(CELSIUS), ovenToleranceCelsius: card.random.pick([10, 20, 30]) };
  card.unattended([25, 35, 45], [link], { ...heat, handsOnEndSeconds: 60 });
  return { holdSeconds: card.random.pick([600, 1200, 2400]) };
};

const greens: Pattern = (card) => {
  const trim = card.attended([6, 10], []);
  const blanch = card.unattended([5, 9], [{ step: trim }], { ...BURNER, handsOnEndSeconds: 90 });
  card.attended([3, 5], [{ step: blanch, withinSeconds: 900 }], BURNER);
  return { holdSeconds: card.random.pick([300, 600]) };
};

const loaf: Pattern = (card) => {
  const mix = card.attended([10, 14], []);
  const rise = card.unattended([50, 80], [{ step: mix, withinSeconds: 180 }], { handsOnSeconds: 0 });
  const shape = card.unattended([35, 50], [{ step: rise, withinSeconds: 900 }], { handsOnSeconds: 420 });
  card.unattended([20, 35], [{ step: shape, withinSeconds: 600 }], { ovenCelsius: 210, handsOnEndSeconds: 60 });
  return { holdSeconds: card.random.pick([3600, null]) };
};

const starter: Pattern = (card) => {
  const sweat = card.attended([8, 12], [], BURNER);
  const simmer = card.unattended([20, 30], [{ step: sweat, continues: true }], BURNER);
  card.attended([4, 6], [{ step: simmer, withinSeconds: 1800 }]);
  return { holdSeconds: 600, serveOffsetSeconds: -1500 };
};

const pudding: Pattern = (card) => {
  const beat = card.attended([12, 20], [], { makeAhead: true });
  const bake = card.unattended([30, 50], [{ step: beat, withinSeconds: 600 }], { ovenCelsius: 170, makeAhead: true });
  const cool = card.unattended([60, 150], [{ step: bake, withinSeconds: 120 }], { makeAhead: true });
  card.attended([4, 8], [{ step: cool }]);
  return { holdSeconds: 1800, serveOffsetSeconds: 2700 };
};

const CENTRE = { joint, sauce, tray };
const SIDES = { tray, greens, loaf, starter, pudding };

/** A roast with its sauce, and `sides` more dishes over up to three courses. */
export function holidayDishes(random: Random, sides: number, uneven: boolean): Dish[] {
  const chosen = Array.from({ length: sides }, (_, at): [string, Pattern] => {
    const [name, pattern] = random.pick(Object.entries(SIDES));
    return [`${name}-${at + 1}`, pattern];
  });
  return [...Object.entries(CENTRE), ...chosen].map(([id, pattern]) => {
    const card = new Card(random, uneven);
    return { id, title: id, ...pattern(card), steps: card.steps };
  });
}
