/**
 * How the middle of a joint warms: not at all for a while, then steadily, then ever more slowly. Time is in depths:
 * one depth is the square of the distance to the middle, over the diffusivity. So one joint stands for all sizes.
 */
export interface ModelJoint {
  directions: number;
  /** How much more readily heat crosses its surface than its meat: the Biot number. */
  biot: number;
  /** What its middle would come to in the end. */
  towardsCelsius: number;
  /** How usual such a joint is. */
  weight: number;
  /** The share of the way that its middle still has to go, at each tick. It falls from 1. */
  toGo: number[];
}

/** Between the fridge and the room. */
export const USUAL_START_CELSIUS = 9;
const TICKS_A_DEPTH = 100;
const MOST_DEPTHS = 3;
const LAYERS = 8;
const TURNS_A_TICK = 4;

/** Heat comes in along one direction in a slab, two in a loin and three in a ball. */
const DIRECTIONS = [1.3, 1.9, 2.45, 3];
const BIOTS = [1.7, 2.8, 4.6, 7.5];
/** From `steams` on, evaporation takes ever more of the oven's heat, and at `most` all of it. */
const SURFACES = [
  { steams: Infinity, most: Infinity, weight: 3.5 },
  { steams: 100, most: 100, weight: 0.6 },
  { steams: 62, most: 112, weight: 0.3 },
  { steams: 56, most: 90, weight: 0.3 },
];
/** A surface that came no higher above the target than this would never get the middle there. */
const LEAST_LEAD_CELSIUS = 7;

/** Heat passed from layer to layer, like an onion's. `intake` is what the outermost takes at its temperature. */
function conducted(directions: number, towardsCelsius: number, intake: (celsius: number) => number): number[] {
  const heat = new Array<number>(LAYERS).fill(USUAL_START_CELSIUS);
  const within = (layers: number): number => (layers / LAYERS) ** directions / directions;
  const areas = heat.map((_, layer) => ((layer + 1) / LAYERS) ** (directions - 1));
  const volumes = heat.map((_, layer) => within(layer + 1) - within(layer));
  const toGo = [1];
  while (toGo.length <= TICKS_A_DEPTH * MOST_DEPTHS) {
    for (let turn = 0; turn < TURNS_A_TICK; turn++) {
      let passedOn = 0;
      for (let layer = 0; layer < LAYERS; layer++) {
        const own = heat[layer] ?? 0;
        const taken =
          layer === LAYERS - 1 ? intake(own) : ((heat[layer + 1] ?? 0) - own) * LAYERS * (areas[layer] ?? 0);
        heat[layer] = own + (taken - passedOn) / (volumes[layer] ?? 1) / (TICKS_A_DEPTH * TURNS_A_TICK);
        passedOn = taken;
      }
    }
    toGo.push((towardsCelsius - (heat[0] ?? 0)) / (towardsCelsius - USUAL_START_CELSIUS));
  }
  return toGo;
}

/** Every kind of joint that might be in that oven. */
export function modelJoints(ovenCelsius: number, targetCelsius: number): ModelJoint[] {
  const least = Math.max(targetCelsius, USUAL_START_CELSIUS) + LEAST_LEAD_CELSIUS;
  const oven = Math.max(least, ovenCelsius);
  const halfLayer = 0.5 / LAYERS;
  return SURFACES.flatMap(({ steams, most, weight }) => {
    const towardsCelsius = Math.max(least, Math.min(oven, most));
    const wet = steams < towardsCelsius ? (towardsCelsius - steams) / (oven - steams) : 0;
    return BIOTS.flatMap((biot) => {
      const intake = (celsius: number): number =>
        Math.min((oven - celsius) / (1 / biot + halfLayer), (towardsCelsius - celsius) / (wet / biot + halfLayer));
      return DIRECTIONS.map((directions) => {
        return { directions, biot, towardsCelsius, weight, toGo: conducted(directions, towardsCelsius, intake) };
      });
    });
  });
}

export function toGoAfter({ toGo }: ModelJoint, depths: number): number {
  const ticks = Math.min(depths * TICKS_A_DEPTH, toGo.length - 1);
  const whole = Math.floor(ticks);
  const before = toGo[whole] ?? 1;
  return before + ((toGo[whole + 1] ?? before) - before) * (ticks - whole);
}

export function depthsUntil(joint: ModelJoint, toGo: number): number {
  let [early, late] = [0, MOST_DEPTHS];
  while (late - early > 0.001) {
    const middle = (early + late) / 2;
    if (toGoAfter(joint, middle) > toGo) early = middle;
    else late = middle;
  }
  return late;
}
