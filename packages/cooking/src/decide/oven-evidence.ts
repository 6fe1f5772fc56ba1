import type { OvenHeat } from "@potwatch/events";
import { ovenSettingsIn, promised } from "../forecast/forecast.ts";
import { isLeftCold, ovensAt, stepInOven } from "../forecast/ovens.ts";
import { mayBeInHand } from "../pace/timings.ts";
import type { Session } from "../session.ts";
import { type MealStep, stepsUnderWay } from "../steps.ts";
import { type Instant, iso, plus } from "../time.ts";

export const OVEN_TOLERANCE_CELSIUS = 10;
/** A cook who acts within this long of a prompt to set the oven was there to follow it. */
const IN_THE_KITCHEN_SECONDS = 600;

/**
 * What a tap on a step shows about the ovens. Time alone never heats one; but a cook who is at work has followed the
 * prompts so far, and an oven with food in it is at that food's heat.
 */
export function ovenEvidence(
  session: Session,
  meal: MealStep,
  oven: number | undefined,
  at: Instant,
): OvenHeat[] | undefined {
  const followed = followedPrompts(session, at);
  const found = followed.filter((heat) => heat.oven !== oven);
  const { ovenCelsius, ovenToleranceCelsius = OVEN_TOLERANCE_CELSIUS } = meal.step;
  if (oven !== undefined && ovenCelsius !== undefined) {
    // The prompt may have named a heat that also suits the tray that goes in next.
    const dial = followed.find((heat) => heat.oven === oven)?.celsius ?? ovensAt(session, at)[oven]?.celsius ?? null;
    const celsius = dial !== null && Math.abs(dial - ovenCelsius) <= ovenToleranceCelsius ? dial : ovenCelsius;
    const progress = session.progress[meal.id];
    found.push({ oven, celsius: progress && isLeftCold(session, progress) ? null : celsius, readyAt: iso(at) });
  }
  return found.length > 0 ? found : undefined;
}

function followedPrompts(session: Session, at: Instant): OvenHeat[] {
  const toldAt = promised(session).now;
  const settings = ovenSettingsIn(promised(session));
  return [...session.kitchen.ovens.keys()].flatMap((oven) => {
    const own = settings.filter((setting) => setting.oven === oven && plus(toldAt, setting.at) <= at);
    // Past a setting for food that never went in, the old forecast says nothing more.
    const setting = own.find(({ celsius }) => celsius !== null) ?? own[0];
    if (!setting || stepInOven(session, oven)) return [];
    const promptAt = plus(toldAt, setting.at);
    const lately = plus(at, -IN_THE_KITCHEN_SECONDS);
    const wasAtWork = stepsUnderWay(session).some((step) => step.progress.deadline >= lately || mayBeInHand(step, at));
    // A cook who comes late to the kitchen has only now seen the prompt.
    const setAt = promptAt >= lately || wasAtWork ? Math.max(promptAt, lately) : at;
    const readyAt = plus(setAt, setting.celsius === null ? 0 : session.kitchen.ovenChangeSeconds);
    return [{ oven, celsius: setting.celsius, readyAt: iso(readyAt) }];
  });
}
