import type { SessionEvent } from "@potwatch/events";
import { type Forecast, forecast, promised, secondsSlid } from "../forecast/forecast.ts";
import type { Session } from "../session.ts";
import { type Instant, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";

/**
 * How much thought a change deserves.
 * - `plan`: search, and record the plan.
 * - `better`: search, but record only a plan that is worth the cook's attention.
 * - `substitutes`: judge the substitutes again, and record a plan only if one changes.
 * - `withdrawals`: the same, but choose no new one for speed.
 */
export type Need = "plan" | "better" | "substitutes" | "withdrawals";

/** Less than this is "a little" ahead or behind, and only slides the forecast. */
export const FAR_BEHIND_SECONDS = 10 * MINUTE_SECONDS;
const FAR_AHEAD_SECONDS = 5 * MINUTE_SECONDS;

const CALM = new Set<SessionEvent["type"]>([
  "CookingPaused",
  "OvenSet",
  "TimerSet",
  "TimerCancelled",
  "ClockAdvanced",
  "SessionEnded",
]);
const TAPS = new Set<SessionEvent["type"]>(["StepStarted", "StepConfirmed"]);

export function needAfter(before: Session, events: SessionEvent[], after: Session, now: Instant): Need | undefined {
  const [first, ...rest] = events.filter(({ type }) => !CALM.has(type));
  if (!first || (after.status !== "active" && after.status !== "paused")) return undefined;
  if (first.type === "Undone") return before.undo?.followed ? "substitutes" : "withdrawals";
  // The cook may still be answering about other pans, and coming back makes a plan anyway.
  const canWait = (event: SessionEvent): boolean =>
    event.type === "HeatReported" && (after.pause !== null || event.heat === "unchanged");
  if ([first, ...rest].every(canWait)) return undefined;
  if (rest.length > 0 && ![first, ...rest].every(({ type }) => TAPS.has(type))) return "plan";
  if (first.type === "EarlierStepsSettled" && first.as === "later") return undefined;
  if (first.type === "StepExtended") {
    return forecast(after, now).plan.cost - forecast(before, now).plan.cost >= MINUTE_SECONDS ? "plan" : undefined;
  }
  if (!TAPS.has(first.type) || !("step" in first)) return "plan";
  if (after.pause) return undefined;
  const outlook = forecast(after, now);
  if (secondsSlid(after, outlook) >= FAR_BEHIND_SECONDS && outlook.lateSeconds > 0) return "plan";
  const begun = [first, ...rest].flatMap((tap) => ("step" in tap && !before.progress[tap.step] ? [tap.step] : []));
  return begun[0] !== undefined && isOutOfTurn(promised(before), begun[0], outlook) ? "better" : undefined;
}

/** Whether the step came well before its time, and the old order now makes dinner later or food wait. */
function isOutOfTurn(was: Forecast, step: string, is: Forecast): boolean {
  const planned = was.placed.get(step);
  const early = !planned || plus(was.now, planned.start) - is.now >= FAR_AHEAD_SECONDS * 1000;
  const jumped =
    planned &&
    is.plan.steps.some(
      (other) => other.start >= 0 && (was.placed.get(`${other.dish}/${other.step}`)?.start ?? 0) < planned.start,
    );
  const worse = secondsBetween(was.serveAt, is.serveAt) + is.plan.overrun - was.plan.overrun >= 2 * MINUTE_SECONDS;
  return (early || jumped === true) && worse;
}
