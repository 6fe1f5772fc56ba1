import type { SessionEvent } from "@potwatch/events";
import { supposing } from "../apply.ts";
import { initialSession } from "../session.ts";
import { type Instant, secondsBetween } from "../time.ts";
import { searched } from "./forecast.ts";

/** A week's plan times dozens of meals. A full search may find a plan that is a little quicker. */
const EFFORT = 0.01;

/** How long the meal that these events plan would take if it were begun now, and nobody went away or to bed. */
export function secondsNeeded(events: SessionEvent[], now: Instant): number {
  const planned = events.filter(({ type }) => type === "SessionPlanned");
  return secondsBetween(now, searched(supposing(initialSession, planned, now), now, EFFORT).serveAt);
}
