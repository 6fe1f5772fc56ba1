import type { Point, Roast } from "./curve.ts";
import { USUAL_START_CELSIUS } from "./joints.ts";

export interface Reading extends Point {
  probe: boolean;
  /** It was not believed when it came. */
  doubted: boolean;
}

/** Two honest readings of one place differ by less. */
const SLACK_CELSIUS = 4;
/** No joint's steepest rise is this many times its recipe's average. */
const FASTEST = 4;
/** As warm as food goes in. */
const WARM_ROOM: Point = { seconds: 0, celsius: 26 };
/** Another place in a joint is not colder by more. A probe that reads less has come out of it. */
const COLDER_PLACE_CELSIUS = 15;
/** A probe repeats a fault within seconds, where a cook has looked again. */
const PROBE_INSISTS_SECONDS = 120;

/**
 * The readings to go by, in order: the longest run that food could have given. But if the latest agree with each other
 * and not with that, the thermometer was moved, and they count alone.
 */
export function believed(readings: Reading[], { targetCelsius, recipeSeconds }: Roast): Reading[] {
  // Food with water in it does not pass boiling. Such a reading is of the oven's air or the tin.
  const possible = readings.filter(({ celsius }) => celsius <= Math.max(105, targetCelsius + 30));
  const usualPace = Math.abs(targetCelsius - USUAL_START_CELSIUS) / recipeSeconds;
  function canRise(from: Point, to: Point): boolean {
    const ownPace = from.seconds > 0.1 * recipeSeconds ? (from.celsius - USUAL_START_CELSIUS) / from.seconds : 0;
    const most = Math.max(FASTEST * usualPace, 2.5 * ownPace) * (to.seconds - from.seconds);
    return to.celsius <= from.celsius + SLACK_CELSIUS + most;
  }
  const follows = (from: Point, to: Point): boolean => to.celsius >= from.celsius - SLACK_CELSIUS && canRise(from, to);

  type Run = { reading: Reading; worth: number; before?: Run };
  const longest = (runs: Run[]): Run | undefined =>
    runs.reduce((best, run) => (run.worth > best.worth ? run : best), runs[0] as Run);
  const runs: Run[] = [];
  for (const reading of possible) {
    const before = longest(runs.filter((run) => follows(run.reading, reading)));
    const worth = (before?.worth ?? 0) + (reading.doubted ? 0.6 : 1);
    if (before || canRise(WARM_ROOM, reading)) runs.push({ reading, worth, before });
  }
  const main: Reading[] = [];
  for (let run = longest(runs); run; run = run.before) main.unshift(run.reading);

  const end = main.at(-1);
  const since = possible.slice(end ? possible.indexOf(end) + 1 : 0);
  const moved = since.slice(since.findLastIndex((each, at) => at === 0 || !follows(since[at - 1] ?? each, each)));
  const [first, last] = [moved[0], moved.at(-1)];
  if (!first || !last || first === last) return main;
  const insists = !last.probe || last.seconds - first.seconds >= PROBE_INSISTS_SECONDS;
  const isInFood =
    !end || last.celsius >= end.celsius - COLDER_PLACE_CELSIUS || last.celsius >= first.celsius + SLACK_CELSIUS;
  return insists && isInFood ? moved : main;
}
