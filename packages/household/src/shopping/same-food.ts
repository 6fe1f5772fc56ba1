import { lineKey } from "@potwatch/food";

/** The household takes `name` for the food that it calls `as`, which is never itself another's name. */
export interface SameFood {
  name: string;
  as: string;
}

/** Gives what the household calls a food. */
export function namer(same: SameFood[]): (name: string) => string {
  const called = new Map(same.map(({ name, as }) => [lineKey(name), as]));
  return (name) => called.get(lineKey(name)) ?? name;
}

/** Gives what tells one food from another in this household. */
export function keyer({ same }: { same: SameFood[] }): (name: string) => string {
  const called = namer(same);
  return (name) => lineKey(called(name));
}

/** Every name of each food that has several, the household's own first. */
export function nameGroups(same: SameFood[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const { name, as } of same) groups.set(lineKey(as), [...(groups.get(lineKey(as)) ?? [as]), name]);
  return [...groups.values()];
}
