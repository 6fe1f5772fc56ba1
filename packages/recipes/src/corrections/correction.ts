import type { Guess, RecipeStep } from "../recipe.ts";

/** A step, known by its words, so that it can be found again in another reading of the method. */
export interface Anchor {
  /** Its id in the present reading. It says nothing about the next. */
  id: string;
  /** As it was read, before any rewording. */
  text: string;
  /** The opening of its paragraph. */
  paragraph: string;
  /** How many steps before it have the same words in the same paragraph. */
  nth?: number;
  /** The cook added it, so no reading gives it. */
  added?: boolean;
}

export const ALWAYS_SET = ["text", "seconds", "handsOnSeconds", "uses"] as const;
export const CLEARABLE = [
  "handsOnEndSeconds",
  "ovenCelsius",
  "ovenToleranceCelsius",
  "shelves",
  "heat",
  "batchServings",
  "secondsPerKg",
  "targetCelsius",
  "tendEverySeconds",
  "makeAhead",
] as const;

/** What a cook can say about one step. Null clears a field. */
export type Settings = Partial<Pick<RecipeStep, (typeof ALWAYS_SET)[number]>> & {
  [Field in (typeof CLEARABLE)[number]]?: RecipeStep[Field] | null;
};

/** The fields that each kind of guess is about, the chief one first. */
export const ASPECTS: Record<Guess, (keyof Settings | "after")[]> = {
  duration: ["seconds", "secondsPerKg"],
  attention: ["handsOnSeconds", "handsOnEndSeconds"],
  equipment: ["uses", "ovenCelsius", "heat"],
  order: ["after"],
  temperature: ["ovenCelsius"],
  scale: ["ovenCelsius"],
  batches: ["batchServings"],
  weight: ["secondsPerKg"],
};

export interface AnchoredLink {
  /** A string is a step of another dish. */
  step: Anchor | string;
  withinSeconds?: number;
  continues?: boolean;
}

/** What is true of the whole dish. Null: it keeps, needs no advice, or has no joint. */
export interface DishSettings {
  holdSeconds?: number | null;
  keep?: string | null;
  weightGrams?: number | null;
  way?: string;
}

type Said =
  | { kind: "set"; step: Anchor; set: Settings }
  | { kind: "order"; step: Anchor; after: AnchoredLink[]; freedFrom: Anchor[] }
  | { kind: "add"; step: Anchor; added: Anchor; alongside?: boolean }
  | { kind: "remove"; step: Anchor }
  | { kind: "amount"; line: string; ingredient: number; takers: { step: Anchor; share?: number }[] }
  | { kind: "dish"; set: DishSettings }
  | ({ kind: "answer"; step: Anchor; about: string; cause: string } & Answered);

/** `about` and `cause` are those of the doubt that it settled. */
interface Answered {
  /** The words of the ingredient that was asked about. */
  line?: string;
  question?: string;
  answer?: string;
}

/** Something that the cook has said about a recipe. It is applied over every reading, in the order it was said. */
export type Correction = Said & {
  /** The present reading has no step for it. It is kept, because the next may have. */
  lost?: boolean;
};

export type CorrectionOf<Kind> = Extract<Correction, { kind: Kind }>;
