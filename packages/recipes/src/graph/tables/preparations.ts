import { listOf } from "../words.ts";

/** Work that an ingredient list asks for in passing. */
export interface Preparation {
  verb: string;
  /** For one onion, one cup or 200 g. */
  seconds: number;
}

const ROWS: [seconds: number, participleAndVerb: string][] = [
  [90, "diced:dice cubed:cube julienned:julienne deveined:devein"],
  [60, "chopped:chop sliced:slice minced:mince grated:grate shredded:shred cut:cut mashed:mash pitted:pit"],
  [40, "peeled:peel trimmed:trim cored:core seeded:seed deseeded:deseed zested:zest juiced:juice hulled:hull"],
  [30, "halved:halve quartered:quarter crushed:crush smashed:smash torn:tear crumbled:crumble scrubbed:scrub"],
  [20, "rinsed:rinse washed:wash drained:drain beaten:beat separated:separate sifted:sift"],
];

/** By the word that the list uses. */
export const PREPARATIONS: ReadonlyMap<string, Preparation> = new Map(
  ROWS.flatMap(([seconds, pairs]) =>
    listOf(pairs).map((pair) => {
      const [participle = "", verb = ""] = pair.split(":");
      return [participle, { verb, seconds }] as const;
    }),
  ),
);
