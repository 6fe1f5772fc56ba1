import { absencesOf, overlap, type Span, takesUnit } from "./kitchen.ts";
import type { Menu } from "./menu.ts";
import type { OvenSetting, Plan } from "./plan.ts";
import { heldUntil, scheduleOf, startOf } from "./schedule.ts";
import { isBaked, tasksOf, toleranceOf } from "./tasks.ts";

/** An empty oven is switched off if it could stay off this long before it has to heat again. */
const IDLE_SECONDS = 1200;

/** A stretch at one setting of the dial. Every step in it cooks well from `lowest` to `highest`. */
interface Bake extends Span {
  celsius: number;
  lowest: number;
  highest: number;
  begun: boolean;
}

/** When to turn each oven on, up, down and off, in order of time and from now on. */
export function ovenSettings(menu: Menu, plan: Plan): OvenSetting[] {
  const tasks = tasksOf(menu);
  const schedule = scheduleOf(menu, tasks, plan);
  const settings = [...menu.kitchen.ovens.keys()].flatMap((oven) => {
    const inside = tasks.filter((task) => isBaked(task) && schedule.ovens[task.index] === oven);
    const bakes = inside.map((task): Bake => {
      const [celsius, tolerance] = [task.step.ovenCelsius ?? 0, toleranceOf(task)];
      const span = { from: startOf(schedule, task), until: heldUntil(schedule, task) };
      return { ...span, celsius, lowest: celsius - tolerance, highest: celsius + tolerance, begun: !!task.past };
    });
    const ahead = bakes.filter((bake) => bake.until > 0 || !bake.begun).sort((a, b) => a.from - b.from);
    return dialOf(menu, oven, merged(ahead, menu.kitchen.ovenChangeSeconds));
  });
  return settings.sort((a, b) => a.at - b.at || a.oven - b.oven);
}

/** Steps too close for the oven to change between them share a setting, where one suits them all. */
function merged(bakes: Bake[], changeSeconds: number): Bake[] {
  const runs: Bake[] = [];
  for (const bake of bakes) {
    const run = runs.at(-1);
    const lowest = Math.max(bake.lowest, run?.lowest ?? 0);
    const highest = Math.min(bake.highest, run?.highest ?? 0);
    if (!run || bake.from >= run.until + changeSeconds || lowest > highest) {
      runs.push({ ...bake });
      continue;
    }
    // The fussier step has its way.
    const wished = bake.highest - bake.lowest < run.highest - run.lowest ? bake.celsius : run.celsius;
    const celsius = Math.min(highest, Math.max(lowest, wished));
    Object.assign(run, { celsius, lowest, highest, until: Math.max(run.until, bake.until) });
  }
  return runs;
}

function dialOf(menu: Menu, oven: number, runs: Bake[]): OvenSetting[] {
  const { ovens, ovenChangeSeconds } = menu.kitchen;
  const absences = absencesOf(menu, "oven").filter((absence) => takesUnit(absence, oven));
  const settings: OvenSetting[] = [];
  let dial = ovens[oven]?.celsius ?? null;
  let emptyAt = 0;
  const turn = (at: number, celsius: number | null): void => {
    if (celsius !== dial) settings.push({ oven, at, celsius });
    dial = celsius;
  };
  for (const run of runs) {
    const heatAt = Math.max(0, Math.min(run.from, Math.max(emptyAt, run.from - ovenChangeSeconds)));
    const idle = { from: emptyAt, until: heatAt };
    if (heatAt - emptyAt >= IDLE_SECONDS || absences.some((absence) => overlap(absence, idle))) turn(emptyAt, null);
    const nearEnough = dial !== null && dial >= run.lowest && dial <= run.highest;
    // With no time to get there, or food already in, a dial that will do is left alone.
    if (!nearEnough || run.from - heatAt >= ovenChangeSeconds) turn(heatAt, run.celsius);
    emptyAt = Math.max(emptyAt, run.until);
  }
  turn(emptyAt, null);
  return settings;
}
