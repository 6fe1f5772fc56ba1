import type { PaceEvent, Stamp } from "@potwatch/events";
import type { Instant } from "../time.ts";
import { isSameCook } from "./durations.ts";

/** Of one cook, of one recipe, or with neither, of everything. */
export interface Subject {
  cook?: string;
  recipe?: string;
}

/** What a household has said about its pace. */
export interface PaceChoices {
  set: { name: string; factor: number }[];
  resets: (Subject & { at: Instant })[];
}

export const noPaceChoices: PaceChoices = { set: [], resets: [] };

export function covers(reset: Subject, { cook, recipe }: Subject): boolean {
  if (reset.cook !== undefined) return cook !== undefined && isSameCook(reset.cook, cook);
  return reset.recipe === undefined || reset.recipe === recipe;
}

export function evolvePaceChoices({ set, resets }: PaceChoices, event: PaceEvent, { at }: Stamp): PaceChoices {
  const others = set.filter(({ name }) => !covers(event, { cook: name }));
  if (event.type === "PaceSet") return { set: [...others, { name: event.cook, factor: event.factor }], resets };
  const { cook, recipe } = event;
  return { set: others, resets: [...resets.filter((earlier) => !covers(event, earlier)), { cook, recipe, at }] };
}
