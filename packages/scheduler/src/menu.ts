/** A menu is the scheduler's whole input. Its times are whole seconds from now. */
export interface Menu {
  kitchen: Kitchen;
  dishes: Dish[];
  progress?: Progress[];
  outages?: Outage[];
  /** The wished `serveAt`. The plan never serves before it. */
  target?: number;
  /** Keep this long after each course is served free of hands-on work, where that costs nothing. */
  courseQuietSeconds?: number;
}

export interface Kitchen {
  cooks: number;
  equipment: Record<string, number>;
  ovens: Oven[];
  ovenChangeSeconds: number;
}

export interface Oven {
  shelves: number;
  /** Null is cold. */
  celsius: number | null;
  /** It is still on its way to `celsius`, and gets there then. */
  readyAt?: number;
}

export interface Dish {
  id: string;
  title: string;
  /** How long it can wait once finished. Null: it keeps. */
  holdSeconds: number | null;
  /** Its course is served this long after `serveAt`, or before if negative. */
  serveOffsetSeconds?: number;
  steps: Step[];
}

export interface Step {
  id: string;
  text: string;
  seconds: number;
  /** It takes a cook for its first seconds. */
  handsOnSeconds: number;
  /** It also takes a cook for its last seconds, to drain or take out. */
  handsOnEndSeconds?: number;
  uses: string[];
  after: Link[];
  ovenCelsius?: number;
  ovenToleranceCelsius?: number;
  shelves?: number;
  /** Best done early, and not as late as possible. */
  makeAhead?: boolean;
  /** It was handed to this cook, counted from 0. */
  cook?: number;
}

export interface Link {
  /** A step of the same dish, or `dish/step`. */
  step: string;
  withinSeconds?: number;
  /** The same pan or shelf: the earlier step keeps what it uses until this one starts. */
  continues?: boolean;
}

export interface Progress {
  dish: string;
  step: string;
  start: number;
  oven?: number;
}

export interface Outage {
  /** `cook`, `oven` (a whole oven), or the name of some equipment. */
  resource: string;
  count: number;
  /** Which cook, burner or oven, counted from 0. Without it, the last `count` of them. */
  unit?: number;
  from?: number;
  /** Null is for good. */
  until: number | null;
}
