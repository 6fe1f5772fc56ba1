import { APPLIANCES, type Appliance } from "../appliances.ts";
import type { Clause } from "./clauses.ts";
import { PLACES, type Place, type Sense, WAITS, type Wait, type WaitName } from "./language.ts";

/** `machine` heats in its own bowl, and takes nothing that a kitchen counts. */
export type Source = Place | "machine";

/** How things stand when a clause begins. */
export interface Stove {
  /** The place that the method last spoke of. */
  place?: Place;
  /** Food is on the heat there. */
  isOn: boolean;
  dial?: number;
  /** The food has just gone onto a tray or into a tin. */
  isOnTray?: boolean;
  hasMachine: boolean;
}

/** A stated time this long is a wait, whatever its verb. */
export const WAIT_SECONDS = 600;
const HOTTEST_MACHINE_CELSIUS = 160;
const OF_THE_OVEN: readonly Sense[] = ["oven", "fan", "conventional"];

export function placeIn(senses: readonly Sense[]): Place | undefined {
  const named = PLACES.find((place) => senses.includes(place));
  if (named && named !== "hob") return named;
  if (senses.some((sense) => OF_THE_OVEN.includes(sense))) return "oven";
  return named ?? (senses.includes("pan") ? "hob" : undefined);
}

export function isInOven(place: Source | undefined): boolean {
  return place === "oven" || place === "ovenGrill";
}

export function applianceAt(place: Source | undefined): Appliance | undefined {
  return APPLIANCES.find(({ name }) => name === (place === "ovenGrill" ? "grill" : place));
}

/** Where a verb of heat does its work, if its clause names no place. */
export function likelyPlace(clause: Clause, verb: WaitName | undefined, stove: Stove): Source {
  const own = verb && (WAITS[verb] as Wait).place;
  const { celsius = 0, timing } = clause;
  if (clause.sentence.senses.some(({ meaning }) => meaning === "machine") && own !== "oven") return "machine";
  if (stove.hasMachine && own !== "oven" && !isInOven(stove.place) && celsius <= HOTTEST_MACHINE_CELSIUS)
    return "machine";
  if (stove.place && stove.place !== "hob" && stove.place !== "oven") {
    if (!own || verb === "bake" || (stove.place !== "microwave" && !isInOven(stove.place) && verb !== "warm"))
      return stove.place;
  }
  if (verb === "bake" && stove.place === "hob" && stove.isOn && !celsius && !stove.dial) return "hob";
  if (own) return own;
  if (celsius >= 100 && !(stove.place === "hob" && stove.isOn && (timing.seconds ?? 0) < WAIT_SECONDS)) return "oven";
  const isLong = (timing.seconds ?? 0) >= WAIT_SECONDS;
  if (stove.place === "oven" && (stove.isOn || isLong || (stove.dial && (verb !== "roast" || stove.isOnTray))))
    return "oven";
  return stove.dial && isLong && !stove.isOn && verb !== "stew" && !clause.senses.includes("meanwhile")
    ? "oven"
    : "hob";
}
