import { z } from "zod";
import { MAX_STEP_SECONDS, MAX_STEPS, MAX_TIME_SECONDS } from "./limits.ts";

const MAX_UNITS = 50;
const MAX_OVENS = 8;
const MAX_OUTAGES = 2000;

const name = z.string().min(1).max(200);
const duration = z.int().min(0).max(MAX_STEP_SECONDS);
const patience = z.int().min(0).max(MAX_TIME_SECONDS);
const time = z.int().min(-MAX_TIME_SECONDS).max(MAX_TIME_SECONDS);
const count = z.int().min(0).max(MAX_UNITS);
const share = z.number().min(0).max(5);
const celsius = z.number().min(0).max(600);

const ovenSchema = z.object({
  shelves: count.default(2),
  /** Null is cold. */
  celsius: celsius.nullable().default(null),
  /** It is still on its way to `celsius`, and gets there then. */
  readyAt: time.optional(),
});

const kitchenSchema = z.object({
  cooks: count.default(1),
  equipment: z.record(name, count).default({}),
  ovens: z.array(ovenSchema).max(MAX_OVENS).default([]),
  ovenChangeSeconds: z.int().min(0).max(86_400).default(600),
});

const linkSchema = z.object({
  /** A step of the same dish, or `dish/step`. */
  step: z.string().min(1).max(401),
  withinSeconds: patience.optional(),
  /** The same pan or shelf: the earlier step keeps what it uses until this one starts. */
  continues: z.boolean().optional(),
});

const stepSchema = z.object({
  id: name,
  text: z.string().max(10_000).default(""),
  seconds: duration,
  /** It takes a cook for its first seconds. */
  handsOnSeconds: duration.default(0),
  /** It also takes a cook for its last seconds, to drain or take out. */
  handsOnEndSeconds: duration.optional(),
  uses: z.array(name).max(20).default([]),
  after: z.array(linkSchema).max(MAX_STEPS).default([]),
  ovenCelsius: celsius.optional(),
  ovenToleranceCelsius: celsius.optional(),
  shelves: count.min(1).optional(),
  /** Best done early, and not as late as possible. */
  makeAhead: z.boolean().optional(),
  /** Its first seconds are handwork, to which the menu's `slips` apply. */
  maySlip: z.boolean().optional(),
  /** It was handed to this cook, counted from 0. */
  cook: count.optional(),
});

const dishSchema = z.object({
  id: name,
  title: z.string().max(1000).default(""),
  /** How long it can wait once finished. Null: it keeps. */
  holdSeconds: patience.nullable().default(null),
  /** Its course is served this long after `serveAt`, or before if negative. */
  serveOffsetSeconds: z.int().min(-MAX_STEP_SECONDS).max(MAX_STEP_SECONDS).optional(),
  steps: z.array(stepSchema),
});

const progressSchema = z.object({ dish: name, step: name, start: time, oven: count.optional() });

const outageSchema = z.object({
  /** `cook`, `oven` (a whole oven), or the name of some equipment. */
  resource: name,
  count: count.default(1),
  /** Which cook, burner or oven, counted from 0. Without it, the last `count` of them. */
  unit: count.optional(),
  from: time.optional(),
  /** Null is for good. */
  until: time.nullable(),
});

/** A menu is the scheduler's whole input. Its times are whole seconds from now. */
export const menuSchema = z.object({
  kitchen: kitchenSchema,
  dishes: z.array(dishSchema),
  progress: z.array(progressSchema).max(MAX_STEPS).optional(),
  outages: z.array(outageSchema).max(MAX_OUTAGES).optional(),
  /** The wished `serveAt`. The plan never serves before it. */
  target: time.optional(),
  /** Keep this long after each course is served free of hands-on work, where that costs nothing. */
  courseQuietSeconds: duration.optional(),
  /**
   * How far handwork strays from its time, in standard deviations and as a share of it: each `step` by itself, and all
   * of them together. With this the plan keeps time in hand, where that costs nothing.
   */
  slips: z.object({ step: share, shared: share }).optional(),
  /** Past each of these, a second of overrun counts once more, so that two short waits beat one long one. */
  longOverrunSeconds: z.array(duration).max(5).optional(),
});

export type Menu = z.infer<typeof menuSchema>;
export type Kitchen = z.infer<typeof kitchenSchema>;
export type Oven = z.infer<typeof ovenSchema>;
export type Dish = z.infer<typeof dishSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Link = z.infer<typeof linkSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type Outage = z.infer<typeof outageSchema>;
