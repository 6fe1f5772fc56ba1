import type { ScaledStep } from "@potwatch/events";
import type { HoldUp } from "@potwatch/scheduler";
import { capitalised, counted, listed, minutesLate } from "@potwatch/words";
import type { Session } from "../session.ts";
import { stepEver } from "../steps.ts";
import { DAY_SECONDS, HOUR_SECONDS, type Instant, MINUTE_SECONDS } from "../time.ts";
import { labelOf } from "./label.ts";
import { type Text, text } from "./text.ts";

export { capitalised, counted, listed };

export function duration(seconds: number): string {
  if (seconds < MINUTE_SECONDS) return counted(Math.max(0, Math.round(seconds)), "second");
  const minutes = Math.round(seconds / MINUTE_SECONDS);
  if (minutes < 100 && minutes !== 60) return counted(minutes, "minute");
  if (seconds >= 3 * DAY_SECONDS) return counted(Math.round(seconds / DAY_SECONDS), "day");
  if (seconds >= 10 * HOUR_SECONDS) return counted(Math.round(seconds / HOUR_SECONDS), "hour");
  const hours = counted(Math.floor(minutes / 60), "hour");
  return minutes % 60 === 0 ? hours : `${hours} ${counted(minutes % 60, "minute")}`;
}

/** A length that a cook chose is said back as it is: 90 seconds is not "2 minutes". */
export function exactDuration(seconds: number): string {
  const over = seconds % MINUTE_SECONDS;
  if (seconds < MINUTE_SECONDS || over === 0 || seconds > HOUR_SECONDS) return duration(seconds);
  const minutes = (seconds - over) / MINUTE_SECONDS;
  if (over !== 30) return `${counted(minutes, "minute")} ${counted(over, "second")}`;
  return minutes === 1 ? "a minute and a half" : `${minutes} and a half minutes`;
}

export function quoted(step: Pick<ScaledStep, "text">): string {
  return `“${labelOf(step)}”`;
}

/** The same for any step that the session has ever had. */
export function stepName(session: Session, id: string): string {
  const step = stepEver(session, id);
  return step ? `“${step.label}”` : "a step";
}

export function dishName(session: Session, id: string): string {
  return session.dishes.find((dish) => dish.id === id)?.recipe.title ?? "a dish";
}

export function cookName(session: Session, cook: number): string {
  return session.kitchen.cookNames[cook] ?? `Cook ${cook + 1}`;
}

export function ovenName(session: Session, oven: number): string {
  return session.kitchen.ovens.length > 1 ? `oven ${oven + 1}` : "the oven";
}

export function holdUpName(session: Session, holdUp: HoldUp): string {
  if (holdUp.kind === "dish") return dishName(session, holdUp.dish);
  const { kind, resource } = holdUp;
  if (kind === "outage") return resource === "cook" ? "time away from the kitchen" : `waiting for the ${resource}`;
  if (resource === "cook") return session.kitchen.cooks === 1 ? "having one pair of hands" : "too few hands";
  return resource === "burner" && session.kitchen.equipment.burner !== 1 ? "the burners" : `the ${resource}`;
}

/** "19:06, 6 minutes late, held up by the oven". */
export function dinnerTime(serveAt: Instant, lateSeconds: number, holdUp: string | null): Text {
  if (lateSeconds < MINUTE_SECONDS) return text`${{ time: serveAt }}, on time`;
  const late = duration(minutesLate(serveAt, lateSeconds) * MINUTE_SECONDS);
  return text`${{ time: serveAt }}, ${late} late${holdUp !== null && `, held up by ${holdUp}`}`;
}
