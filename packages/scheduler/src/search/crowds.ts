import { heatDiffers } from "../tasks.ts";
import type { Claim, Pool } from "./pools.ts";

/** Claims that overlap now and cannot all do so: one of them must end before another starts. */
export interface Crowd {
  pool: Pool;
  claims: Claim[];
  /** The higher, the sooner it should be parted. */
  urgency: number;
}

/**
 * The pool's most urgent crowd at the moments' present times, or `rival` if that is more so. In a search for better
 * plans that is the crowd with the most trouble in it. Otherwise it is the first, as a cook would meet them.
 */
export function worstCrowd(pool: Pool, rival: Crowd | null, byTrouble: boolean, open: Claim[]): Crowd | null {
  const { claims, capacity, oven } = pool;
  sortByStart(claims);
  let worst = rival;
  let size = 0;
  for (let index = 0; index < claims.length; index++) {
    const claim = claims[index] as Claim;
    const at = claim.from;
    if (!byTrouble && worst !== null && 0 - at <= worst.urgency) break;
    if (claim.tray !== null && claim.tray.oven !== oven) continue;
    claim.until = claim.end.time + claim.endShift;
    let load = claim.count;
    let trouble = claim.trouble;
    let members = 1;
    let kept = 0;
    for (let each = 0; each < size; each++) {
      const other = open[each] as Claim;
      if (other.until <= at) continue;
      open[kept++] = other;
      if (load <= capacity) {
        members++;
        trouble += other.trouble;
      }
      load += other.count;
    }
    size = kept;
    const urgency = byTrouble ? (trouble / members) | 0 : 0 - at;
    if (load > capacity && (worst === null || urgency > worst.urgency)) {
      const found = pool.kind === "heat" ? clashOfHeat(claim, open, size) : overload(claim, open, size, capacity);
      if (found !== null) worst = { pool, claims: found, urgency };
    }
    // The open claims are kept with the most troublesome first.
    let place = size++;
    for (; place > 0 && (open[place - 1] as Claim).trouble < claim.trouble; place--)
      open[place] = open[place - 1] as Claim;
    open[place] = claim;
  }
  return worst;
}

/** Insertion sort, because little moves between two sweeps. */
function sortByStart(claims: Claim[]): void {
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
