import { foodFahrenheit } from "../words/text.ts";
import { fitCurve, type Point, type Roast } from "./curve.ts";
import { USUAL_START_CELSIUS } from "./joints.ts";
import { believed, type Reading } from "./sift.ts";

/** What the latest reading means. `secondsLeft` counts from it. */
export type Outlook =
  | { verdict: "noted" | "doubted" | "reached" }
  | { verdict: "stalled"; secondsLeft: number }
  | { verdict: "rising"; secondsLeft: number; spreadSeconds: number };

/** Shares of the whole time. */
const SHARE = { leastSpan: 0.03, lag: 0.3, sure: 0.43, longestLag: 0.7, stall: 0.15 };
/** A rise at less than this share of the average pace is a stall. */
const STALLED_PACE = 0.2;
/** What is left takes at most this many times as long as it would at the pace so far. */
const SLOWEST = 2.5;
const RISEN_CELSIUS = 3;
const LEAP_CELSIUS = 12;
const MOST_FITTED = 30;

/** `readings` are in order of time. With `pressed` the timer is running out, and even a rough time is better than it. */
export function outlookFrom(readings: Reading[], roast: Roast, pressed: boolean): Outlook {
  const points = believed(readings, roast);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || last !== readings.at(-1) || isLeap(points, roast)) return { verdict: "doubted" };
  if (meets(last.celsius, roast.targetCelsius)) return { verdict: "reached" };

  const whole = Math.max(roast.recipeSeconds, last.seconds);
  const usualPace = Math.max(RISEN_CELSIUS, roast.targetCelsius - USUAL_START_CELSIUS) / whole;
  const earlier = points.findLast(({ seconds }) => seconds <= last.seconds - SHARE.stall * whole);
  const isPastLag = last.celsius > roast.targetCelsius / 2 || last.seconds > SHARE.longestLag * roast.recipeSeconds;
  const latePace = earlier && (last.celsius - earlier.celsius) / (last.seconds - earlier.seconds);
  const degreesLeft = roast.targetCelsius - last.celsius;
  if (latePace !== undefined && isPastLag && latePace < STALLED_PACE * usualPace) {
    // No curve says when a stall will end. This is what the degrees that are left would take if it ended now.
    return { verdict: "stalled", secondsLeft: degreesLeft / usualPace };
  }

  const hasSpan = last.seconds - first.seconds >= SHARE.leastSpan * whole;
  const hasRisen = last.celsius - first.celsius >= RISEN_CELSIUS || last.seconds >= SHARE.lag * whole;
  if (!pressed && !(hasSpan && hasRisen)) return { verdict: "noted" };
  const fit = fitCurve(fewer(points), roast);
  // Early on, a probe a little off centre would put the end out by hours, so the recipe keeps a say.
  const end = last.seconds + fit.secondsLeft;
  const say = pressed ? 0 : Math.max(0, 1 - (last.seconds / end / SHARE.sure) ** 1.5);
  const secondsLeft = end * (whole / end) ** say - last.seconds;
  const spreadSeconds = Math.max(fit.spreadSeconds, Math.abs(secondsLeft - fit.secondsLeft));
  // Near a stall the curves level off, and would put the end anywhere.
  const most = (SLOWEST * degreesLeft) / Math.max(usualPace, latePace ?? 0);
  return {
    verdict: "rising",
    secondsLeft: Math.min(secondsLeft, most),
    spreadSeconds: Math.min(spreadSeconds, most / 2),
  };
}

/** On either scale: 165 °F is a shade under 74 °C. */
export function meets(celsius: number, targetCelsius: number): boolean {
  const inFahrenheit = Math.round(((foodFahrenheit(targetCelsius) - 32) / 1.8) * 10) / 10;
  return celsius >= Math.min(targetCelsius, inFahrenheit);
}

/** Far more of a rise than the readings before it led one to expect: the probe may be on a bone, or near the skin. */
function isLeap(points: Point[], roast: Roast): boolean {
  const [before, last] = points.slice(-2);
  if (points.length < 3 || !before || !last || last.celsius - before.celsius < LEAP_CELSIUS) return false;
  const expected = fitCurve(fewer(points.slice(0, -1)), roast).celsiusAt(last.seconds);
  return last.celsius - expected > LEAP_CELSIUS + 0.3 * (expected - before.celsius);
}

/** Evenly, and with the last. */
function fewer(points: Point[]): Point[] {
  const every = Math.ceil(points.length / MOST_FITTED);
  return points.filter((_, at) => (points.length - 1 - at) % every === 0);
}
