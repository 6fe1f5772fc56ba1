import { heatDiffers } from "../tasks.ts";
import type { Claim, Pool } from "./pools.ts";

/** Claims that overlap now and cannot all do so: one of them must end before another starts. */
export interface Crowd {
  pool: Pool;
  claims: Claim[];
  at: number;
}

/** The pool's first crowd that forms before `before`, at the moments' present times. */
export function firstCrowd(pool: Pool, before: number, open: Claim[]): Crowd | null {
  const { claims, capacity, oven } = pool;
  sortByStart(claims);
  let size = 0;
  for (let index = 0; index < claims.length; index++) {
    const claim = claims[index] as Claim;
    const at = claim.from;
    if (at >= before) break;
    if (claim.tray !== null && claim.tray.oven !== oven) continue;
    claim.until = claim.end.time + claim.endShift;
    let load = claim.count;
    let kept = 0;
    for (let each = 0; each < size; each++) {
      const other = open[each] as Claim;
      if (other.until <= at) continue;
      open[kept++] = other;
      load += other.count;
    }
    size = kept;
    if (load > capacity) {
      const found = pool.kind === "heat" ? clashOfHeat(claim, open, size) : overload(claim, open, size, capacity);
      if (found !== null) return { pool, claims: found, at };
    }
    open[size++] = claim;
  }
  return null;
}

/** Insertion sort, because little moves between two sweeps. */
export function sortByStart(claims: Claim[]): void {
  for (let index = 0; index < claims.length; index++) {
    const claim = claims[index] as Claim;
    const from = claim.start.time + claim.startShift;
    claim.from = from;
    let place = index;
    for (; place > 0 && (claims[place - 1] as Claim).from > from; place--) claims[place] = claims[place - 1] as Claim;
    if (place !== index) claims[place] = claim;
  }
}

function clashOfHeat(claim: Claim, open: Claim[], size: number): Claim[] | null {
  for (let index = 0; index < size; index++) {
    const other = open[index] as Claim;
    if (!(claim.movable || other.movable) || other.from >= claim.until) continue;
    if (claim.job && other.job && heatDiffers(claim.job.task, other.job.task)) return [other, claim];
  }
  return null;
}

/** A smallest overloading set that has a movable claim in it, or null if none is movable. */
function overload(claim: Claim, open: Claim[], size: number, capacity: number): Claim[] | null {
  if (claim.until <= claim.from) return null;
  const crowd = [claim];
  let load = claim.count;
  let movable = claim.movable ? 1 : 0;
  for (let index = 0; index < size; index++) {
    const other = open[index] as Claim;
    crowd.push(other);
    load += other.count;
    if (other.movable) movable++;
  }
  if (movable === 0) return null;
  for (let index = crowd.length - 1; index >= 0 && load > capacity + 1; index--) {
    const other = crowd[index] as Claim;
    if (load - other.count <= capacity || (other.movable && movable === 1)) continue;
    load -= other.count;
    if (other.movable) movable--;
    crowd.splice(index, 1);
  }
  return crowd;
}
