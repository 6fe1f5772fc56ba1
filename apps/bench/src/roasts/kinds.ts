import type { Dice } from "../simulator/dice.ts";
import { type Joint, roast, SAMPLE_SECONDS, type Shape } from "./conduction.ts";

const round: Shape["holds"] = (x, y, z) => Math.hypot(x, y, z) <= 1;

const SHAPES = {
  ball: { sides: [1, 1, 1], holds: round, roughness: 1.5 },
  loin: { sides: [1, 1, 2.5], holds: (x, y) => Math.hypot(x, y) <= 1, roughness: 1.2 },
  slab: { sides: [1, 2.2, 2.8], holds: () => true, roughness: 1 },
  leg: { sides: [1, 1.3, 2.1], holds: round, roughness: 1.45 },
  rib: { sides: [1, 1.2, 1.5], holds: () => true, roughness: 1 },
  bird: {
    sides: [1, 1.1, 1.4],
    holds: (x, y, z) => round(x, y, z) && Math.hypot(x, y) > 0.3,
    roughness: 1.45,
  },
} satisfies Record<string, Shape>;

type Kind = (dice: Dice, ovenCelsius: number) => Partial<Joint>;

const plain: Kind = (dice) => ({ shape: dice.pick([SHAPES.ball, SHAPES.loin, SHAPES.slab]) });

/** The forecast's constants were chosen on these. */
export const KNOWN_KINDS: Record<string, Kind> = {
  "dry surface": (dice, oven) => ({ ...plain(dice, oven), surface: "dry" }),
  "surface held at boiling": (dice, oven) => ({ ...plain(dice, oven), surface: "boiling" }),
  "evaporating surface": (dice, oven) => ({ ...plain(dice, oven), surface: "damp" }),
};

/** These had no part in that. Each has any of the three surfaces. */
export const KINDS_ASIDE: Record<string, Kind> = {
  "leg or rib": (dice) => ({ shape: dice.pick([SHAPES.leg, SHAPES.rib]) }),
  "hollow bird": () => ({ shape: SHAPES.bird }),
  "started at 230 °C": (dice, oven) => ({ ...plain(dice, oven), ovenAt: (seconds) => (seconds < 1500 ? 230 : oven) }),
  "oven 20 °C out, and cycling": (dice, oven) => {
    const real = oven + dice.pick([-20, 20]);
    return { ...plain(dice, oven), ovenAt: (seconds) => real + 12 * Math.sin(seconds / 150) };
  },
  "probe off centre": (dice, oven) => ({ ...plain(dice, oven), offCentre: dice.pick([0.15, 0.3, 0.45]) }),
};

export interface SimulatedRoast {
  kilograms: number;
  /** Heat is only conducted: none is lost to evaporation. */
  isDry: boolean;
  ovenCelsius: number;
  targetCelsius: number;
  /** Until the probe reaches the target. */
  seconds: number;
  /** Up to a third too short or half too long. */
  recipeSeconds: number;
  /** With a thermometer's noise, and in its steps. */
  readingAt(seconds: number): number;
}

export function simulatedRoast(kind: Kind, dice: Dice): SimulatedRoast {
  const share = (): number => (dice.below(10_000) + 0.5) / 10_000;
  const within = (least: number, most: number): number => least + share() * (most - least);
  const ovenCelsius = dice.pick([150, 160, 170, 180, 190, 200, 220]);
  const targetCelsius = dice.pick([54, 57, 63, 68, 71, 74, 74]);
  const joint: Joint = {
    shape: SHAPES.ball,
    kilograms: within(1.5, 7),
    startCelsius: dice.pick([within(2, 7), within(7, 20)]),
    conductivity: within(0.42, 0.52),
    transfer: within(15, 40),
    surface: dice.pick(["dry", "boiling", "damp"] as const),
    wetness: within(0.03, 0.15),
    offCentre: 0,
    ovenAt: () => ovenCelsius,
    ...kind(dice, ovenCelsius),
  };
  const trace = roast(joint, targetCelsius + 3);
  const reached = trace.findIndex((celsius) => celsius >= targetCelsius);
  if (reached < 0) throw new Error(`A simulated joint never reached ${targetCelsius} °C.`);
  const [noise, steps] = [within(0.3, 1), dice.pick([1, 10])];
  return {
    kilograms: joint.kilograms,
    isDry: joint.surface === "dry",
    ovenCelsius,
    targetCelsius,
    seconds: reached * SAMPLE_SECONDS,
    recipeSeconds: Math.round(reached * SAMPLE_SECONDS * 1.5 ** within(-1, 1)),
    readingAt(seconds) {
      const real = trace[Math.min(trace.length - 1, Math.round(seconds / SAMPLE_SECONDS))] ?? 0;
      const error = noise * Math.sqrt(-2 * Math.log(share())) * Math.cos(2 * Math.PI * share());
      return Math.round((real + error) * steps) / steps;
    },
  };
}
