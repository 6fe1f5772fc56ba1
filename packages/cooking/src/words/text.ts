import type { UnitSystem } from "@potwatch/food";
import type { Instant } from "../time.ts";

/** Words with times and temperatures left open, so that they can be stored and later shown a household's way. */
export type Text = (string | { time: Instant } | { celsius: number })[];

export interface Style {
  timeZone: string;
  clock: "12" | "24";
  units: UnitSystem;
}

type Part = Text[number] | Text | number | false | undefined;

export function text(strings: TemplateStringsArray, ...parts: Part[]): Text {
  const joined: Text = [];
  function add(part: Part): void {
    if (part === false || part === undefined || part === "") return;
    if (Array.isArray(part)) part.forEach(add);
    else if (typeof part === "object") joined.push(part);
    else if (typeof joined.at(-1) === "string") joined.push(`${joined.pop()}${part}`);
    else joined.push(String(part));
  }
  strings.forEach((fixed, at) => {
    add(fixed);
    add(parts[at]);
  });
  return joined;
}

/** A time on another day than `now` says which day. */
export function render(words: Text, style: Style, now: Instant): string {
  const shown = words.map((part) => {
    if (typeof part === "string") return part;
    return "time" in part ? timeWithDay(part.time, style, now) : temperature(part.celsius, style.units);
  });
  return shown.join("");
}

export function temperature(celsius: number, units: UnitSystem): string {
  // Oven dials are marked in steps of 25 °F.
  return units === "us" ? `${Math.round((celsius * 1.8 + 32) / 25) * 25} °F` : `${Math.round(celsius)} °C`;
}

/** A thermometer reads finer than a dial. Units "as written" get both scales, since a step keeps only one. */
export function temperatureCheck(celsius: number, units: UnitSystem): string {
  const exact = celsius * 1.8 + 32;
  // 165 °F is stored as 74 °C, and must come back as it was written.
  const round = Math.round(exact / 5) * 5;
  const [metric, us] = [`${Math.round(celsius)} °C`, `${Math.abs(round - exact) < 1 ? round : Math.round(exact)} °F`];
  return `Check that it has reached ${{ metric, us, original: `${metric} (${us})` }[units]}.`;
}

const FORMATS = {
  "12": { hour: "numeric", minute: "2-digit", hourCycle: "h12" },
  "24": { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  day: { year: "numeric", month: "2-digit", day: "2-digit" },
  weekday: { weekday: "long" },
  whole: { weekday: "long", day: "numeric", month: "long" },
  date: { day: "numeric", month: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formatters = new Map<string, Intl.DateTimeFormat>();

function format(name: keyof typeof FORMATS, timeZone: string, instant: Instant): string {
  const key = `${name} ${timeZone}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...FORMATS[name], timeZone });
  formatters.set(key, formatter);
  return formatter.format(instant).replace(/\s/g, " ");
}

export function timeOfDay(instant: Instant, { clock, timeZone }: Style): string {
  return format(clock, timeZone, instant);
}

export function timeAndDate(instant: Instant, style: Style): string {
  return `${timeOfDay(instant, style)} on ${format("whole", style.timeZone, instant)}`;
}

function dayNumber(instant: Instant, timeZone: string): number {
  const [day = 1, month = 1, year = 1970] = format("day", timeZone, instant).split("/").map(Number);
  return Date.UTC(year, month - 1, day) / 86_400_000;
}

export function dayName(instant: Instant, { timeZone }: Style, now: Instant): string {
  const days = dayNumber(instant, timeZone) - dayNumber(now, timeZone);
  if (Math.abs(days) <= 1) return ["yesterday", "today", "tomorrow"][days + 1] ?? "";
  return format(days > 0 && days < 7 ? "weekday" : "date", timeZone, instant);
}

function timeWithDay(instant: Instant, style: Style, now: Instant): string {
  const days = Math.abs(dayNumber(instant, style.timeZone) - dayNumber(now, style.timeZone));
  return timeOfDay(instant, style) + (days === 0 ? "" : `${days > 1 ? " on" : ""} ${dayName(instant, style, now)}`);
}
