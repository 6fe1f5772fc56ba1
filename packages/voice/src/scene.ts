import type { StepView } from "@potwatch/cooking";

export { isOver, isToCome, isUnderWay } from "@potwatch/cooking";

export interface SceneStep extends Pick<StepView, "id" | "dish" | "text" | "label" | "status" | "after"> {
  dishTitle: string;
  /** The names of what it takes from the ingredient list. */
  ingredients: string[];
  heatedBy: "burner" | "oven" | null;
  /** It needs a cook from start to end. */
  handsOn: boolean;
}

export interface Dinner {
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
}

/** All that the grammar knows of the kitchen. */
export interface Scene {
  /** Milliseconds since 1970, by the dinner's clock. */
  now: number;
  timeZone: string;
  fahrenheit: boolean;
  dinner?: Dinner;
  /** Those that belong to no step. */
  timers: { label: string; deadline: number }[];
  /** The names on the shopping list. */
  shopping: string[];
  /** The step last spoken of, which "it" may mean. */
  focus?: string;
  /** What the cook was just asked. */
  question?: Question;
}

export type Question =
  /** Which step the words `said` were about. With one option, it takes a yes or a no. */
  | { about: "step"; said: string; options: string[] }
  /** The answer completes the words `said`. */
  | { about: "detail"; said: string }
  /** What became of the heat, under that step or under all, before the dinner can go on. */
  | { about: "heat"; step?: string; awayMinutes?: number }
  /** Whether the cook was away, since this pan is overdue. */
  | { about: "away"; step: string; awayMinutes?: number }
  /** Whether this pan is fine, needs longer or is ruined. */
  | { about: "ranLong"; step: string }
  /** What became of the unconfirmed steps before this one. */
  | { about: "earlier"; command: "startStep" | "confirmStep"; step: string };

export const isReady = ({ status }: SceneStep): boolean => status === "ready";
