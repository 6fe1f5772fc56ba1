import type { CallToolResult } from "@modelcontextprotocol/server";
import { shortened } from "@potwatch/words";

export type Plain = Record<string, unknown>;

export interface Fitting {
  /** For the whole result, which holds everything twice, as data and as text, unless it is `textOnly`. */
  bytes: number;
  textOnly: boolean;
  /** Lists that get what room the others leave. */
  last: string[];
  /** An entry that gives way only when no other is left to. */
  isVital(list: string, entry: unknown, at: number): boolean;
  /** Lists that are only pointed to. */
  withheld: string[];
  /** The input with which look_up gives that list, if it can. */
  sourceOf(list: string): Plain | undefined;
  /** One input that gives the rest of every list, where there is no room to name each. */
  restIn?: Plain;
  /** How many entries an earlier page gave. */
  from: number;
}

/** Each is tried only where the one before leaves no room: the most characters in a text, and entries in an inner list. */
const CLIPS = [Number.POSITIVE_INFINITY, 2000, 600, 200, 60, 20];

// For the protocol's own fields around a result.
const ENVELOPE_BYTES = 250;

export const resultOf = (data: Plain, textOnly = false): CallToolResult => ({
  content: [{ type: "text", text: JSON.stringify(data) }],
  ...(!textOnly && { structuredContent: data }),
});

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
const costOf = (value: unknown, textOnly: boolean): number =>
  (textOnly ? 0 : bytesOf(value)) + bytesOf(JSON.stringify(value));

/** As much as fits. `more` names every list that was cut, and how to get the rest. */
export function fitted(whole: Plain, fitting: Fitting): CallToolResult {
  let page = whole;
  for (const most of CLIPS) {
    const data = Object.fromEntries(
      Object.entries(whole).map(([name, value]) => [
        name,
        Array.isArray(value) ? value.map((entry) => clipped(entry, most)) : clipped(value, most),
      ]),
    );
    page = filled(data, fitting);
    const leading = Object.keys(data).find((name) => listIn(data, name).length > 0 && !fitting.withheld.includes(name));
    if (
      costOf(page, fitting.textOnly) + ENVELOPE_BYTES <= fitting.bytes &&
      (!leading || listIn(page, leading).length > 0)
    )
      break;
  }
  return resultOf(page, fitting.textOnly);
}

const listIn = (data: Plain, name: string): unknown[] => (Array.isArray(data[name]) ? data[name] : []);

function filled(data: Plain, { bytes, textOnly, last, isVital, withheld, sourceOf, restIn, from }: Fitting): Plain {
  const names = Object.keys(data).filter((name) => listIn(data, name).length > 0);
  // Every entry costs at least four bytes.
  const shown = new Map(
    names.map((name) => [name, withheld.includes(name) ? 0 : Math.min(listIn(data, name).length, bytes / 4)]),
  );
  const count = (name: string): number => shown.get(name) ?? 0;
  function page(): Plain {
    const cut = names.filter((name) => count(name) < listIn(data, name).length);
    const pointers = cut.map((list) => ({
      ...sourceOf(list),
      list,
      from: from + count(list),
      left: listIn(data, list).length - count(list),
    }));
    const more = restIn && cut.length > 0 ? [restIn] : pointers;
    const lists = names.map((name) => [name, count(name) > 0 ? listIn(data, name).slice(0, count(name)) : undefined]);
    return { ...data, ...Object.fromEntries(lists), ...(more.length > 0 && { more }) };
  }
  // The longest list gives way first, and of two as long the later.
  function rank(name: string): number {
    const at = count(name) - 1;
    const tier = isVital(name, listIn(data, name)[at], at) ? -1 : Number(last.includes(name));
    return tier * bytes + at + names.indexOf(name) / names.length;
  }
  const excess = (): number => costOf(page(), textOnly) + ENVELOPE_BYTES - bytes;
  for (let over = excess(); over > 0; over = excess()) {
    while (over > 0) {
      const [longest] = names.filter((name) => count(name) > 0).sort((one, other) => rank(other) - rank(one));
      if (!longest) return page();
      shown.set(longest, count(longest) - 1);
      over -= costOf(listIn(data, longest)[count(longest)], textOnly);
    }
  }
  return page();
}

export function clipped(value: unknown, most: number): unknown {
  if (typeof value === "string") return value.length > most ? shortened(value, most) : value;
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, clipped(each, most)]));
  const kept = value.slice(0, most / 10).map((each) => clipped(each, most));
  return kept.length < value.length ? [...kept, `and ${value.length - kept.length} more`] : kept;
}
