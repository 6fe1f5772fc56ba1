import { type Absence, absencesOf, countOf, takesUnit } from "../kitchen.ts";
import { NEVER } from "../limits.ts";
import type { Placement } from "../plan.ts";
import type { Task } from "../tasks.ts";
import { type Job, jobOf, type Model, type Point, type Tray } from "./model.ts";
import type { TimePoint } from "./timing.ts";

/** A stretch for which a step, or an outage, takes some of a pool. */
export interface Claim {
  /** Its place in the pool as first listed. */
  id: number;
  job: Job | null;
  /** Only a movable claim can be at fault: what has begun may overload the kitchen. */
  movable: boolean;
  count: number;
  /** In an oven's pool, the claim counts only while this is in that oven. */
  tray: Tray | null;
  start: TimePoint;
  startShift: number;
  end: TimePoint;
  endShift: number;
  /** Its times when the pool was last swept. */
  from: number;
  until: number;
  /** How much it has been to blame for dead ends of late. */
  trouble: number;
}

export interface Pool {
  /** `cook`, `oven`, or the name of some equipment. */
  resource: string;
  /** `heat` has no capacity: it keeps steps of different temperatures apart. `unit` is one cook or burner. */
  kind: "count" | "unit" | "heat" | "quiet";
  capacity: number;
  oven: number;
  claims: Claim[];
}

/** Who and what a task is tied to. */
export type Assignment = Pick<Placement, "cook" | "endCook" | "units">;

/** Everything that steps compete for, less what can never run short. `assignments` are by task index. */
export function poolsOf(model: Model, assignments: (Assignment | undefined)[]): Pool[] {
  const wanted = new Map<string, Use[]>([["cook", []]]);
  const want = (resource: string, use: Use): void => {
    const uses = wanted.get(resource);
    if (uses) uses.push(use);
    else wanted.set(resource, [use]);
  };
  for (const job of model.jobs) {
    const assigned = assignments[job.task.index];
    for (const use of handsOf(job, assigned)) want("cook", use);
    for (const name of job.task.uses) {
      if (job.task.seconds === 0 && job.release.moment === job.start.moment) continue;
      want(name, { job, from: job.start, until: job.release, unit: unitOf(assigned, name) });
    }
  }
  const pools = [...model.menu.kitchen.ovens.keys()].flatMap((oven) => ovenPools(model, oven));
  for (const [resource, uses] of wanted) pools.push(...resourcePools(model, resource, uses));
  return pools.filter(
    ({ claims, capacity }) =>
      claims.some((claim) => claim.movable) && claims.reduce((sum, claim) => sum + claim.count, 0) > capacity,
  );
}

/** The claim's end, on the same footing as its `startShift`, if a kept pan is passed on without a wait. */
export function fixedEnd({ job, start, startShift, end, endShift }: Claim): number {
  return end === start ? endShift : startShift + (job?.task.seconds ?? 0);
}

export function unitOf(assigned: Assignment | undefined, name: string): number | undefined {
  return assigned?.units && Object.hasOwn(assigned.units, name) ? assigned.units[name] : undefined;
}

/** Keeps the hands-on work of these steps out of the time after a course is served. */
export function quietPool(model: Model, offsetSeconds: number, seconds: number, tasks: Task[]): Pool {
  const capacity = 2 * tasks.length;
  const pool = newPool("cook", "quiet", capacity, -1);
  const served = { moment: model.serve, shift: offsetSeconds };
  addClaim(model, pool, null, served, after(served, seconds), capacity);
  for (const job of tasks.map((task) => jobOf(model, task))) {
    for (const use of handsOf(job, undefined)) addClaim(model, pool, job, use.from, use.until, 1);
  }
  return pool;
}

interface Use {
  job: Job;
  from: Point;
  until: Point;
  unit: number | undefined;
}

function handsOf(job: Job, assigned: Assignment | undefined): Use[] {
  const { seconds, handsSeconds, handsEndSeconds } = job.task;
  const uses: Use[] = [];
  if (handsSeconds > 0)
    uses.push({ job, from: job.start, until: after(job.start, handsSeconds), unit: assigned?.cook });
  if (handsEndSeconds > 0) {
    const from = after(job.start, seconds - handsEndSeconds);
    uses.push({ job, from, until: after(job.start, seconds), unit: assigned?.endCook });
  }
  return uses;
}

function resourcePools(model: Model, resource: string, uses: Use[]): Pool[] {
  const capacity = countOf(model.menu.kitchen, resource);
  // A missing thing is a shortage, reported elsewhere. The steps are still timed.
  if (capacity === 0) return [];
  const absences = absencesOf(model.menu, resource);
  const fill = (pool: Pool, own: Use[], lost: Absence[]): Pool => {
    for (const use of own) addClaim(model, pool, use.job, use.from, use.until, 1);
    for (const absence of lost) addAbsence(model, pool, absence, Math.min(absence.count, pool.capacity), 0);
    return pool;
  };
  const pools: Pool[] = [];
  const tied = capacity > 1 && uses.some((use) => use.unit !== undefined);
  for (let unit = 0; tied && unit < capacity; unit++) {
    const own = uses.filter((use) => use.unit === unit);
    const lost = absences.filter((absence) => absence.named && takesUnit(absence, unit));
    pools.push(fill(newPool(resource, "unit", 1, -1), own, lost));
  }
  return [...pools, fill(newPool(resource, "count", capacity, -1), uses, absences)];
}

function ovenPools(model: Model, oven: number): Pool[] {
  const { ovens, ovenChangeSeconds } = model.menu.kitchen;
  const shelves = newPool("oven", "count", ovens[oven]?.shelves ?? 0, oven);
  const heat = newPool("oven", "heat", 1, oven);
  for (const job of model.jobs) {
    if (!job.tray?.options.some((option) => option.oven === oven)) continue;
    addClaim(model, shelves, job, job.start, job.release, job.task.step.shelves ?? 1);
    addClaim(model, heat, job, job.start, after(job.release, ovenChangeSeconds), 1);
  }
  for (const absence of absencesOf(model.menu, "oven")) {
    // It comes back cold, or at someone else's heat.
    if (takesUnit(absence, oven)) addAbsence(model, shelves, absence, shelves.capacity, ovenChangeSeconds);
  }
  return [heat, shelves];
}

function newPool(resource: string, kind: Pool["kind"], capacity: number, oven: number): Pool {
  return { resource, kind, capacity, oven, claims: [] };
}

function after(point: Point, seconds: number): Point {
  return { moment: point.moment, shift: point.shift + seconds };
}

function addAbsence(model: Model, pool: Pool, absence: Absence, count: number, extraSeconds: number): void {
  const until = { moment: model.now, shift: Math.min(NEVER, absence.until + extraSeconds) };
  addClaim(model, pool, null, { moment: model.now, shift: absence.from }, until, count);
}

function addClaim(model: Model, pool: Pool, job: Job | null, from: Point, until: Point, count: number): void {
  if (until.moment === model.now && until.shift <= 0) return;
  pool.claims.push({
    id: pool.claims.length,
    job,
    movable: job !== null && !job.task.past,
    count,
    tray: pool.oven >= 0 ? (job?.tray ?? null) : null,
    start: from.moment,
    startShift: from.shift,
    end: until.moment,
    endShift: until.shift,
    from: 0,
    until: 0,
    trouble: 0,
  });
}
