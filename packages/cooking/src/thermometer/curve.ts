import { depthsUntil, type ModelJoint, modelJoints, toGoAfter, USUAL_START_CELSIUS } from "./joints.ts";

/** Seconds since the food went into the heat, and what the thermometer showed then. */
export interface Point {
  seconds: number;
  celsius: number;
}

export interface Roast {
  targetCelsius: number;
  /** How long its recipe expects it to take. */
  recipeSeconds: number;
  ovenCelsius?: number;
  weightGrams?: number;
}

export interface Fit {
  celsiusAt(seconds: number): number;
  /** From the last point until the target. */
  secondsLeft: number;
  /** Four times in five the curves are nearer to that than this. */
  spreadSeconds: number;
}

/** Nobody tells us a joint's shape or how wet it is, so every likely one is tried, and counts by how well it fits. */
interface Curve {
  joint: ModelJoint;
  depthSeconds: number;
  /** How far it is from what was expected before any reading, as a sum of squares. */
  oddness: number;
  fromCelsius: number;
  weight: number;
}

const USUAL_OVEN_CELSIUS = 180;
/** In m²/s and kg/m³. */
const MEAT = { diffusivity: 1.3e-7, density: 1060 };
/** An oven's heat transfer over meat's conductivity. */
const BIOT_A_METRE = 53;
/** Standard deviations: the first two in °C, the others of a logarithm. */
const SPREAD = { start: 7, reading: 0.75, recipeTime: 0.27, biot: 0.4, weight: 0.3, shape: 1.2 };
/** No curve is quite right, so a thousand readings prove no more than this many. */
const MOST_EVIDENCE = 24;
/** A reading this far from the curve of them all counts for half. */
const ODD_CELSIUS = 3;
/** A curve that misses the last reading by this much is not worth working out. */
const HOPELESS_CELSIUS = 25;
/** A forecast serves its cook if it is out by less than about this share of the whole time. */
const NEAR_ENOUGH = 0.11;
/** The whole times that are tried, from a sixth of the recipe's to four times it. */
const STRETCHES = Array.from({ length: 130 }, (_, at) => 1.025 ** at / 6);

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** A square near 0, but slow to grow: a recipe's time or weight can be far out. */
const longTailed = (deviations: number): number => 4 * Math.log1p(deviations ** 2 / 3);

const celsiusOn = ({ joint, depthSeconds, fromCelsius }: Curve, seconds: number): number =>
  joint.towardsCelsius - (joint.towardsCelsius - fromCelsius) * toGoAfter(joint, seconds / depthSeconds);

const depthsTo = (joint: ModelJoint, fromCelsius: number, celsius: number): number =>
  depthsUntil(joint, (joint.towardsCelsius - celsius) / (joint.towardsCelsius - fromCelsius));

/** What a joint's size says against its shape and its surface. Without a weight, round joints are the commoner. */
function oddnessOfSize({ biot, directions }: ModelJoint, depthSeconds: number, weightGrams?: number): number {
  const metres = Math.sqrt(MEAT.diffusivity * depthSeconds);
  const ofSurface = (Math.log(biot / (BIOT_A_METRE * metres)) / SPREAD.biot) ** 2;
  if (!weightGrams) return ofSurface + ((3 - directions) / SPREAD.shape) ** 2;
  // A ball's, and about four times that for each direction in which the joint is long.
  const volume = (4 / 3) * Math.PI * metres ** 3 * 4 ** (3 - directions);
  return ofSurface + longTailed(Math.log(weightGrams / 1000 / MEAT.density / volume) / SPREAD.weight);
}

function curvesNear(last: Point, roast: Roast): Curve[] {
  const { targetCelsius, recipeSeconds, ovenCelsius = USUAL_OVEN_CELSIUS, weightGrams } = roast;
  const all = modelJoints(ovenCelsius, targetCelsius).flatMap((joint) => {
    const depths = depthsTo(joint, USUAL_START_CELSIUS, targetCelsius);
    return STRETCHES.map((stretch): Curve => {
      const seconds = stretch * Math.max(recipeSeconds, last.seconds);
      const ofRecipe = longTailed(Math.log(seconds / recipeSeconds) / SPREAD.recipeTime);
      const oddness = ofRecipe + oddnessOfSize(joint, seconds / depths, weightGrams);
      return { joint, depthSeconds: seconds / depths, oddness, fromCelsius: USUAL_START_CELSIUS, weight: 1 };
    });
  });
  const near = all.filter((curve) => Math.abs(celsiusOn(curve, last.seconds) - last.celsius) < HOPELESS_CELSIUS);
  return near.length > 0 ? near : all;
}

/** The likely ones, with weights that add up to 1. Each point counts by its `trust`. */
function weighed(curves: Curve[], points: Point[], trust: number[]): Curve[] {
  const scale = Math.min(1, MOST_EVIDENCE / sum(trust)) / SPREAD.reading ** 2;
  const fitted = curves.map((curve) => {
    const { joint, depthSeconds, oddness } = curve;
    // Least squares for how much warmer than usual it went in, which fades as the joint heats.
    let [sure, pull, squares] = [SPREAD.start ** -2, 0, 0];
    points.forEach(({ seconds, celsius }, at) => {
      const toGo = toGoAfter(joint, seconds / depthSeconds);
      const miss = celsius - joint.towardsCelsius + (joint.towardsCelsius - USUAL_START_CELSIUS) * toGo;
      const counts = (trust[at] ?? 0) * scale;
      sure += counts * toGo * toGo;
      pull += counts * toGo * miss;
      squares += counts * miss * miss;
    });
    const misfit = squares - pull ** 2 / sure + Math.log(sure) + oddness;
    return { curve, misfit, fromCelsius: USUAL_START_CELSIUS + pull / sure };
  });
  const least = fitted.reduce((best, { misfit }) => Math.min(best, misfit), Infinity);
  const likely = fitted
    .filter(({ misfit }) => misfit < least + 12)
    .map(({ curve, misfit, fromCelsius }) => {
      return { ...curve, fromCelsius, weight: curve.joint.weight * Math.exp((least - misfit) / 2) };
    });
  const total = sum(likely.map(({ weight }) => weight));
  for (const curve of likely) curve.weight /= total;
  return likely;
}

const expectedAt = (curves: Curve[], seconds: number): number =>
  curves.reduce((all, curve) => all + curve.weight * celsiusOn(curve, seconds), 0);

/** `points` are in order of time, and there is at least one. */
export function fitCurve(points: Point[], roast: Roast): Fit {
  const last = points.at(-1) ?? { seconds: 0, celsius: USUAL_START_CELSIUS };
  const near = curvesNear(last, roast);
  // An oven is turned down, or foil goes on, so the latest readings say most.
  const fresh = points.map(({ seconds }) => 0.4 + 0.6 * ((seconds + 1) / (last.seconds + 1)) ** 2);
  const rough = weighed(near, points, fresh);
  const misses = points.map(({ seconds, celsius }) => Math.abs(celsius - expectedAt(rough, seconds)) / ODD_CELSIUS);
  const trust = fresh.map((each, at) => each / (1 + (misses[at] ?? 0) ** 4));
  const curves = Math.max(...misses) > 1 ? weighed(near, points, trust) : rough;

  // What the curves miss of the latest readings is carried forward, so that the end is timed from where the joint is.
  const latest = points.filter(({ seconds }) => seconds >= 0.9 * last.seconds).slice(-3);
  const offset = sum(latest.map(({ seconds, celsius }) => celsius - expectedAt(curves, seconds))) / latest.length;
  const ends = curves.map(({ joint, depthSeconds, fromCelsius, weight }) => {
    const seconds = depthSeconds * depthsTo(joint, fromCelsius, roast.targetCelsius - offset);
    return { weight, seconds: Math.max(last.seconds, seconds) };
  });
  ends.sort((a, b) => a.seconds - b.seconds);
  const [early, late] = [firstPast(0.1, ends), firstPast(0.9, ends)];
  // A dry joint and a wet one can read alike until halfway, and end far apart. Take the end that is near the most.
  const served = (end: number): number =>
    sum(ends.map(({ weight, seconds }) => weight / (1 + (Math.log(seconds / end) / NEAR_ENOUGH) ** 6)));
  const tried = Array.from({ length: 21 }, (_, at) => early + ((late - early) * at) / 20);
  // The best few are blended, or the forecast would leap between two that serve about as well.
  const merits = tried.map((end) => served(end) ** 12);
  const best = sum(tried.map((end, at) => end * (merits[at] ?? 0))) / sum(merits);
  return {
    celsiusAt: (seconds) => expectedAt(curves, seconds) + offset,
    secondsLeft: best - last.seconds,
    spreadSeconds: (late - early) / 2,
  };
}

function firstPast(share: number, ends: { weight: number; seconds: number }[]): number {
  let below = 0;
  for (const { weight, seconds } of ends) {
    below += weight;
    if (below >= share) return seconds;
  }
  return 0;
}
