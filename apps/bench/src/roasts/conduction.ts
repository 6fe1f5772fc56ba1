/** Heat conducted through a joint, cube by cube. It shares no formula with the forecast that it is there to judge. */

export interface Shape {
  /** Its half-widths, in proportion. */
  sides: [number, number, number];
  /** Whether a point is meat, with each coordinate from 0 in the middle to 1 at the edge. */
  holds(x: number, y: number, z: number): boolean;
  /** Cubes have more surface than the smooth body that they stand for, by about this factor. */
  roughness: number;
}

export interface Joint {
  shape: Shape;
  kilograms: number;
  startCelsius: number;
  /** In W/(m·K). */
  conductivity: number;
  /** Of air and radiation together, in W/(m²·K). */
  transfer: number;
  /** `boiling` never passes 100 °C. `damp` loses heat to evaporation at any temperature. */
  surface: "dry" | "boiling" | "damp";
  /** The share of a damp surface that is wet. */
  wetness: number;
  /** How far the probe is from the coldest place, as a share of the way out. */
  offCentre: number;
  ovenAt(seconds: number): number;
}

export const SAMPLE_SECONDS = 30;
const MOST_SECONDS = 16 * 3600;
const CUBES_DEEP = 7;
const DENSITY = 1060;
const SPECIFIC_HEAT = 3500;

/** Heat that evaporation takes from a wet surface, in kelvins of air temperature, by the Lewis relation. */
function evaporativeKelvins(celsius: number): number {
  const kilopascals = 0.611 * Math.exp((17.27 * celsius) / (celsius + 237.3));
  return 14 * Math.max(0, kilopascals - 5);
}

/** W/m² into a cube at each whole temperature, once its surface has come into balance with the oven. */
function fluxTable(joint: Joint, ovenCelsius: number, sideMetres: number): number[] {
  const inward = (2 * joint.conductivity) / sideMetres;
  const wetness = joint.surface === "damp" ? joint.wetness : 0;
  return Array.from({ length: 262 }, (_, celsius) => {
    let [low, high] = [-10, 300];
    while (high - low > 0.01) {
      const surface = (low + high) / 2;
      const outer = joint.transfer * (ovenCelsius - surface - wetness * evaporativeKelvins(surface));
      if (outer > inward * (surface - celsius)) low = surface;
      else high = surface;
    }
    return inward * ((joint.surface === "boiling" ? Math.min(100, low) : low) - celsius);
  });
}

/** One eighth of the joint; the rest mirrors it. Each cube has its neighbours, and its faces to the oven. */
function cubesOf({ sides, holds }: Shape): { at: number[]; beside: number[]; faces: number }[] {
  const counts = sides.map((side) => Math.round((side / Math.min(...sides)) * CUBES_DEEP)) as Shape["sides"];
  const places: number[][] = [];
  for (let x = 0; x < counts[0]; x++)
    for (let y = 0; y < counts[1]; y++)
      for (let z = 0; z < counts[2]; z++)
        if (holds((x + 0.5) / counts[0], (y + 0.5) / counts[1], (z + 0.5) / counts[2])) places.push([x, y, z]);
  const index = new Map(places.map((at, cube) => [at.join(), cube]));
  return places.map((at) => {
    const around = [0, 1, 2].flatMap((axis) => [-1, 1].map((by) => at.with(axis, (at[axis] ?? 0) + by)));
    const unmirrored = around.filter((place) => !place.includes(-1));
    const beside = unmirrored.flatMap((place) => index.get(place.join()) ?? []);
    return { at, beside, faces: unmirrored.length - beside.length };
  });
}

/** The probe's temperature every `SAMPLE_SECONDS`, until it has passed `untilCelsius` or 16 hours have gone. */
export function roast(joint: Joint, untilCelsius: number): number[] {
  const cubes = cubesOf(joint.shape);
  const side = Math.cbrt(joint.kilograms / DENSITY / 8 / cubes.length);
  const capacity = DENSITY * SPECIFIC_HEAT * side;
  const turns = Math.ceil((SAMPLE_SECONDS * 10 * joint.conductivity) / (capacity * side));
  const tables = new Map<number, number[]>();
  let heat = new Float64Array(cubes.length).fill(joint.startCelsius);
  let next = new Float64Array(cubes.length);
  const history = [heat.slice()];
  const probeIn = (coldest: number): number => {
    const [x = 0, y = 0, z = 0] = cubes[coldest]?.at ?? [];
    const place = [x + Math.round(joint.offCentre * CUBES_DEEP), y, z].join();
    const cube = cubes.findIndex(({ at }) => at.join() === place);
    return cube < 0 ? coldest : cube;
  };
  for (let seconds = 0; Math.min(...heat) < untilCelsius && seconds < MOST_SECONDS; seconds += SAMPLE_SECONDS) {
    const oven = Math.round(joint.ovenAt(seconds) / 2) * 2;
    const flux = tables.get(oven) ?? fluxTable(joint, oven, side);
    tables.set(oven, flux);
    for (let turn = 0; turn < turns; turn++) {
      cubes.forEach(({ beside, faces }, cube) => {
        const own = heat[cube] ?? 0;
        let watts = 0;
        for (const other of beside) watts += (((heat[other] ?? 0) - own) * joint.conductivity) / side;
        if (faces > 0) {
          const whole = Math.floor(own);
          const [below, above] = [flux[whole] ?? 0, flux[whole + 1] ?? 0];
          watts += (faces / joint.shape.roughness) * (below + (above - below) * (own - whole));
        }
        next[cube] = own + (watts * SAMPLE_SECONDS) / turns / capacity;
      });
      [heat, next] = [next, heat];
    }
    history.push(heat.slice());
  }
  const probe = probeIn(heat.indexOf(Math.min(...heat)));
  return history.map((each) => each[probe] ?? 0);
}
