import type { Sequencer } from "./search/sequencer.ts";
import { cheaperOf, type Found, type Goal, Search } from "./searching.ts";

/** The first sketch's work, for each step. */
const GLANCE_WORK = 300;
/** With less, annealing ends before it has settled. */
const roundWork = (steps: number): number => 400 * steps * Math.max(steps, 30);
const FEW_STEPS = 35;
/** How a round is shared out. The exact searches earn their keep on small menus, and the sketch on large ones. */
const SHARES = [
  { steps: FEW_STEPS, sketch: 0.25, improve: 0.25, prove: 0.5, ending: 0.4 },
  { steps: 70, sketch: 0.35, improve: 0.3, prove: 0.35, ending: 0.4 },
  { steps: 150, sketch: 0.5, improve: 0.25, prove: 0.25, ending: 0.3 },
  { steps: Number.POSITIVE_INFINITY, sketch: 0.7, improve: 0.3, prove: 0, ending: 0.7 },
];
/** While the bound is less than this share of the best cost, the prover is only given its first turn. */
const PROOF_REACH = 0.85;
const OVENS_SHARE = 0.25;

/**
 * The cheapest plan that `work` finds. The search ends early on a proof that nothing is cheaper than its best, or that
 * nothing is within the goal's limit.
 */
export function cheapest(sequencer: Sequencer, goal: Goal, work: number): Found {
  const search = new Search(sequencer, goal, work, cheapest);
  const { steps } = search;
  const shares = SHARES.find((each) => steps < each.steps) as (typeof SHARES)[number];
  const round = roundWork(steps);
  search.sketch(null, GLANCE_WORK * steps);
  search.prove(shares.prove * Math.min(round, search.left));
  if (steps < FEW_STEPS) search.tryEveryOrder(search.left / 5);
  search.planEndingFirst(shares.ending * search.left, shares.sketch * round);
  search.planOvensFirst(OVENS_SHARE * search.left, Math.min(round, search.left / 2));
  for (let rounds = Math.max(1, Math.round(search.left / round)); rounds > 0 && search.goesOn; rounds--) {
    const inReach = search.bound > PROOF_REACH * (search.best?.cost ?? 0);
    const share = search.left / rounds / (inReach ? 1 : 1 - shares.prove);
    const from = rounds % 2 === 1 ? search.best : null;
    search.improve(cheaperOf(search.sketch(from, shares.sketch * share), from), shares.improve * share);
    if (inReach) search.prove(shares.prove * share);
  }
  return { best: search.best, bound: search.bound, workLeft: search.left };
}
