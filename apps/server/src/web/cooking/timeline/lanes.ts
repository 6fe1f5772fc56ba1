import { applianceCalled } from "@potwatch/recipes";
import { millis } from "../../kit/index.ts";
import { type Dinner, type Placed, placedSteps, unitName } from "../dinner.ts";

export interface Span {
  from: number;
  until: number;
}

export interface Bar extends Span {
  step: Placed;
}

export interface Lane {
  kind: "cook" | "equipment" | "oven" | "aside";
  name: string;
  /** Of equipment, as the kitchen counts it. */
  thing?: string;
  /** A letter or two, for where there is no room. */
  mark: string;
  /** Bars that overlap, as on an oven's shelves, lie in different tracks. */
  tracks: Bar[][];
}

/** A longer lull ends one sitting, and the timeline leaves it out. */
const LULL_MS = 90 * 60_000;
const SLACK_MS = 20_000;

const whole = (step: Placed): Bar => ({ step, from: millis(step.start), until: millis(step.end) });

// biome-ignore lint/plugin: a user's name for equipment
const initials = (name: string): string => name.replace(/(\S)\S*\s*/g, "$1").toUpperCase();

function handwork(step: Placed, cook: string): Bar[] {
  const { from, until } = whole(step);
  if (!step.timed) return step.cook === cook ? [whole(step)] : [];
  const first = { step, from, until: Math.min(until, from + step.handsOnSeconds * 1000) };
  const last = { step, from: until - (step.handsOnEndSeconds ?? 0) * 1000, until };
  return [...(step.cook === cook ? [first] : []), ...(step.endCook === cook ? [last] : [])];
}

function inTracks(bars: Bar[]): Bar[][] {
  const tracks: Bar[][] = [[]];
  for (const bar of bars) {
    const free = tracks.find((track) => (track.at(-1)?.until ?? 0) <= bar.from + SLACK_MS);
    if (free) free.push(bar);
    else tracks.push([bar]);
  }
  return tracks;
}

/** A lane for each cook, burner and oven in use, and one for food that rests, soaks or chills. */
export function lanesOf(dinner: Dinner): Lane[] {
  const steps = placedSteps(dinner);
  const { cookNames, equipment, ovens } = dinner.kitchen;
  const cooks = [...new Set([...cookNames, ...steps.flatMap(({ cook }) => cook ?? [])])];
  const ofCooks = cooks.map((cook): Lane => {
    const bars = steps.flatMap((step) => handwork(step, cook)).filter(({ from, until }) => until > from);
    const name = cooks.length === 1 && dinner.kitchen.namedCooks === 0 ? "You" : cook;
    // biome-ignore lint/plugin: a user's name for a cook
    return { kind: "cook", name, mark: /\d+$/.exec(name)?.[0] ?? [...name][0] ?? "", tracks: [bars] };
  });
  const numbered = (kind: Lane["kind"], name: string, count: number, unitOf: (step: Placed) => number | undefined) =>
    [...new Set(steps.flatMap((step) => unitOf(step) ?? []))]
      .sort((a, b) => a - b)
      .map((unit): Lane => {
        const tracks = inTracks(steps.filter((step) => unitOf(step) === unit).map(whole));
        const mark = name === "burner" || count > 1 ? String(unit + 1) : applianceCalled(name) ? initials(name) : "";
        return { kind, thing: name, name: unitName(name, unit, count), mark, tracks };
      });
  const names = new Set(["burner", ...steps.flatMap(({ units = {} }) => Object.keys(units))]);
  const aside = steps.filter(
    ({ timed, units = {}, oven }) => timed && oven === undefined && !Object.keys(units).length,
  );
  return [
    ...ofCooks,
    ...[...names].flatMap((name) => numbered("equipment", name, equipment[name] ?? 0, (step) => step.units?.[name])),
    ...numbered("oven", "oven", ovens.length, (step) => step.oven),
    ...(aside.length > 0
      ? [{ kind: "aside" as const, name: "Aside", mark: "", tracks: inTracks(aside.map(whole)) }]
      : []),
  ];
}

/** The stretches in which someone or something is at work. */
export function sittingsOf(dinner: Dinner, lanes: Lane[]): Span[] {
  const busy = lanes.flatMap(({ kind, tracks }) =>
    tracks
      .flat()
      .map(({ from, until }) => ({ from, until: kind === "aside" && until - from > LULL_MS ? from : until })),
  );
  const starts = placedSteps(dinner).map(({ start }) => ({ from: millis(start), until: millis(start) }));
  const sittings: Span[] = [];
  for (const span of [...busy, ...starts].sort((a, b) => a.from - b.from)) {
    const last = sittings.at(-1);
    if (last && span.from - last.until <= LULL_MS) last.until = Math.max(last.until, span.until);
    else sittings.push(span);
  }
  return sittings;
}

const overlaps = (a: Span, b: Span): boolean => a.from < b.until && b.from < a.until;

/** The lanes as they are within a span, less the empty ones. */
export function lanesWithin(lanes: Lane[], span: Span): Lane[] {
  return lanes.flatMap((lane) => {
    const tracks = lane.tracks.map((bars) => bars.filter((bar) => overlaps(bar, span))).filter(({ length }) => length);
    return tracks.length > 0 ? [{ ...lane, tracks }] : [];
  });
}
