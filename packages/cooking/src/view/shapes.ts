import { readingVerdict } from "@potwatch/events";
import type { Preferences } from "@potwatch/food";
import { z } from "zod";
import type { Forecast } from "../forecast/forecast.ts";
import type { Session } from "../session.ts";
import type { Instant } from "../time.ts";
import type { Style } from "../words/text.ts";
import type { OpenOffer } from "./offers.ts";
import type { Question } from "./questions.ts";

/** Whom a session is shown to. */
export interface Audience extends Style, Preferences {}

/** What every part of the view is made from. */
export interface Scene {
  session: Session;
  now: Instant;
  outlook: Forecast;
  audience: Audience;
}

const GRAVE = ["safety", "unattended", "allergy", "lacks", "thaw", "missing", "undone", "behind", "clocks"] as const;
export const WARNING_KINDS = [...GRAVE, "short", "diet", "avoid", "unknown", "tin", "waiting"] as const;

/** Speech gives such a warning before any question, and in a pause too. */
export const isGrave = (kind: string): boolean => (GRAVE as readonly string[]).includes(kind);

const at = z.string();

const step = z.object({
  id: z.string(),
  text: z.string(),
  status: z.enum(["waiting", "ready", "running", "due", "done", "skipped"]),
  start: at.nullable(),
  end: at.nullable(),
  dish: z.string(),
  label: z.string(),
  handsOnSeconds: z.number(),
  handsOnEndSeconds: z.number().optional(),
  after: z.array(z.string()),
  amounts: z.array(z.string()),
  foods: z.array(z.string()).describe("What each amount is of"),
  timed: z.boolean().describe("Starting it sets a timer"),
  heated: z.boolean(),
  heatUnknown: z.boolean().optional().describe("It counts as heated, though its recipe does not say"),
  mustWatch: z.boolean().optional().describe("It is not to be left alone on the heat, even for a moment"),
  tend: z.object({ verb: z.string(), everySeconds: z.number() }).optional().describe("How often to stir or baste"),
  appliance: z.string().optional(),
  targetCelsius: z.number().optional().describe("What the food itself must reach"),
  check: z.string().optional().describe("What to check before it is done"),
  thermometer: z
    .object({ celsius: z.number(), at, verdict: readingVerdict, text: z.string() })
    .optional()
    .describe("The last reading kept, and what it means"),
  learnt: z.string().optional().describe("Why its time on the heat is not the recipe's"),
  cook: z.string().optional(),
  endCook: z.string().optional().describe("Who drains it or takes it out"),
  oven: z.int().optional().describe("Counted from 0"),
  ovenCelsius: z.number().optional().describe("What its oven is set to"),
  recipeCelsius: z.number().optional().describe("The recipe's setting, where that is another"),
  units: z.record(z.string(), z.int()).optional().describe("Which burner or other equipment, counted from 0"),
  movedSeconds: z.int().optional().describe("How far the last replan moved it"),
  lacks: z.string().optional().describe("What the kitchen lacks for it; start and end are then null"),
});

const timer = z.object({
  step: z.string().optional(),
  label: z.string(),
  deadline: at,
  due: z.boolean(),
  held: z.boolean().optional().describe("Its pan is off the heat, so the deadline moves until the cook is back"),
  heldBy: z
    .object({ heat: z.enum(["unchanged", "lowered", "off"]), since: at, firstDeadline: at })
    .optional()
    .describe("What was reported in this pause"),
  offSince: at.optional().describe("Reported off in this pause, even if its time was up by then"),
});

const dish = z.object({
  id: z.string(),
  title: z.string(),
  recipeId: z.string().optional(),
  servings: z.number(),
  weightGrams: z.number().optional(),
  serveOffsetSeconds: z.int(),
  serveAt: at,
  dropped: z.boolean().optional(),
  dayBefore: z.boolean().optional(),
  leftOut: z.array(z.string()).optional().describe("Ingredients that it goes without"),
  substitutes: z.array(z.object({ ingredient: z.string(), with: z.string(), note: z.string() })),
});

const kitchen = z.object({
  cooks: z.int(),
  cookNames: z.array(z.string()),
  namedCooks: z.int().describe("How many of these names were given; the rest are made up"),
  equipment: z.record(z.string(), z.int()),
  ovens: z.array(z.object({ shelves: z.int(), celsius: z.number().nullable() })),
  ovenChangeSeconds: z.int(),
});

const warning = z.object({
  kind: z.enum(WARNING_KINDS),
  text: z.string(),
  dish: z.string().optional(),
  step: z.string().optional(),
  ingredient: z.string().optional().describe("The one that is missing"),
});

/** The one declaration of what a session shows. The types below and the tools' results follow from it. */
export const sessionView = z.object({
  revision: z.int(),
  status: z.enum(["active", "paused", "served", "abandoned"]),
  now: at,
  targetServeAt: at,
  serveAt: at,
  lateSeconds: z.int(),
  title: z.string(),
  rehearsal: z.boolean(),
  clockOffsetSeconds: z.int().describe("How far a rehearsal's clock is ahead of real time"),
  timeZone: z.string(),
  clock: z.enum(["12", "24"]),
  servings: z.number(),
  startBy: at
    .nullable()
    .describe("When to begin the day's cooking, with time in hand for slips; null once that has come"),
  holdUp: z.string().nullable().describe("What makes dinner late"),
  pause: z.object({ since: at, note: z.string().optional() }).nullable(),
  kitchen,
  busy: z.array(z.object({ equipment: z.string(), count: z.int(), until: at })),
  away: z.array(
    z.object({ from: at, until: at, cooks: z.array(z.string()).optional(), night: z.boolean().optional() }),
  ),
  dishes: z.array(dish),
  steps: z.array(step),
  next: z.array(z.object({ cook: z.string(), step: z.string() })),
  timers: z.array(timer),
  reminders: z
    .array(z.object({ step: z.string(), verb: z.string(), text: z.string(), at }))
    .describe("When to stir or baste"),
  ovenSettings: z.array(z.object({ oven: z.int(), at, celsius: z.number().nullable(), text: z.string() })),
  warnings: z.array(warning),
  undo: z.string().nullable().describe("What an undo would take back"),
  undoCook: z.string().optional().describe("Whose step that was, where there are several cooks"),
  lastChange: z
    .object({ at, text: z.string(), why: z.string(), toDo: z.array(z.string()) })
    .nullable()
    .describe("Why the plan last changed, and what that asks of the cook. text is both"),
});

export const ingredientView = z.object({
  name: z.string(),
  quantity: z.number().nullable(),
  unit: z.string().nullable(),
  text: z.string(),
  dishes: z.array(z.string()),
  missing: z.boolean().optional(),
  leftOut: z.boolean().optional().describe("The dishes go without it"),
  /** What the recipe asks for, if this stands in for it. */
  inPlaceOf: z.string().optional(),
  /** Those that suit the dish, and break nobody's allergy. */
  substitutes: z.array(z.object({ name: z.string(), note: z.string() })),
});

/** Its questions and offers are facts, which the service's catalogue words. */
export type SessionView = z.infer<typeof sessionView> & { questions: Question[]; offers: OpenOffer[] };
export type StepView = z.infer<typeof step>;
export type TimerView = z.infer<typeof timer>;
export type DishView = z.infer<typeof dish>;
export type IngredientView = z.infer<typeof ingredientView>;
export type Warning = z.infer<typeof warning>;
