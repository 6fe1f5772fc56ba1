/** One food that can stand in for another. */
export interface Substitute {
  /** Names from the food table. */
  ingredient: string;
  with: string;
  /** How much of the substitute replaces one of the original, measured `by`. */
  ratio: number;
  by: "weight" | "volume" | "piece";
  /** What the substitute brings with it, from the food table. */
  allergens: string[];
  /** What the cook should know, in a sentence. */
  note: string;
  change: StepChange;
  /** It suits only a recipe whose method has a word that begins with one of these: instant potato needs "mash". */
  onlyFor?: string[];
  /** It does not suit a recipe whose method has a word that begins with one of these: milk will not "whip". */
  notFor?: string[];
}

export type StepChange =
  /** It is handled just like the original. */
  | { kind: "same" }
  /** It must be made or readied first, by these steps in order. */
  | { kind: "prepare"; steps: SubstituteStep[] }
  /** The steps that cook the original on its own give way to these, in order. It cannot go into a one-pot dish. */
  | { kind: "replace"; steps: SubstituteStep[] };

export interface SubstituteStep {
  id: string;
  text: string;
  seconds: number;
  handsOnSeconds: number;
  handsOnEndSeconds?: number;
  uses: string[];
  heat?: "boil" | "simmer" | "fry";
  /** It must follow the step before within this long. */
  withinSeconds?: number;
  /** The substitute itself goes in here. */
  addsFood?: boolean;
  /** Water that this step needs for each gram of the substitute. */
  waterMillilitersPerGram?: number;
}
