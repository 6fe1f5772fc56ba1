import type { SessionEvent, SessionEventOf } from "@potwatch/events";
import { supposing } from "../apply.ts";
import { type Forecast, searched } from "../forecast/forecast.ts";
import type { Session } from "../session.ts";

/** The share of a full search that each what-if gets. It starts from a good plan, so it needs little. */
const TRIAL_EFFORT = 0.12;

/** A session with the best plan known for it, and the events that led there. */
export interface Trial {
  session: Session;
  outlook: Forecast;
  events: SessionEvent[];
  /** As in the job. */
  effort?: number;
}

/** Plans the whole meal as it would be with these further events. */
export function tried(base: Trial, events: SessionEvent[]): Trial {
  const { now } = base.outlook;
  const session = supposing(base.session, events, now);
  const outlook = searched(session, now, TRIAL_EFFORT * (base.effort ?? 1), base.outlook);
  return { ...base, session, outlook, events: [...base.events, ...events] };
}

/** The plan as the log keeps it: the steps that are not done. */
export function placementsOf({ session, outlook }: Trial): SessionEventOf<"Replanned">["steps"] {
  return [...outlook.placed]
    .filter(([id]) => session.progress[id]?.doneAt === undefined)
    .map(([step, { start, oven, cook, endCook, units }]) => ({ step, start, oven, cook, endCook, units }));
}

export function secondsSaved(base: Trial, trial: Trial): number {
  return base.outlook.lateSeconds - trial.outlook.lateSeconds;
}

/** Of equals, the first. */
export function leastLate(trials: Trial[]): Trial | undefined {
  return trials.toSorted((a, b) => a.outlook.lateSeconds - b.outlook.lateSeconds)[0];
}
