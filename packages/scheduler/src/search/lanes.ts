import { heatDiffers } from "../tasks.ts";
import type { Claim, Pool } from "./pools.ts";
import type { Random } from "./random.ts";
import { HARD, Rule } from "./timing.ts";

/**
 * Rules that keep the guide's order among the steps that are not free. A pool is split into as many lanes as it
 * has units, and each claim follows the one before it in its lane. Outages are left to the search.
 */
export function orderRules(pool: Pool, random: Random | null): Rule[] {
  if (pool.kind === "quiet") return [];
  const kept = pool.claims.filter(
    (claim) => claim.movable && !claim.job?.free && (claim.tray === null || claim.tray.oven === pool.oven),
  );
  for (const claim of kept) {
    claim.from = claim.start.guide + claim.startShift;
    claim.until = claim.end.guide + claim.endShift;
  }
  kept.sort((a, b) => a.from - b.from || a.id - b.id);
  return pool.kind === "heat" ? heatOrder(kept) : laneOrder(kept, pool.capacity, random);
}

export function endsBefore(first: Claim, second: Claim): Rule {
  return new Rule(first.end, second.start, first.endShift - second.startShift, HARD);
}

function heatOrder(claims: Claim[]): Rule[] {
  const rules: Rule[] = [];
  claims.forEach((claim, index) => {
    for (const earlier of claims.slice(Math.max(0, index - 4), index)) {
      if (claim.job && earlier.job && heatDiffers(earlier.job.task, claim.job.task)) {
        rules.push(endsBefore(earlier, claim));
      }
    }
  });
  return rules;
}

function laneOrder(claims: Claim[], capacity: number, random: Random | null): Rule[] {
  const rules: Rule[] = [];
  const lanes: (Claim | null)[] = new Array(capacity).fill(null);
  for (const claim of claims) {
    if (claim.until <= claim.from) continue;
    for (let taken = 0; taken < claim.count; taken++) {
      const lane = capacity === 1 ? 0 : bestLane(lanes, claim, random);
      const last = lanes[lane];
      if (last && last !== claim) rules.push(endsBefore(last, claim));
      lanes[lane] = claim;
    }
  }
  return rules;
}

/** The lane that binds least: one that the claim must follow anyway, or else the one that has been free longest. */
function bestLane(lanes: (Claim | null)[], claim: Claim, random: Random | null): number {
  let best = 0;
  let bestIdle = Number.NEGATIVE_INFINITY;
  for (let lane = 0; lane < lanes.length; lane++) {
    const last = lanes[lane];
    if (last === claim) continue;
    let idle = last ? claim.from - last.until : HARD;
    if (last && idle >= 0) {
      if (follows(claim, last)) return lane;
      if (random) idle += random.below(120);
    }
    if (idle > bestIdle) {
      best = lane;
      bestIdle = idle;
    }
  }
  return best;
}

function follows(claim: Claim, last: Claim): boolean {
  if (claim.job === last.job) return true;
  for (const tie of claim.job?.task.after ?? []) if (tie.earlier === last.job?.task) return true;
  return false;
}
