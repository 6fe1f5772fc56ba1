import type { SessionEvent, SessionEventOf } from "@potwatch/events";
import { holdUp } from "@potwatch/scheduler";
import { supposing } from "../apply.ts";
import { lineNow } from "../decide/ingredients.ts";
import { type Forecast, forecast, searched } from "../forecast/forecast.ts";
import type { Session } from "../session.ts";
import { stepsOf } from "../steps.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { withShorterNights } from "./nights.ts";
import { offersFor } from "./offers.ts";
import { candidatesFor, fasterCandidates, missingLines, withdrawals } from "./substitutes.ts";
import type { Supplies } from "./supplies.ts";
import { leastLate, placementsOf, secondsSaved, type Trial, tried } from "./trial.ts";

/** A substitute must make dinner this much less late to be chosen without asking. */
const EARNS_ITS_PLACE_SECONDS = 3 * MINUTE_SECONDS;
const MOST_SWAPS_TRIED = 3;

/**
 * How much thought a change deserves.
 * - `plan`: search, and record the plan.
 * - `better`: search, but record only a plan that is worth the cook's attention.
 * - `substitutes`: judge the substitutes again, and record a plan only if one changes.
 * - `withdrawals`: the same, but choose no new one for speed.
 */
export type Need = "plan" | "better" | "substitutes" | "withdrawals";

/** All that a replan needs, as plain data, so that it can be sent to a worker. */
export interface ReplanJob {
  session: Session;
  now: Instant;
  need: Need;
  supplies: Supplies;
  /** What the cook expected before the change. Null for a first plan. */
  was: Expected | null;
  /** The session holds the plan of an offer that was taken, and dinner is to be no later than by that. */
  offered?: boolean;
  /** The share of the usual search to spend. */
  effort?: number;
}

export interface Expected {
  serveAt: Instant;
  starts: Record<string, Instant>;
}

export function expectedOf({ now, serveAt, placed }: Forecast): Expected {
  return { serveAt, starts: Object.fromEntries([...placed].map(([id, { start }]) => [id, plus(now, start)])) };
}

/** False if `replan` is sure to give no events. It never searches. */
export function isWorthSearching({ session, now, need, supplies }: ReplanJob): boolean {
  if (need === "plan" || need === "better" || withdrawals(session, supplies).length > 0) return true;
  if (missingLines(session).some((line) => candidatesFor(session, line, supplies, "missing").length > 0)) return true;
  if (need === "withdrawals" || session.pause || fasterCandidates(session, supplies).length === 0) return false;
  return forecast(session, now).lateSeconds >= EARNS_ITS_PLACE_SECONDS;
}

export function replan(job: ReplanJob): SessionEvent[] {
  const { now, need, supplies, effort = 1 } = job;
  const events = withdrawals({ ...job.session, clock: now }, supplies);
  const session = supposing(job.session, events, now);
  const found = searched(session, now, effort);
  const promise = job.offered ? forecast(session, now) : found;
  const outlook = promise.lateSeconds < found.lateSeconds ? promise : found;
  let best = withMissingReplaced({ session, events, effort, outlook }, supplies);
  if (need === "plan") best = withShorterNights(best);
  // A first plan is the meal that the cook asked for. In a pause, nobody knows yet how late it will be.
  const maySwap = job.was !== null && !session.pause && need !== "withdrawals";
  if (maySwap) best = withFasterSubstitutes(best, supplies);
  if (best.events.length === 0 && need !== "plan") {
    const gains = need === "better" && forecast(session, now).plan.cost - best.outlook.plan.cost >= MINUTE_SECONDS;
    if (!gains) return [];
  }
  const { menu, plan, lateSeconds } = best.outlook;
  const cause = lateSeconds >= MINUTE_SECONDS && menu.dishes.length > 0 ? holdUp(menu, plan) : null;
  const swaps =
    lateSeconds >= MINUTE_SECONDS ? fasterCandidates(best.session, supplies).slice(0, MOST_SWAPS_TRIED) : [];
  return [...best.events, { ...planEvent(best, job.was), holdUp: cause, offers: offersFor(best, cause, swaps) }];
}

/** For when the search cannot run: the old order stands, but no substitute that breaks a rule does. */
export function keepOrder(job: ReplanJob): SessionEvent[] {
  const events = withdrawals({ ...job.session, clock: job.now }, job.supplies);
  if (events.length === 0 && job.need !== "plan") return [];
  const session = supposing(job.session, events, job.now);
  return [
    ...events,
    { ...planEvent({ session, events, outlook: forecast(session, job.now) }, job.was), searched: false },
  ];
}

function withMissingReplaced(base: Trial, supplies: Supplies): Trial {
  return missingLines(base.session).reduce((trial, line) => {
    const candidates = candidatesFor(trial.session, lineNow(trial.session, line), supplies, "missing");
    // The table lists the closest substitute first. Only one that is cooked another way can change the time.
    const distinct = candidates.filter(({ swap }, at) => at === 0 || swap.change.kind === "replace");
    return leastLate(distinct.slice(0, MOST_SWAPS_TRIED).map((event) => tried(trial, [event]))) ?? trial;
  }, base);
}

function withFasterSubstitutes(base: Trial, supplies: Supplies): Trial {
  const { lateSeconds } = base.outlook;
  if (lateSeconds < EARNS_ITS_PLACE_SECONDS) return base;
  const candidates = fasterCandidates(base.session, supplies).slice(0, MOST_SWAPS_TRIED);
  const best = leastLate(candidates.map((event) => tried(base, [event])));
  const swap = best?.events.at(-1);
  if (!best || swap?.type !== "Substituted" || secondsSaved(base, best) < EARNS_ITS_PLACE_SECONDS) return base;
  const events = [...base.events, { ...swap, savesSeconds: secondsSaved(base, best), lateSeconds }];
  return withFasterSubstitutes({ ...best, events }, supplies);
}

function planEvent(trial: Trial, was: Expected | null): SessionEventOf<"Replanned"> {
  const { session, outlook } = trial;
  const { now, serveAt } = outlook;
  const written = new Map(stepsOf(session).map(({ id, step }) => [id, step.seconds]));
  const steps = placementsOf(trial).map((placement) => {
    const { step, start } = placement;
    const expected = session.progress[step] ? undefined : was?.starts[step];
    const moved = expected === undefined ? 0 : secondsBetween(expected, plus(now, start));
    const movedSeconds = Math.abs(moved) >= MINUTE_SECONDS ? moved : undefined;
    const given = (outlook.placed.get(step)?.end ?? start) - start;
    const seconds = session.progress[step] || given === written.get(step) ? undefined : given;
    return { ...placement, seconds, movedSeconds };
  });
  const delaySeconds = was ? secondsBetween(was.serveAt, serveAt) : 0;
  return {
    type: "Replanned",
    from: iso(now),
    steps,
    serveAt: iso(serveAt),
    searched: true,
    delaySeconds,
    holdUp: null,
    offers: [],
  };
}
