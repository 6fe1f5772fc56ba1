import type { Preferences } from "@potwatch/food";
import type { Forecast } from "../forecast/forecast.ts";
import type { Session } from "../session.ts";
import type { Instant } from "../time.ts";
import type { Style } from "../words/text.ts";

/** Whom a session is shown to. */
export interface Audience extends Style, Preferences {}

/** What every part of the view is made from. */
export interface Scene {
  session: Session;
  now: Instant;
  outlook: Forecast;
  audience: Audience;
}

export const STEP_STATUSES = ["waiting", "ready", "running", "due", "done", "skipped"] as const;
export const QUESTION_KINDS = ["heat", "away", "ranLong", "earlier"] as const;
export const WARNING_KINDS = [
  "safety",
  "unattended",
  "allergy",
  "lacks",
  "thaw",
  "missing",
  "short",
  "diet",
  "avoid",
  "unknown",
  "waiting",
] as const;

export interface StepView {
  id: string;
  dish: string;
  label: string;
  text: string;
  status: (typeof STEP_STATUSES)[number];
  /** Null if the kitchen `lacks` what it needs. */
  start: string | null;
  end: string | null;
  handsOnSeconds: number;
  handsOnEndSeconds?: number;
  after: string[];
  amounts: string[];
  /** Starting it sets a timer. */
  timed: boolean;
  heated: boolean;
  /** It counts as heated, though its recipe does not say. */
  heatUnknown?: boolean;
  /** The appliance that it cannot be cooked without. */
  appliance?: string;
  targetCelsius?: number;
  /** What to check before it is done, in the household's units. */
  check?: string;
  cook?: string;
  endCook?: string;
  oven?: number;
  ovenCelsius?: number;
  units?: Record<string, number>;
  movedSeconds?: number;
  lacks?: string;
}

export interface TimerView {
  step?: string;
  label: string;
  deadline: string;
  due: boolean;
  /** Its pan is off the heat, so its deadline moves until the cook is back. */
  held?: boolean;
}

/** A call that needs only the session's id added. */
export interface Call {
  tool: string;
  input: Record<string, unknown>;
}

export interface Question {
  kind: (typeof QUESTION_KINDS)[number];
  steps: string[];
  text: string;
  choices: (Call & { label: string })[];
}

export interface Warning {
  kind: (typeof WARNING_KINDS)[number];
  text: string;
  dish?: string;
  step?: string;
}

export interface OfferView extends Call {
  kind: "keep" | "helper" | "substitute" | "later" | "drop";
  text: string;
  savesSeconds: number;
}

export interface DishView {
  id: string;
  title: string;
  recipeId?: string;
  servings: number;
  weightGrams?: number;
  serveOffsetSeconds: number;
  serveAt: string;
  dropped?: boolean;
  substitutes: { ingredient: string; with: string; note: string }[];
}

export interface KitchenView {
  cooks: number;
  cookNames: string[];
  equipment: Record<string, number>;
  ovens: { shelves: number; celsius: number | null }[];
  ovenChangeSeconds: number;
}

export interface SessionView {
  revision: number;
  status: "active" | "paused" | "served" | "abandoned";
  title: string;
  rehearsal: boolean;
  clockOffsetSeconds: number;
  servings: number;
  now: string;
  targetServeAt: string;
  serveAt: string;
  lateSeconds: number;
  holdUp: string | null;
  pause: { since: string; note?: string } | null;
  kitchen: KitchenView;
  busy: { equipment: string; count: number; until: string }[];
  away: { from: string; until: string; cooks?: string[]; night?: boolean }[];
  dishes: DishView[];
  steps: StepView[];
  next: { cook: string; step: string }[];
  timers: TimerView[];
  reminders: { step: string; text: string; at: string }[];
  ovenSettings: { oven: number; at: string; celsius: number | null; text: string }[];
  questions: Question[];
  warnings: Warning[];
  offers: OfferView[];
  undo: string | null;
  lastChange: { at: string; text: string } | null;
}
