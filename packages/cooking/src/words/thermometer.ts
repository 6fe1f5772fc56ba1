import type { Session } from "../session.ts";
import { stepsOf } from "../steps.ts";
import type { TemperatureRead } from "../thermometer/readings.ts";
import { MINUTE_SECONDS } from "../time.ts";
import { duration, stepName } from "./phrases.ts";
import { type Text, text } from "./text.ts";

/** Below the temperatures that poultry and mince must reach, a joint is cooked to taste, and can overshoot. */
const TO_TASTE_BELOW_CELSIUS = 66;
const SPREAD_STEP_SECONDS = 5 * MINUTE_SECONDS;

export const readingSaid = (reading: TemperatureRead, session: Session): Text =>
  text`${{ reading: reading.celsius }} at ${{ time: Date.parse(reading.at) }}. ${outlookSaid(reading, session)}`;

/** The dish's name, unless the thermometer has been in two things of it. */
export function foodRead(session: Session, step: string): string {
  const dish = stepsOf(session).find(({ id }) => id === step)?.dish;
  const isOnly = dish && session.readings.every((each) => each.step === step || !each.step.startsWith(`${dish.id}/`));
  return isOnly ? dish.recipe.title : stepName(session, step);
}

/** What a reading means. It gives a check to make, and never says that food is safe, or done. */
export function outlookSaid(reading: TemperatureRead, session: Session): Text {
  const { step, celsius, verdict, targetCelsius, spreadSeconds = 0 } = reading;
  if (targetCelsius === undefined) return text`What should it reach? Give that with a reading, for a forecast.`;
  const target = { target: targetCelsius };
  const progress = session.progress[step];
  const end = progress && !(session.pause && progress.cooled) && { time: progress.deadline };
  const spread = Math.round(spreadSeconds / SPREAD_STEP_SECONDS) * SPREAD_STEP_SECONDS;
  const rest = targetCelsius < TO_TASTE_BELOW_CELSIUS && " A joint rises a few degrees more as it rests.";
  return {
    noted: text`A later reading, once it has risen, will give a forecast.`,
    doubted: text`That does not fit, so the time stands. ${celsius > 100 && "Was it Fahrenheit, or the oven’s air? "}Read again in the thickest part, clear of bone.`,
    rising: end
      ? text`It should reach ${target} at about ${end}${spread > 0 && `, give or take ${duration(spread)}`}.`
      : text`It is on its way to ${target}.`,
    stalled: text`It has stopped rising, short of ${target}${end && text`, so ${end} is only a guess`}. Check the heat. Foil helps a joint on.`,
    reached: text`That meets the target of ${target}. Check other thick parts before you take it out.${rest}`,
  }[verdict];
}
