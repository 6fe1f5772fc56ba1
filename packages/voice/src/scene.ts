import type { StepView, Style } from "@potwatch/cooking";
import type { Call } from "./call.ts";

export { isOver, isToCome, isUnderWay } from "@potwatch/cooking";

export interface SceneStep extends Pick<StepView, "id" | "dish" | "text" | "label" | "status" | "after"> {
  dishTitle: string;
  /** The names of what it takes from the ingredient list. */
  ingredients: string[];
  heatedBy: "burner" | "oven" | null;
  /** It needs a cook from start to end. */
  handsOn: boolean;
  /** Its dish has raw meat or fish, which is where a thermometer goes. */
  hasMeat?: boolean;
  /** Whose it is, in a kitchen with several cooks. */
  cook?: string;
  startsAt?: number;
  endsAt?: number;
}

export interface Dinner {
  title: string;
  paused: boolean;
  rehearsal: boolean;
  /** Milliseconds since 1970. */
  target: number;
  servings: number;
  cooks: number;
  ovens: number;
  equipment: Record<string, number>;
  /** Those that a kitchen can have, and how many this one has. */
  appliances?: { name: string; called: readonly string[]; count: number }[];
  dishes: { id: string; title: string; ingredients: string[] }[];
  /** In the order planned. */
  steps: SceneStep[];
  /** The step that the speaker is to turn to, or that of each cook if it is not known who speaks. */
  next: string[];
  /** The ingredients that are missing, left out or stood in for. */
  lacking: string[];
  /** Whose tap an undo would take back. */
  undoCook?: string;
}

export interface Timer {
  label: string;
  deadline: number;
}

/** All that the grammar knows of the kitchen. */
export interface Scene {
  /** Milliseconds since 1970, by the dinner's clock. */
  now: number;
  style: Style;
  /** Who speaks, in a kitchen with several cooks. */
  cook?: string;
  isRinging: boolean;
  dinner?: Dinner;
  /** Those that belong to no step. */
  timers: Timer[];
  /** The names on the shopping list. */
  shopping: string[];
  /** The step that the cook last spoke of, which "it" may mean. */
  focus?: string;
  /** What the cook was just asked. */
  question?: Question;
}

export type Detail = "length" | "figure" | "food" | "step";

export type Question =
  /** Which of these is meant. With one option, it takes a yes or a no. */
  | { about: "choice"; options: Call[] }
  /** The answer completes the words `said`. */
  | { about: "detail"; wants: Detail; said: string }
  /** What became of the heat, under that step or under all, before the dinner can go on. */
  | { about: "heat"; step?: string; awayMinutes?: number }
  /** Whether the cook was away, since this pan is overdue. */
  | { about: "away"; step: string; awayMinutes?: number }
  /** Whether this pan is fine, needs longer or is ruined. */
  | { about: "ranLong"; step: string }
  /** What became of the unconfirmed steps before this one. */
  | { about: "earlier"; command: "startStep" | "confirmStep"; step: string };

export const isReady = ({ status }: SceneStep): boolean => status === "ready";
