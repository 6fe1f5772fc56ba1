import { dateName, iso, type NamedStep, type Style, timeOfDay } from "@potwatch/cooking";
import { listed } from "@potwatch/words";

export type CooksStyle = Style & { currency: string };

/** Whom a refusal is worded for. An entry is written once, and asks its listener wherever they differ. */
export interface Listener {
  style: CooksStyle;
  /** Only an assistant is told of tools, fields and ids. */
  either(forAssistant: string, forCook?: string): string;
  time(instant: number): string;
  /** As many as this listener can take in. */
  list(names: string[], most?: number): string;
}

/** The member of a union that has this tag. */
export type Variant<Union, Tag extends keyof Union, Value> = Union extends unknown
  ? Value extends Union[Tag]
    ? Union
    : never
  : never;

type Words<Reason> = (reason: Reason, to: Listener) => string;

/** The released error code, the words, and what else a program finds in the error. */
export type Entry<Reason> = [code: string, words: Words<Reason>, details?: (reason: Reason) => Record<string, unknown>];

/** An entry for every reason, or it does not compile. */
export type Entries<Reason extends { why: string }> = { [Why in Reason["why"]]: Entry<Variant<Reason, "why", Why>> };

export const quoted = ({ label }: NamedStep): string => `“${label}”`;

export function listeners(style: CooksStyle): Record<"assistant" | "page" | "speech", Listener> {
  const list: Listener["list"] = (names, most = 12) => listed(names, most);
  const page: Listener = {
    style,
    either: (_, forCook = "") => forCook,
    time: (at) => `${timeOfDay(at, style)} on ${dateName(at, style)}`,
    list,
  };
  return {
    assistant: { style, either: (forAssistant) => forAssistant, time: iso, list },
    page,
    speech: { ...page, list: (names) => listed(names, 4) },
  };
}
