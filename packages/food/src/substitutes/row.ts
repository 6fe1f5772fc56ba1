import { allergensOf } from "../contents.ts";
import type { Substitute, SubstituteStep } from "../substitute.ts";

interface Extras extends Pick<Substitute, "onlyFor" | "notFor"> {
  prepare?: SubstituteStep[];
  replace?: SubstituteStep[];
}

/** One substitute on a line. With no steps, it is handled just like the original. */
export type Row = [
  ingredient: string,
  standIn: string,
  ratio: number,
  by: Substitute["by"],
  note: string,
  extras?: Extras,
];

export function substituteOf([ingredient, standIn, ratio, by, note, extras = {}]: Row): Substitute {
  const { prepare, replace, ...limits } = extras;
  const steps = replace ?? prepare;
  return {
    ingredient,
    with: standIn,
    ratio,
    by,
    allergens: allergensOf(standIn).allergens,
    note,
    change: steps ? { kind: replace ? "replace" : "prepare", steps } : { kind: "same" },
    ...limits,
  };
}
